/* The whole game on SDL's dummy drivers, with a clock that only the test moves. */
#pragma once
#include "app/game.h"
#include "pecking/sim/observe.h"
#include "support/check.h"
#include "support/scratch.h"

#define TEST_CAMPAIGN PECKING_SOURCE_DIR "/tests/app/campaign/campaign.json"
/* Three hens to wake, then a wall at x 16 to jump, then the coop. */
#define SHORT_WALK PECKING_SOURCE_DIR "/tests/app/campaign/short-walk.json"
#define SHORT_WALK_REPLAY PECKING_SOURCE_DIR "/tests/app/campaign/short-walk.replay.json"
/* Two hens at x 12, both needed. The coop is left; right are checkpoints at 18 and 26, and spikes.
 */
#define THORNS PECKING_SOURCE_DIR "/tests/app/campaign/thorns.json"

/* Fifty followers, and a gap for the bridge just ahead. */
#define FIVE_FORMS PECKING_SOURCE_DIR "/tests/app/campaign/five-forms.json"
/* The leader starts on a plate, which must be left a hen to hold the door before the coop. */
#define GATEHOUSE PECKING_SOURCE_DIR "/tests/app/campaign/gatehouse.json"

#define TEST_ARENAS PECKING_SOURCE_DIR "/tests/app/arenas"
/* Flat, with rounds of three seconds. The first has one player, and the second two on each team. */
#define THE_PEN TEST_ARENAS "/a-pen.json"
#define FOUR_CORNERS TEST_ARENAS "/b-four-corners.json"

#define MILLISECONDS(count) ((count) * (NANOSECONDS_PER_SECOND / 1000))

typedef struct {
    Game *game;
    int64_t now;
    Scratch preferences; /* used unless the options name a folder */
} Rig;

/* Has the test campaign and arenas, an empty preference folder, a tiny window that is quick to
 * draw, and 20 frames a second. NULL when the game refuses to open. */
Rig *rig_try_open(PlayOptions options);
Rig *rig_open(PlayOptions options);
ExitCode rig_close(Rig *rig);

void rig_resize(Rig *rig, int width, int height);
void rig_run(Rig *rig, double seconds);

/* Runs frames until the condition holds, and fails after a minute of the game's time. */
#define RUN_UNTIL(rig, condition)                                                                  \
    for (int64_t limit = (rig)->now + 60 * NANOSECONDS_PER_SECOND; !(condition);) {                \
        assert_true((rig)->game->running && (rig)->now < limit);                                   \
        game_frame((rig)->game);                                                                   \
    }

/* The same with ticks alone, for a wait in which nothing is pressed and no picture matters. */
#define TICK_UNTIL(rig, condition)                                                                 \
    for (int32_t ticks = 0; !(condition); ticks++) {                                               \
        assert_true((rig)->game->running &&ticks < 120 * TICKS_PER_SECOND);                        \
        screens_tick(&(rig)->game->screens);                                                       \
    }

/* These only queue events; the next frame hears them. */
void send_key(SDL_Scancode key, bool down);
void send_tap(SDL_Scancode key);
void send_window_event(SDL_WindowEventID what);
void send_click(int x, int y);
void send_mouse_button(bool down);
void send_pointer(int x, int y);

/* A tap and a frame. */
void rig_tap(Rig *rig, SDL_Scancode key);
/* Selects the entry with the arrow keys and presses Enter. Results are skipped to their menu. */
void rig_choose(Rig *rig, const char *label);
/* Runs until this screen is on top and no fade is taking it away. */
void rig_await(Rig *rig, const char *screen);
/* From the title to the map of the current slot, skipping any opening. */
void rig_open_map(Rig *rig);
/* Runs until a brawl's countdown is over. */
void rig_await_round(Rig *rig);
/* Runs to the end of a brawl, and skips to the menu of its ceremony. */
void rig_finish_round(Rig *rig);
/* Plays SHORT_WALK with keys, from its start to its results. */
void rig_win_short_walk(Rig *rig);

const char *rig_screen(const Rig *rig);
const char *rig_selection(const Rig *rig);
/* These need a level to be open. */
const World *rig_world(const Rig *rig);
WorldInfo rig_info(const Rig *rig);
FlockInfo rig_flock(const Rig *rig);

/* The hash at the end of this replay, stepped as `sim` does. */
uint64_t plain_hash(const char *level, const char *replay);
