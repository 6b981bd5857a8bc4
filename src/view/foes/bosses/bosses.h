/* Draws a foe who is a boss, in the canvas's current world space. */
#pragma once
#include "view/foes/bosses/boss.h"

/* Blend 0 is the older tick, 1 the newer. The clock is at the newer. */
BossMoment boss_moment(const BossKit *kit, const World *world, const Foe *boss, int32_t clock,
                       float blend);
/* Himself or his wreck. */
void boss_draw(const BossMoment *boss);
/* His mark and his weak spot, which no hen should hide. */
void boss_draw_signs(const BossMoment *boss);
