#include "sim/brawl/vote.h"
#include "sim/brawl/brawler.h"

static void cast_votes(World *world) {
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        MemberId favourite = brawler(world, hen)->favourite;
        brawler(world, favourite != NO_MEMBER ? favourite : hen)->votes++;
    }
}

/* From the top down, so that a tie goes to rank. */
static Mvp count_votes(const World *world, int32_t team) {
    const Ranks *ranks = &world->brawl.ranks;
    Mvp mvp = {NO_MEMBER, 0};
    for (MemberId hen = ranks->ladders->orders[team].top; hen != NO_MEMBER;
         hen = ranks->rungs[hen].below) {
        if (brawler(world, hen)->votes > mvp.votes) {
            mvp = (Mvp){hen, brawler(world, hen)->votes};
        }
    }
    return mvp;
}

void vote_if_round_is_over(World *world) {
    int32_t ours = team_size(world, 0);
    int32_t theirs = team_size(world, 1);
    if (round_ticks_left(world) > 0 && ours > 0 && theirs > 0) {
        return;
    }
    ranks_sort(&world->brawl.ranks);
    cast_votes(world);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        world->brawl.round->mvp[team] = count_votes(world, team);
    }
    static const Status results[] = {STATUS_LOST, STATUS_DRAWN, STATUS_WON};
    Status status = results[1 + sign(ours - theirs)];
    world->totals->status = (int32_t)status;
    emit(world, EVENT_ROUND_OVER, NO_MEMBER, world->totals->firefly, (int32_t)status);
}
