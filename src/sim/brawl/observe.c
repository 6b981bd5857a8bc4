#include "sim/aim.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/pacing.h"
#include "sim/brawl/stack.h"

BrawlInfo brawl_info(const World *world) {
    const Round *round = world->brawl.round;
    BrawlInfo info = {
        .ticks_left = round_ticks_left(world),
        .frenzy = round_is_in_frenzy(world),
        .over = world->totals->status != STATUS_PLAYING,
        .captures = round->captures,
        .player_count = round->player_count,
        .next_weather = (Weather)round->next_weather,
        .weather_in_ticks = pacing_weather_in_ticks(world),
    };
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        info.team_sizes[team] = team_size(world, team);
        info.top[team] = round->ladders.orders[team].top;
        info.bottom[team] = round->ladders.orders[team].bottom;
        info.mvp[team] = round->mvp[team];
    }
    return info;
}

BrawlerInfo brawler_info(const World *world, MemberId hen) {
    const Brawler *self = brawler(world, hen);
    const Rung *rung = &world->brawl.ranks.rungs[hen];
    bool is_ranked = rung->rank != RANK_QUEUED;
    bool lunging = self->beak.lunge_ticks > 0;
    return (BrawlerInfo){
        .team = rung->team,
        .rank = rung->rank,
        .above = is_ranked ? rung->above : NO_MEMBER,
        .below = is_ranked ? rung->below : NO_MEMBER,
        .score = rung->score,
        .corn = self->corn,
        .best_streak = self->best_streak,
        .captures = self->captures,
        .streak = self->streak,
        .favourite = self->favourite,
        .loyalty = self->mind.loyalty,
        .votes = self->votes,
        .player = self->player,
        .errand = (Errand)self->mind.errand,
        .velocity = is_on_own_feet(world, hen) ? self->body.velocity : (Point){0, 0},
        .hits = self->hits,
        .stun_ticks = self->stun_ticks,
        .grace_ticks = self->grace_ticks,
        .target = can_be_pecked_by(world, self->mind.target, hen) ? self->mind.target : NO_MEMBER,
        .charge = lunging ? 0 : peck_strength(self->beak.charge_ticks),
        .lunging = lunging,
        .diving = self->diving,
    };
}

PlayerInfo player_info(const World *world, int32_t player) {
    const Seat *own = &world->brawl.round->players[player];
    if (own->hen == NO_MEMBER) {
        return (PlayerInfo){.team = own->team, .hen = NO_MEMBER, .aim = own->last_seen};
    }
    return (PlayerInfo){
        .team = own->team,
        .hen = own->hen,
        .aim = aim_point(&own->aim, world->hens.feet[own->hen]),
        .followers = member_flock(world, own->hen)->line.count,
        .loyal_close_by = stack_loyal_close_by(world, own->hen),
    };
}
