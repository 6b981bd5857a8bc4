/* Small brawls for tests, and the means to stage a scene in one. */
#pragma once
#include "pecking/sim/brawl.h"
#include "pecking/sim/events.h"
#include "support/sketch.h"

/* A flat floor, 120 cells long, with no hens yet and one cob far out of reach. */
enum { YARD_WIDTH = 120, YARD_ROW = 19 /* that hens stand in */ };
Level *yard_level(void);
/* Each gives the id of the first hen that it adds. */
MemberId yard_add(Level *level, int32_t team, int32_t column, int32_t count);
MemberId yard_add_player(Level *level, int32_t team, int32_t column);

/* She goes on thinking, but neither moves nor pecks. */
void yard_pin(World *world, MemberId hen);
void yard_pin_all(World *world);
void yard_unpin(World *world, MemberId hen);
void yard_put(World *world, MemberId hen, int32_t column, int32_t row);
/* Gives her so much corn, and sorts the ranks. */
void yard_score(World *world, MemberId hen, int32_t corn);
void yard_follow(World *world, MemberId hen, MemberId favourite, int32_t loyalty);

int32_t yard_column(const World *world, MemberId hen);
int32_t count_events(const World *world, EventKind kind);

/* Fails unless all that a brawl promises between two ticks is so. */
void yard_check(const World *world);
