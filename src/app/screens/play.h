/* The play screen's insides, shared by the files that tick its two modes. */
#pragma once
#include "app/blows.h"
#include "app/game.h"
#include "app/ghost.h"
#include "app/progress/witness.h"
#include "app/screens/reload_notice.h"
#include "app/take.h"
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

/* One tick of a level that is neither over nor covered. */
void play_rescue_tick(Play *play);
void play_brawl_tick(Play *play);
void play_stampede_tick(Play *play);

/* One tick after a Stampede's stage has ended. Returns how many there are before going on. */
int32_t play_stampede_linger(Play *play);
/* To the next stage, or to the results. */
void play_stampede_go_on(Play *play);
void play_stampede_draw(const Play *play, float blend);

/* Tells a player's seat where the pointer is, as this hen sees it. She may be NO_MEMBER. */
void play_take_aim(const Play *play, int32_t player, MemberId hen);
/* All that follows a step of either mode: picture, sound, and the end of a replay or the level. */
void play_show_step(Play *play, Input first_input, bool was_replaying);
