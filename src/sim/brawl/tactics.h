/* What the hens whom no player steers want to do. */
#pragma once
#include "sim/state.h"

/* On the crew's threads. Each hen reads the world as the last tick left it, changes only her own
 * mind, and leaves her Orders and Doings. She steers on every tick, and thinks on one in
 * THINK_TICKS. */
void tactics_decide(World *world);

/* The two ways of thinking. Each sets her errand. */
void leading_hen_think(const World *world, MemberId hen);
void following_hen_think(const World *world, MemberId hen);

/* Errands that both share. Each is taken up, and is true, only if there is something for it within
 * `reach` of `post`. She keeps after the opponent that she has until that one is past `leash`. */
bool errand_attack(const World *world, MemberId hen, Point post, Point reach, Point leash);
bool errand_forage(const World *world, MemberId hen, Point post, Point reach);
