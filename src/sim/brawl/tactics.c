#include "sim/brawl/tactics.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/corn.h"
#include "sim/brawl/loyalty.h"
#include "sim/brawl/luck.h"
#include "sim/brawl/neighbours.h"
#include "sim/brawl/pilot.h"
#include "sim/brawl/temper.h"
#include "sim/shares.h"

enum { SPOT_TICKS = 3 * TICKS_PER_SECOND, SPOTS_PER_LEDGE = 18, MOST_RINGS = 12 };

static MemberId nearest_opponent(const World *world, MemberId hen, Point post, Point reach) {
    Neighbours near;
    neighbours_find(world, other_team(team_of(world, hen)), post, reach, &near);
    MemberId nearest = NO_MEMBER;
    int32_t least_distance = INT32_MAX;
    for (int32_t i = 0; i < near.count; i++) {
        Point way = offset_between(world->hens.feet[hen], world->hens.feet[near.hens[i]]);
        /* Another floor is a long way round, and a hen on a streak is worth going farther for. */
        int32_t distance =
            abs(way.x) + 3 * abs(way.y) - brawler(world, near.hens[i])->streak * TILE;
        if (distance < least_distance && can_be_pecked_by(world, near.hens[i], hen)) {
            least_distance = distance;
            nearest = near.hens[i];
        }
    }
    return nearest;
}

bool errand_attack(const World *world, MemberId hen, Point post, Point reach, Point leash) {
    Brawler *self = brawler(world, hen);
    Mind *mind = &self->mind;
    if (!can_be_pecked_by(world, mind->target, hen) ||
        !within(world->hens.feet[mind->target], post, leash.x, leash.y)) {
        mind->target = NO_MEMBER;
    }
    if (mind->target == NO_MEMBER && self->beak.rest_ticks == 0) {
        mind->target = nearest_opponent(world, hen, post, reach);
    }
    mind->errand = mind->target != NO_MEMBER ? ERRAND_ATTACKING : mind->errand;
    return mind->target != NO_MEMBER;
}

bool errand_forage(const World *world, MemberId hen, Point post, Point reach) {
    Brawler *self = brawler(world, hen);
    Point cob;
    if (self->ledge == NO_LEDGE || !corn_nearest(world, self->ledge, self->body.feet, &cob) ||
        !within(cob, post, reach.x, reach.y)) {
        return false;
    }
    self->mind.errand = ERRAND_FORAGING;
    self->mind.goal = cob;
    self->mind.goal_ledge = self->ledge;
    return true;
}

static void go_beside(const World *world, Mind *mind, MemberId other, int32_t aside) {
    mind->goal = moved_by(world->hens.feet[other], (Point){aside, 0});
    mind->goal_ledge = brawler(world, other)->ledge;
}

/* Each has a spot of her own, which changes now and then. The first dozen or so stand round her
 * favourite, and the rest of a large group spill onto the ledges nearby. */
static void go_to_own_spot(const World *world, MemberId hen) {
    const Chart *chart = &world->brawl.chart;
    Brawler *self = brawler(world, hen);
    Mind *mind = &self->mind;
    go_beside(world, mind, self->favourite, 0);
    if (mind->goal_ledge == NO_LEDGE) {
        return;
    }
    int32_t group = member_flock(world, hen)->line.count;
    int32_t ring = luck(world, LUCK_RING, hen, 0, group + 1) / SPOTS_PER_LEDGE;
    const Ledge *ledge = &chart->ledges[mind->goal_ledge];
    int32_t spread = least(SPOT_NEAREST + group * SPOT_PER_HEN, NEAR_ACROSS - TILE);
    int32_t left = most(mind->goal.x - spread, column_middle(ledge->floor_left));
    int32_t right = most(least(mind->goal.x + spread, column_middle(ledge->floor_right)), left);
    if (ring > 0) {
        mind->goal_ledge =
            routes_from(chart, mind->goal_ledge)[ring % least(ledge->route_count, MOST_RINGS)].to;
        left = column_middle(chart->ledges[mind->goal_ledge].left);
        right = column_middle(chart->ledges[mind->goal_ledge].right);
    }
    int32_t spell = (world->brawl.round->tick + hen * THINK_TICKS) / SPOT_TICKS;
    mind->goal.x = left + luck(world, LUCK_SPOT, hen, spell, right - left + 1);
}

/* The goals that move are looked at on every tick. */
static void keep_goal_in_sight(const World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Mind *mind = &self->mind;
    if (mind->errand == ERRAND_ATTACKING && can_be_pecked_by(world, mind->target, hen)) {
        int32_t side = self->body.feet.x < world->hens.feet[mind->target].x ? -1 : 1;
        go_beside(world, mind, mind->target, side * BEAK_REACH);
    } else if (mind->errand == ERRAND_FOLLOWING && self->favourite != NO_MEMBER) {
        go_to_own_spot(world, hen);
    }
}

static bool wants_to_peck(const World *world, MemberId hen) {
    const Brawler *self = brawler(world, hen);
    if (self->beak.charge_ticks > 0) {
        return self->beak.charge_ticks < temper_of(world, hen)->wind_up_ticks;
    }
    return can_be_pecked_by(world, self->mind.target, hen) &&
           within(self->body.feet, world->hens.feet[self->mind.target], MELEE_RANGE, TILE);
}

static void think(const World *world, MemberId hen) {
    loyalty_appraise(world, hen);
    const Brawler *self = brawler(world, hen);
    /* She finishes a peck that she has begun. */
    if (self->beak.charge_ticks > 0) {
        return;
    }
    if (self->favourite == NO_MEMBER) {
        leading_hen_think(world, hen);
    } else {
        following_hen_think(world, hen);
    }
}

static Orders decide(const World *world, MemberId hen) {
    if (is_players(world, hen) || !is_on_own_feet(world, hen)) {
        return (Orders){0};
    }
    if ((world->brawl.round->tick + hen) % THINK_TICKS == 0) {
        think(world, hen);
    }
    keep_goal_in_sight(world, hen);
    Orders orders = pilot_steer(world, hen);
    orders.holds_peck = wants_to_peck(world, hen);
    return orders;
}

static void decide_share(void *work, int32_t worker, int32_t share) {
    (void)worker;
    const World *world = work;
    for (MemberId hen = share_start(share); hen < share_end(share, world->capacity.hens); hen++) {
        world->brawl.doings[hen] = (Doings){0};
        world->brawl.orders[hen] = decide(world, hen);
    }
}

void tactics_decide(World *world) {
    shares_run(world->crew, decide_share, world, world->capacity.hens);
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        if (world->brawl.doings[hen].has_chosen) {
            loyalty_pledge(world, hen, world->brawl.doings[hen].choice);
        }
    }
}
