#include "sim/brawl/players.h"
#include "sim/aim.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/loyalty.h"
#include "sim/brawl/neighbours.h"
#include "sim/brawl/stack.h"
#include "sim/hive/hive_mind.h"
#include "sim/terrain.h"

enum { STRAYS = 2 };

static void give_hen(World *world, int32_t number, MemberId hen) {
    Seat *player = &world->brawl.round->players[number];
    Brawler *self = brawler(world, hen);
    loyalty_pledge(world, hen, NO_MEMBER);
    self->player = number;
    self->beak = (Beak){0};
    self->mind.errand = ERRAND_NONE;
    self->mind.target = NO_MEMBER;
    self->mind.loyalty = LOYALTY_FULL;
    player->hen = hen;
    player->superior = NO_MEMBER;
    player->followers = 0;
}

void players_add(World *world, MemberId hen) {
    Round *round = world->brawl.round;
    if (round->player_count < MAX_PLAYERS) {
        int32_t facing = member_facing(world, hen);
        round->players[round->player_count] =
            (Seat){.team = team_of(world, hen), .aim = aim_ahead(facing)};
        give_hen(world, round->player_count++, hen);
    }
}

void players_lose_hen(World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    if (self->player != NO_PLAYER) {
        world->brawl.round->players[self->player].hen = NO_MEMBER;
        world->brawl.round->players[self->player].last_seen = world->hens.feet[hen];
        self->player = NO_PLAYER;
    }
}

static bool is_in_range(const World *world, MemberId hen, MemberId target) {
    return can_be_pecked_by(world, target, hen) &&
           distance_squared(world->hens.feet[hen], world->hens.feet[target]) <=
               (int64_t)MELEE_RANGE * MELEE_RANGE &&
           terrain_in_reach(world, world->hens.feet[hen], world->hens.feet[target]);
}

static MemberId pick_target(const World *world, MemberId hen, Point aim_point) {
    Neighbours near;
    neighbours_find(world, other_team(team_of(world, hen)), world->hens.feet[hen],
                    (Point){MELEE_RANGE, MELEE_RANGE}, &near);
    MemberId nearest = NO_MEMBER;
    int64_t least_distance = INT64_MAX;
    for (int32_t i = 0; i < near.count; i++) {
        int64_t distance = distance_squared(aim_point, world->hens.feet[near.hens[i]]);
        if (distance < least_distance && is_in_range(world, hen, near.hens[i])) {
            least_distance = distance;
            nearest = near.hens[i];
        }
    }
    return nearest;
}

static void decide(World *world, Seat *player, Input input) {
    MemberId hen = player->hen;
    uint32_t held = input.buttons;
    /* A brawl has no form but the Tower. */
    for (int32_t form = FORM_TOWER + 1; form < FORM_COUNT; form++) {
        held &= ~(uint32_t)form_button((Form)form);
    }
    Orders orders = orders_from_buttons(world->level, held, held & ~player->buttons);
    world->brawl.orders[hen] = stack_vet_orders(world, hen, orders);

    Mind *mind = &brawler(world, hen)->mind;
    if (aim_look(&player->aim, input, orders.direction) || !is_in_range(world, hen, mind->target)) {
        mind->target = pick_target(world, hen, moved_by(world->hens.feet[hen], player->aim.offset));
    }
}

void players_decide(World *world, Inputs inputs) {
    for (int32_t number = 0; number < world->brawl.round->player_count; number++) {
        Seat *player = &world->brawl.round->players[number];
        if (player->hen != NO_MEMBER) {
            decide(world, player, inputs.of[number]);
        }
        player->buttons = inputs.of[number].buttons;
    }
}

/* The nearest in the lower half of the order, so that being captured is no way to the top. */
static MemberId choose_stand_in(const World *world, const Seat *player) {
    const Ranks *ranks = &world->brawl.ranks;
    const Chain *order = &ranks->ladders->orders[player->team];
    MemberId nearest = NO_MEMBER;
    int64_t least_distance = INT64_MAX;
    for (MemberId hen = order->bottom;
         hen != NO_MEMBER &&
         (nearest == NO_MEMBER || 2 * ranks->rungs[hen].rank > order->count + 1);
         hen = ranks->rungs[hen].above) {
        int64_t distance = distance_squared(player->last_seen, world->hens.feet[hen]);
        if (distance < least_distance && !is_players(world, hen) && is_on_own_feet(world, hen)) {
            least_distance = distance;
            nearest = hen;
        }
    }
    return nearest;
}

void players_take_over(World *world) {
    for (int32_t number = 0; number < world->brawl.round->player_count; number++) {
        const Seat *player = &world->brawl.round->players[number];
        MemberId hen = player->hen == NO_MEMBER ? choose_stand_in(world, player) : NO_MEMBER;
        if (hen != NO_MEMBER) {
            give_hen(world, number, hen);
            brawler(world, hen)->hits = 0;
            brawler(world, hen)->grace_ticks = GRACE_TICKS;
            emit(world, EVENT_TOOK_OVER, hen, world->hens.feet[hen], number);
        }
    }
}

static void report(World *world, Seat *player) {
    MemberId hen = player->hen;
    Point feet = world->hens.feet[hen];
    int32_t gained = member_flock(world, hen)->line.count - player->followers;
    /* One or two are always straying and coming back. */
    if (gained > 0 || gained < -STRAYS || (gained < 0 && gained == -player->followers)) {
        emit(world, gained > 0 ? EVENT_FOLLOWERS_WON : EVENT_FOLLOWERS_LOST, hen, feet,
             abs(gained));
        player->followers += gained;
    }

    /* She has passed the one who was above her, as she has not when a hen is captured. */
    const Rung *rung = &world->brawl.ranks.rungs[hen];
    if (rung->below != NO_MEMBER && rung->below == player->superior && rung->rank != RANK_QUEUED) {
        emit(world, EVENT_RANKED_UP, hen, feet, rung->rank);
    }
    player->superior = rung->above;
}

void players_report(World *world) {
    for (int32_t number = world->brawl.round->player_count - 1; number >= 0; number--) {
        Seat *player = &world->brawl.round->players[number];
        if (player->hen != NO_MEMBER) {
            report(world, player);
            hive_mind(world)->focus = player->hen;
        }
    }
}
