/* Small questions about a hen in a brawl. */
#pragma once
#include "sim/hive/member.h"

static inline Brawler *brawler(const World *world, MemberId hen) {
    return &world->brawl.brawlers[hen];
}

static inline int32_t team_of(const World *world, MemberId hen) {
    return world->brawl.ranks.rungs[hen].team;
}

static inline int32_t other_team(int32_t team) {
    return 1 - team;
}

static inline int32_t team_size(const World *world, int32_t team) {
    return ranks_team_size(&world->brawl.ranks, team);
}

static inline bool outranks(const World *world, MemberId hen, MemberId other) {
    return ranks_outranks(&world->brawl.ranks, hen, other);
}

static inline bool is_players(const World *world, MemberId hen) {
    return brawler(world, hen)->player != NO_PLAYER;
}

/* Not while she is in a tower, or on her way into one. */
static inline bool is_on_own_feet(const World *world, MemberId hen) {
    return world->hens.gait[hen] == GAIT_FREE;
}

static inline bool can_be_pecked_by(const World *world, MemberId hen, MemberId pecker) {
    return hen != NO_MEMBER && team_of(world, hen) != team_of(world, pecker) &&
           brawler(world, hen)->grace_ticks == 0;
}

static inline int32_t round_ticks_left(const World *world) {
    return world->level->round_ticks - world->brawl.round->tick;
}

/* A short round is not all frenzy. */
static inline int32_t round_frenzy_ticks(const World *world) {
    return least(FRENZY_TICKS, world->level->round_ticks / 2);
}

static inline bool round_is_in_frenzy(const World *world) {
    return round_ticks_left(world) <= round_frenzy_ticks(world);
}

/* Call when any of its three parts has changed. */
static inline void brawler_add_up_score(World *world, MemberId hen) {
    const Brawler *self = brawler(world, hen);
    world->brawl.ranks.rungs[hen].score = self->corn + self->best_streak + self->captures;
}

/* Leaves room among the tick's few events for those that concern a player. */
static inline void brawl_emit(World *world, Event event, bool concerns_player) {
    if (concerns_player ||
        world->scratch.events_of_kind[event.kind] < EVENTS_PER_KIND - MAX_PLAYERS) {
        emit(world, event.kind, event.hen, event.at, event.amount);
    }
}
