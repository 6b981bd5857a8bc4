/* A player's tower. It stands and moves by the rescue's rules (forms/tower.c), but is made only of
 * the loyal hens who were close by, and they fly to it, having no trail to ride. */
#pragma once
#include "sim/state.h"

/* Up to as many as a tower has rows. */
int32_t stack_loyal_close_by(const World *world, MemberId hen);
/* Her orders, less a tower that she has too few for. */
Orders stack_vet_orders(World *world, MemberId hen, Orders orders);

/* Whether she is on top of one. */
bool stack_is_under(const World *world, MemberId hen);

/* After the relay and before bodies move: builds, moves and ends each player's. */
void stacks_step(World *world);
/* Ends the one that she is on or in, if any. Each hen then falls from where she is. */
void stack_topple(World *world, MemberId hen);
