/* The three foes that end a world. Each is a Foe with more to remember. They pass through walls,
 * and go only for the focus leader's flock. Those with lives never leave it too small to win. */
#pragma once
#include "sim/foes/foe.h"
#include "sim/layout.h"

static inline Boss *boss_of(const World *world, const Foe *foe) {
    return &world->bosses[world->layout.numbers[foe->entity]];
}

/* Where his way ends: the airship's last cell, or the other end of the machine's track. */
Point boss_far_end(const World *world, const Foe *foe);
/* In a straight line. True when he is there. */
bool boss_move(Foe *foe, Point to, int32_t speed);
/* A figure that falls from `at_first` to `at_last` as he loses his lives. */
int32_t boss_by_anger(const World *world, const Foe *foe, int32_t at_first, int32_t at_last);
/* For a boss whose mark follows her for so many ticks of his warning. */
void boss_describe_mark(const Foe *foe, int32_t aiming_ticks, FoeInfo *info);
/* He loses a life, and flees or is beaten. */
void boss_hurt(World *world, Foe *foe);
