/* The short held actions that a search chooses among. None is quicker than a person's fingers. */
#pragma once
#include "pecking/sim/observe.h"

typedef struct {
    uint16_t buttons;
    int32_t ticks;
    int32_t fuss; /* added to its cost, so that plain running is preferred */
} Move;

enum { MAX_MOVES = 10 };

/* Those worth trying now, given the buttons held last. Returns how many. */
int32_t moves_list(const World *world, uint16_t held, Move moves[MAX_MOVES]);

/* Equal for states so alike that exploring one is enough. */
uint64_t moves_state_key(const World *world, uint16_t held);
