/* A run as its inputs, with the hashes that tell whether playing it again went the same way. */
#pragma once
#include "pecking/formats/problems.h"
#include "pecking/formats/words.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/world.h"
#include <stdbool.h>

enum {
    REPLAY_MAX_HOURS = 24,
    REPLAY_MAX_TICKS = REPLAY_MAX_HOURS * 60 * 60 * TICKS_PER_SECOND,
    REPLAY_CHECK_TICKS = 5 * TICKS_PER_SECOND,
    DEFAULT_SEED = 1,
};

typedef struct {
    int32_t ticks;
    Input input;
} HeldInput;

/* All that one player held. */
typedef struct {
    HeldInput *inputs;
    int32_t input_count;
} Track;

typedef struct {
    int32_t tick;
    uint64_t hash; /* world_hash after that many ticks */
} HashCheck;

typedef struct {
    uint32_t seed;
    HeldInput *inputs; /* the first player's */
    int32_t input_count;
    /* Only a recording has these. */
    int32_t rules_version; /* 0 when not recorded */
    bool has_level_hash;
    uint64_t level_hash;
    HashCheck *checks; /* in order of tick */
    int32_t check_count;
    /* Only a brawl has these. */
    Track others[MAX_PLAYERS - 1]; /* the second player's to the fourth's; any may be shorter */
    bool has_setup;
    BrawlSetup setup;
    uint32_t setup_omits; /* a bit for each key that its file leaves to the arena */
    /* Only a rescue has this. */
    uint32_t assists; /* as Level.assists */
} Replay;

/* Of any player, from 0. */
Track replay_track(const Replay *replay, int32_t player);
/* How many there are, up to the last who ever holds anything. At least 1. */
int32_t replay_player_count(const Replay *replay);

/* The level to play it on, for level_destroy: a copy, with the replay's assists and any set-up
 * laid over it. The replay may be NULL. NULL exactly when an error was added, which is the
 * replay's. */
Level *replay_level(const Replay *replay, const Level *level, Problems *problems);

/* Files */

/* A replay for replay_destroy. NULL exactly when an error was added. */
Replay *replay_read(const char *path, Problems *problems);
/* The same from memory, where text[size] is NUL. */
Replay *replay_parse(const char *text, size_t size, Problems *problems);
void replay_destroy(Replay *replay);

/* One input a line. On failure there is an error, and any old file is as it was. */
bool replay_write(const Replay *replay, const char *path, Problems *problems);

/* The buttons as a replay spells them, such as `right jump`; empty when none is held. */
Phrase replay_button_names(Input input);
/* The Button with this name in any letter case, or 0. `word` need not end at `length`. */
uint16_t replay_button_named(const char *word, size_t length);

/* Playing. Each tick: world_step(world, playback_next(&playback)), then playback_verify. */

typedef struct {
    int32_t entry, ticks_given;
} TrackPlace;

/* A place in a replay, which must outlive it. It owns nothing and may be copied. */
typedef struct {
    const Replay *replay;
    int32_t tick;   /* inputs given so far */
    int32_t length; /* of its longest track, in ticks */
    TrackPlace places[MAX_PLAYERS];
    int32_t last_retry; /* inputs given once retry has gone down for the last time */
    int32_t next_check;
    bool level_verified, parted;
} Playback;

/* To restart, start again. NULL plays as a replay of no length. */
Playback playback_start(const Replay *replay);
/* Nothing is held after the end. */
Input playback_next(Playback *playback);
/* The same for world_step_together. A tick takes one call of either. */
Inputs playback_next_together(Playback *playback);
bool playback_finished(const Playback *playback);
bool playback_retry_ahead(const Playback *playback);

/* False, with a warning, when the level is not the recorded one and on the first tick whose state
 * is not; each is said once. Hashes from another version of the rules are not compared. */
bool playback_verify(Playback *playback, const World *world, Problems *problems);

/* Recording. Each tick: world_step(world, input), then recorder_add. */

typedef struct {
    Replay replay;
    int32_t ticks;
    int32_t input_room[MAX_PLAYERS], check_room;
    bool full; /* a tick was refused, so the world has gone on without the recording */
} Recorder;

/* The world is new or just restarted. Nothing is allocated yet. */
Recorder recorder_start(const World *world);
/* For a world whose level came from level_set_up, so that the recording plays on the arena. */
void recorder_keep_setup(Recorder *recorder, BrawlSetup setup);
/* False when the tick is past the limit or memory has run out. The ticks before it are kept. */
bool recorder_add(Recorder *recorder, Input input, const World *world);
bool recorder_add_together(Recorder *recorder, Inputs inputs, const World *world);
/* After rewind_back: forgets every tick after the world's, so that the recording is the run as it
 * now stands. One that was full takes ticks again once the world is back inside it. */
void recorder_rewind(Recorder *recorder, const World *world);
/* The run so far, closed with the world's hash; the recorder owns it, and may go on. */
const Replay *recorder_finish(Recorder *recorder, const World *world);
void recorder_release(Recorder *recorder);
