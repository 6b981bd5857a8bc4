/* The play screen's insides: what its files share, and the table in which its modes differ. */
#pragma once
#include "app/game.h"
#include "app/play/blows.h"
#include "app/play/ghost.h"
#include "app/play/take.h"
#include "app/progress/witness.h"
#include "app/screens/reload_notice.h"
#include "pecking/view/hud.h"
#include "pecking/view/scene.h"

typedef struct {
    Screen screen;
    Take take;
    Witness witness;
    Scene *scene;
    Hud *hud;
    Ghost *ghost; /* NULL without a best run to race */
    Blows blows;
    Party party;             /* of a brawl that did not come from the set-up screen */
    int32_t countdown_ticks; /* until a brawl's first tick */
    int32_t ticks_since_end;
    ReloadNotice notice;
} Play;

/* How a rescue, a brawl and a Stampede differ. Only the last two slots may be NULL. */
typedef struct {
    /* Brings the course's level up to date, as the screen opens. False on failure. */
    bool (*fetch_level)(Play *play);
    bool (*is_over)(const Play *play);
    /* One tick of a level that is neither over nor covered. */
    void (*tick)(Play *play);
    /* One tick after it is over. Returns how many there are in all before `go_on`. */
    int32_t (*linger)(Play *play);
    void (*go_on)(Play *play);
    /* Over the HUD, in place of its name, figures and checkpoints. */
    void (*draw_figures)(const Play *play, float blend);
    void (*leave)(Play *play);
} PlayMode;

extern const PlayMode rescue_mode, brawl_mode, stampede_mode;

/* Ask anew each tick: a designer's save may turn a rescue into a brawl. */
const PlayMode *play_mode(const Play *play);

static inline bool play_is_over(const Play *play) {
    return play_mode(play)->is_over(play);
}

/* The first two slots of a mode whose level comes from a file, and ends by its own rules. */
bool play_reread_level(Play *play);
bool play_take_is_over(const Play *play);

/* Starts an attempt; `resumed` is as for take_open. False on failure, with the cause in
 * SDL_GetError; end it even so. */
bool play_begin_take(Play *play, Level *resumed, const Replay *replay);
void play_end_take(Play *play);
/* Call each tick: plays on in the level's new version when its file has been saved. */
void play_follow_saves(Play *play);

void play_draw(Screen *screen, float blend);
void play_draw_on_top(Screen *screen);

/* Whether the last step went back to a checkpoint, or began the round again. */
bool play_was_retried(const Play *play);
/* Tells a player's seat where the pointer is, as this hen sees it. She may be NO_MEMBER. */
void play_take_aim(const Play *play, int32_t player, MemberId hen);
/* All that follows a step in any mode: picture, sound, and the end of a replay or the level. */
void play_show_step(Play *play, Input first_input, bool was_replaying);
