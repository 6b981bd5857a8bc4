/* The order of things in a tick of a brawl. */
#include "sim/brawl/brawl.h"
#include "sim/brawl/loyalty.h"
#include "sim/brawl/motion.h"
#include "sim/brawl/muster.h"
#include "sim/brawl/neighbours.h"
#include "sim/brawl/pacing.h"
#include "sim/brawl/pecks.h"
#include "sim/brawl/players.h"
#include "sim/brawl/stack.h"
#include "sim/brawl/tactics.h"
#include "sim/brawl/vote.h"
#include "sim/hive/firefly.h"
#include "sim/hive/hive_mind.h"
#include "sim/things/blocks.h"
#include "sim/things/devices.h"
#include "sim/weather.h"

bool brawl_prepare(World *world) {
    muster_list_starts(world);
    return chart_build(&world->brawl.chart, world);
}

void brawl_begin(World *world) {
    for (int32_t foe = 0; foe < world->capacity.foes; foe++) {
        world->foes[foe].mood = FOE_GONE;
    }
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        world->brawl.round->mvp[team].hen = NO_MEMBER;
    }
    muster_teams(world);
    pacing_begin(world);
    players_report(world);
}

void brawl_step(World *world, Inputs inputs) {
    world->brawl.round->tick++;
    ranks_pass(&world->brawl.ranks, world->crew);
    census_take(world);
    pacing_step(world);

    tactics_decide(world);
    players_decide(world, inputs);
    hive_mind_relay_apart(world, world->brawl.orders);

    weather_step(world);
    blocks_crumble(world);
    devices_step(world);

    stacks_step(world);
    motion_step(world);
    pecks_step(world);

    players_take_over(world);
    loyalty_regroup(world);
    players_report(world);
    firefly_move(world);
    vote_if_round_is_over(world);
}
