/* The pecking order: a doubly linked list for each team, best first.
 *
 * A change of team settles in three ticks. In the first the hen is removed and queued, at the end
 * of the next pass she is added at the bottom, and from the pass after that she can climb.
 * This file knows nothing of the world, so it can be tested against a plain array. */
#pragma once
#include "pecking/sim/brawl.h"

enum { NO_TEAM = -1 };

/* A hen's place. While she is queued, her links are the queue's. */
typedef struct {
    MemberId above, below;
    int32_t team, rank;
    int32_t score; /* its owner may change it at any time but during a pass */
} Rung;

typedef struct {
    MemberId top, bottom;
    int32_t count;
} Chain;

typedef struct {
    Chain orders[TEAM_COUNT], queues[TEAM_COUNT];
    int32_t offset; /* at which the next pass cuts the orders into groups */
} Ladders;

/* A group of four whose middle two are to change places. Either end may be NO_MEMBER. */
typedef struct {
    MemberId above, sinks, climbs, below;
} Swap;

/* It owns nothing. The last two are scratch, with an item for each hen and for each share. */
typedef struct {
    int32_t hens;
    Ladders *ladders;
    Rung *rungs;
    Swap *swaps;
    int32_t *swap_counts;
} Ranks;

/* Leaves every hen with no team and no score. */
void ranks_reset(const Ranks *ranks);

/* At once: her neighbours are linked and all below her rank up. Safe for any hen. */
void ranks_remove(const Ranks *ranks, MemberId hen);
/* Removes her from wherever she is, and queues her for this team. */
void ranks_enqueue(const Ranks *ranks, MemberId hen, int32_t team);

/* One tick's work: the swaps, on the crew's threads if there is one, and then the additions. */
void ranks_pass(const Ranks *ranks, Crew *crew);
/* Adds those who are queued, and gives the order that passes would come to in the end. */
void ranks_sort(const Ranks *ranks);

static inline int32_t ranks_team_size(const Ranks *ranks, int32_t team) {
    return ranks->ladders->orders[team].count + ranks->ladders->queues[team].count;
}

/* Of two teammates. One who is queued outranks nobody. */
static inline bool ranks_outranks(const Ranks *ranks, MemberId hen, MemberId other) {
    int32_t rank = ranks->rungs[hen].rank;
    int32_t others = ranks->rungs[other].rank;
    return rank != RANK_QUEUED && (rank < others || others == RANK_QUEUED);
}
