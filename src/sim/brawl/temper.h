/* How sharp a hen is when no player steers her. */
#pragma once
#include "sim/state.h"

typedef struct {
    int32_t speed;         /* on the ground */
    int32_t wind_up_ticks; /* the warning that she gives of a peck */
    int32_t rest_ticks;    /* between pecks, when the teams are even */
} Temper;

/* The level's difficulty, unless all the players are on her side: then it is always normal. */
const Temper *temper_of(const World *world, MemberId hen);

/* The larger team grows lazy and the smaller desperate, which keeps a round alive. */
int32_t temper_rest_ticks(const World *world, MemberId hen);
