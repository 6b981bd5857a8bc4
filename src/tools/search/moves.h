/* The short held actions that a search chooses among. None is quicker than a person's fingers. */
#pragma once
#include "pecking/sim/observe.h"

typedef struct {
    uint16_t buttons;
    bool patient; /* waiting for a platform, or driving one: its ticks cost little */
    int32_t ticks;
    int32_t fuss; /* added to its cost, so that plain running is preferred */
} Move;

enum { MAX_MOVES = 12 };

/* Those worth trying now, given the buttons held last. Returns how many. */
int32_t moves_list(const World *world, uint16_t held, bool may_tower, Move moves[MAX_MOVES]);

/* Whether nobody takes orders, or the focus flock is still building its form. */
bool moves_must_wait(const World *world);
