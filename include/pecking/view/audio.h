/* Sound effects and music. With no audio device there is no Audio, and every call takes NULL. */
#pragma once
#include "pecking/sim/world.h"

typedef struct Audio Audio;

typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_FARM, /* the four worlds' tunes gain layers as the watched flock grows */
    MUSIC_ORCHARD,
    MUSIC_FOREST,
    MUSIC_FACTORY,
    MUSIC_BRAWL, /* audio_tick turns it into the frenzy, and stops it at the bell */
    MUSIC_FRENZY,
    MUSIC_SET_PIECE,
    MUSIC_MAP,
    MUSIC_OPENING, /* 24 s, and played once */
    MUSIC_ENDING,  /* for the ending and the credits */
    MUSIC_COUNT,
} Music;

typedef enum {
    CUE_MOVE,
    CUE_CONFIRM,
    CUE_BACK,
    CUE_COUNT_HEN, /* into the coop */
    CUE_MEDAL,
    CUE_ACHIEVEMENT,
    CUE_MAP_STEP,
    CUE_TRANSITION,
    CUE_COUNTDOWN, /* each of 3, 2 and 1 before a round */
    CUE_GO,
    CUE_TALLY,     /* a score counts up, or a row arrives */
    CUE_VOTE,      /* one lands */
    CUE_DRUM_ROLL, /* it swells for DRUM_ROLL_TICKS; any of the next four cuts it off */
    CUE_MVP,
    CUE_ROUND_WON,
    CUE_ROUND_LOST,
    CUE_ROUND_DRAWN,
    CUE_COUNT,
} MenuCue;

enum { DRUM_ROLL_TICKS = 80 };

enum { FULL_VOLUME = 100 };

/* Each from 0 to FULL_VOLUME, where they start. Equal steps sound about equal. */
typedef struct {
    int master, music, effects;
} Volumes;

/* NULL when there can be no sound, with the cause in SDL_GetError. */
Audio *audio_open(const char *assets_folder);
void audio_close(Audio *audio);
void audio_set_volumes(Audio *audio, Volumes volumes);

/* Call once after each world_step: plays what happened in it. That includes a brawl's last ten
 * seconds and its bell. */
void audio_tick(Audio *audio, const World *world);
/* Call in its place on each tick of rewinding. The whirr ends by itself when the calls do. */
void audio_rewound(Audio *audio);

/* A cue may be asked for any number of times in a frame: those that crowd are left out. */
void audio_play_cue(Audio *audio, MenuCue cue);
/* For the nth of a run of hens, medals, tallies or votes, from 0: the pitch rises over the run. */
void audio_play_rising_cue(Audio *audio, MenuCue cue, int32_t nth, int32_t count);

/* Its world's tune, or the brawl's. */
Music music_for_level(const Level *level);
/* Fades over to a piece, which loops. Asking for the piece that is playing changes nothing. */
void audio_play_music(Audio *audio, Music music);
/* Turns the music down, under a menu. */
void audio_duck_music(Audio *audio, bool ducked);
