#include "sim/brawl/ranks.h"
#include "sim/shares.h"

/* A swap rewrites the links of four hens, so groups of four never touch the same link. */
enum { GROUP = 4 };

void ranks_reset(const Ranks *ranks) {
    const Chain empty = {NO_MEMBER, NO_MEMBER, 0};
    *ranks->ladders = (Ladders){{empty, empty}, {empty, empty}, 0};
    for (MemberId hen = 0; hen < ranks->hens; hen++) {
        ranks->rungs[hen] = (Rung){NO_MEMBER, NO_MEMBER, NO_TEAM, RANK_QUEUED, 0};
    }
}

/* NO_MEMBER stands for the chain's end. */
static void link(Rung *rungs, Chain *chain, MemberId above, MemberId below) {
    *(above != NO_MEMBER ? &rungs[above].below : &chain->top) = below;
    *(below != NO_MEMBER ? &rungs[below].above : &chain->bottom) = above;
}

static void take_out(Rung *rungs, Chain *chain, MemberId hen) {
    link(rungs, chain, rungs[hen].above, rungs[hen].below);
    chain->count--;
}

static void put_below(Rung *rungs, Chain *chain, MemberId above, MemberId hen) {
    link(rungs, chain, hen, above != NO_MEMBER ? rungs[above].below : chain->top);
    link(rungs, chain, above, hen);
    chain->count++;
}

static void number_from(Rung *rungs, MemberId first, int32_t rank) {
    for (MemberId hen = first; hen != NO_MEMBER; hen = rungs[hen].below) {
        rungs[hen].rank = rank++;
    }
}

void ranks_remove(const Ranks *ranks, MemberId hen) {
    Rung *rung = &ranks->rungs[hen];
    if (rung->team == NO_TEAM) {
        return;
    }
    if (rung->rank == RANK_QUEUED) {
        take_out(ranks->rungs, &ranks->ladders->queues[rung->team], hen);
    } else {
        take_out(ranks->rungs, &ranks->ladders->orders[rung->team], hen);
        number_from(ranks->rungs, rung->below, rung->rank);
    }
    *rung = (Rung){NO_MEMBER, NO_MEMBER, NO_TEAM, RANK_QUEUED, rung->score};
}

void ranks_enqueue(const Ranks *ranks, MemberId hen, int32_t team) {
    ranks_remove(ranks, hen);
    Chain *queue = &ranks->ladders->queues[team];
    put_below(ranks->rungs, queue, queue->bottom, hen);
    ranks->rungs[hen].team = team;
}

static void add_queued(const Ranks *ranks) {
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        Chain *queue = &ranks->ladders->queues[team];
        Chain *order = &ranks->ladders->orders[team];
        while (queue->count > 0) {
            MemberId hen = queue->top;
            take_out(ranks->rungs, queue, hen);
            put_below(ranks->rungs, order, order->bottom, hen);
            ranks->rungs[hen].rank = order->count;
        }
    }
}

/* Each group is decided by its second hen, who finds it from her rank, so no list is walked. Groups
 * hang over both ends of the order, which gives the top and bottom pairs their turn. */
static void decide_swaps(void *work, int32_t worker, int32_t share) {
    (void)worker;
    const Ranks *ranks = work;
    const Rung *rungs = ranks->rungs;
    Swap *swaps = ranks->swaps + share_start(share);
    int32_t count = 0;
    for (MemberId hen = share_start(share); hen < share_end(share, ranks->hens); hen++) {
        const Rung *rung = &rungs[hen];
        if (rung->rank != RANK_QUEUED && (rung->rank + ranks->ladders->offset) % GROUP == 0 &&
            rung->below != NO_MEMBER && rungs[rung->below].score > rung->score) {
            swaps[count++] = (Swap){rung->above, hen, rung->below, rungs[rung->below].below};
        }
    }
    ranks->swap_counts[share] = count;
}

static void apply_swap(const Ranks *ranks, Swap swap) {
    Rung *rungs = ranks->rungs;
    Chain *order = &ranks->ladders->orders[rungs[swap.sinks].team];
    link(rungs, order, swap.above, swap.climbs);
    link(rungs, order, swap.climbs, swap.sinks);
    link(rungs, order, swap.sinks, swap.below);
    rungs[swap.climbs].rank--;
    rungs[swap.sinks].rank++;
}

void ranks_pass(const Ranks *ranks, Crew *crew) {
    Ranks work = *ranks;
    shares_run(crew, decide_swaps, &work, ranks->hens);
    for (int32_t share = 0; share < share_count(ranks->hens); share++) {
        for (int32_t i = 0; i < ranks->swap_counts[share]; i++) {
            apply_swap(ranks, ranks->swaps[share_start(share) + i]);
        }
    }
    /* The groups move up by one, so a hen who is climbing gains a rank on every pass. */
    ranks->ladders->offset = (ranks->ladders->offset + 1) % GROUP;
    add_queued(ranks);
}

/* By insertion, which keeps ties as they are and is quick on an order that is nearly right. */
static void sort_order(Rung *rungs, Chain *order) {
    for (MemberId hen = order->top, next = 0; hen != NO_MEMBER; hen = next) {
        next = rungs[hen].below;
        MemberId above = rungs[hen].above;
        while (above != NO_MEMBER && rungs[above].score < rungs[hen].score) {
            above = rungs[above].above;
        }
        take_out(rungs, order, hen);
        put_below(rungs, order, above, hen);
    }
    number_from(rungs, order->top, 1);
}

void ranks_sort(const Ranks *ranks) {
    add_queued(ranks);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        sort_order(ranks->rungs, &ranks->ladders->orders[team]);
    }
}
