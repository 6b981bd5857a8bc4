/* The hens that people steer. They never follow, and a player stays with the team she began on. */
#pragma once
#include "sim/state.h"

/* As the round begins. Past MAX_PLAYERS it does nothing. */
void players_add(World *world, MemberId hen);
/* Before she changes team. Does nothing if she is no player's. */
void players_lose_hen(World *world, MemberId hen);

/* After the census: gives their hens' Orders, and picks their targets. */
void players_decide(World *world, Inputs inputs);
/* Before the hens regroup: a player with no hen takes over a teammate. */
void players_take_over(World *world);
/* After that: tells them what has changed, and puts the firefly over the first. */
void players_report(World *world);
