/* Plays whole brawls with no window, and measures whether they are a contest. */
#pragma once
#include "pecking/sim/brawl.h"
#include "pecking/sim/observe.h"

/* Who is on team 0. */
typedef enum { CONTESTANT_NOBODY, CONTESTANT_STILL, CONTESTANT_KEEN } Contestant;

typedef struct {
    Status status;
    int32_t ticks, captures, falls;
    /* At half time, or at the end of a round that is over by then. A group has two hens or more. */
    int32_t hens_in_threes, fewest_groups;
    int32_t stuck; /* hens, but for the player's, who kept within a tile of one spot for 10 s */
    bool player_is_mvp;
    int32_t player_followers; /* at the bell */
} RoundFigures;

/* Twenty a side on normal, with the arena's own time and weather. False when out of memory. */
bool contest_play(const Level *arena, uint32_t seed, Contestant contestant, RoundFigures *figures);
enum { CONTEST_HENS = 40 };

/* The buttons of a first player who runs for the nearest corn and pecks whoever is in reach. It
 * knows only what is on the screen, and plans no way. */
Input keen_player_input(const World *world);
