/* Random hazard courses, and a careless player to run them. */
#pragma once
#include "pecking/sim/world.h"
#include "support/dice.h"

/* Gaps, steps, pillars, tunnels, drops, platforms, spikes and water, with sleepers and grain on
 * the way. The first leader has `followers`; the others start a little farther on. */
Level *course_create(Dice *dice, int32_t followers, int32_t leaders);
/* The same with every device, block, foe and weather among them. */
Level *course_create_with_works(Dice *dice, int32_t followers, int32_t leaders);

typedef struct {
    Dice dice;
    uint16_t buttons;
    int32_t direction_ticks, jump_ticks, drop_ticks, peck_ticks, up_ticks;
} Player;

/* Mostly runs right and jumps at danger, but also turns, stops, hops, builds and switches. */
Input player_next(Player *player, const World *world);
/* The same player, who also presses every other button and looks about. */
Input player_next_with_everything(Player *player, const World *world);
