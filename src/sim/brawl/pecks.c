#include "sim/brawl/pecks.h"
#include "sim/aim.h"
#include "sim/body.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/loyalty.h"
#include "sim/brawl/luck.h"
#include "sim/brawl/neighbours.h"
#include "sim/brawl/players.h"
#include "sim/brawl/stack.h"
#include "sim/brawl/temper.h"

static void tell_of(World *world, EventKind kind, MemberId hen, MemberId pecker) {
    brawl_emit(world, (Event){kind, hen, world->hens.feet[hen], pecker},
               is_players(world, hen) || is_players(world, pecker));
}

void pecks_capture(World *world, MemberId hen, MemberId captor) {
    if (team_of(world, hen) == team_of(world, captor)) {
        return;
    }
    tell_of(world, EVENT_HEN_CAPTURED, hen, captor);
    stack_topple(world, hen);
    players_lose_hen(world, hen);
    ranks_enqueue(&world->brawl.ranks, hen, team_of(world, captor));
    loyalty_pledge(world, hen, NO_MEMBER);
    loyalty_pledge(world, hen, captor);

    Brawler *self = brawler(world, hen);
    self->hits = 0;
    self->grace_ticks = GRACE_TICKS;
    self->mind.target = NO_MEMBER;
    self->beak = (Beak){.rest_ticks = GRACE_TICKS};
    brawler(world, captor)->captures++;
    brawler_add_up_score(world, captor);
    world->brawl.round->captures++;
}

static void knock_back(World *world, MemberId hen, int32_t speed) {
    Brawler *self = brawler(world, hen);
    stack_topple(world, hen);
    body_leave_ground(&self->body, world, -KNOCK_UP_SPEED);
    self->body.velocity.x = speed;
    self->stun_ticks = STUN_TICKS;
    self->shield_ticks = is_players(world, hen) ? PLAYER_SHIELD_TICKS : SHIELD_TICKS;
    self->mind.leaping = false;
    self->diving = false;
    self->beak.charge_ticks = self->beak.lunge_ticks = 0;
}

/* False if she cannot be hit just now. */
static bool hit(World *world, MemberId hen, MemberId pecker, int32_t speed) {
    Brawler *self = brawler(world, hen);
    Brawler *hitter = brawler(world, pecker);
    Point from = world->hens.feet[pecker];
    if (!can_be_pecked_by(world, hen, pecker) || self->shield_ticks > 0 ||
        !terrain_in_reach(world, from, world->hens.feet[hen])) {
        return false;
    }
    hitter->best_streak = most(hitter->best_streak, ++hitter->streak);
    brawler_add_up_score(world, pecker);
    knock_back(world, hen, world->hens.feet[hen].x < from.x ? -speed : speed);
    self->streak = 0;
    /* A player is answered at once, or she could work through a crowd unharmed. */
    self->beak.rest_ticks = is_players(world, pecker) ? 0 : self->beak.rest_ticks;
    self->heal_ticks = HEAL_TICKS;
    if (++self->hits < HITS_TO_CAPTURE) {
        tell_of(world, EVENT_HEN_HIT, hen, pecker);
    } else {
        pecks_capture(world, hen, pecker);
    }
    return true;
}

static void hit_around(World *world, MemberId pecker, Point centre, int32_t reach,
                       int32_t most_hit) {
    Neighbours near;
    neighbours_find(world, other_team(team_of(world, pecker)), centre, (Point){reach, TILE}, &near);
    for (int32_t i = 0; i < near.count && most_hit > 0; i++) {
        most_hit -= hit(world, near.hens[i], pecker, HARD_KNOCK_SPEED);
    }
}

static void land_peck(World *world, MemberId hen, MemberId target, bool is_full) {
    bool has_hit = hit(world, target, hen, is_full ? HARD_KNOCK_SPEED : KNOCK_SPEED);
    if (is_full) {
        hit_around(world, hen, world->hens.feet[target], BOWL_REACH, BOWL_HENS - has_hit);
    }
}

static void count_timers_down(const World *world, Brawler *self) {
    self->stun_ticks = count_down(self->stun_ticks);
    self->shield_ticks = count_down(self->shield_ticks);
    self->grace_ticks = count_down(self->grace_ticks);
    self->beak.rest_ticks = count_down(self->beak.rest_ticks);
    if (self->hits > 0 && !round_is_in_frenzy(world) && --self->heal_ticks == 0) {
        self->hits--;
        self->heal_ticks = HEAL_TICKS;
    }
}

/* True when her beak meets her target. */
static bool lunge(World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Beak *beak = &self->beak;
    MemberId target = self->mind.target;
    bool meets =
        can_be_pecked_by(world, target, hen) &&
        within(world->hens.feet[hen], world->hens.feet[target], BEAK_REACH, BEAK_UP_OR_DOWN);
    beak->lunge_ticks = meets ? 0 : beak->lunge_ticks - 1;
    if (beak->lunge_ticks == 0) {
        bool is_steered = is_players(world, hen);
        beak->rest_ticks = is_steered ? PLAYER_REST_TICKS : temper_rest_ticks(world, hen);
        self->mind.target = is_steered ? target : NO_MEMBER;
        Doings *doings = &world->brawl.doings[hen];
        doings->pecked = meets ? target : NO_MEMBER;
        doings->charge_was_full = beak->charge_ticks == PECK_CHARGE_TICKS;
        beak->charge_ticks = 0;
    }
    return meets;
}

static int32_t peck_direction(const World *world, MemberId hen) {
    MemberId target = brawler(world, hen)->mind.target;
    int32_t way = target != NO_MEMBER ? world->hens.feet[target].x - world->hens.feet[hen].x : 0;
    return way != 0 ? sign(way) : member_facing(world, hen);
}

/* True when her peck is due to land. A charge may start during her rest, if she is a player's, so
 * that no tap is lost; the lunge waits for the rest to end. */
static bool work_beak(World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Beak *beak = &self->beak;
    bool holds = world->brawl.doings[hen].holds_peck && self->stun_ticks == 0 &&
                 (beak->rest_ticks == 0 || is_players(world, hen));
    if (!holds && beak->charge_ticks == 0) {
        return false;
    }
    beak->direction = peck_direction(world, hen);
    if (beak->lunge_ticks == 0 && holds) {
        peck_charge(world, hen, &beak->charge_ticks);
    } else if (beak->lunge_ticks == 0 && beak->rest_ticks == 0) {
        int32_t strength = peck_strength(beak->charge_ticks);
        brawl_emit(world, (Event){EVENT_PECKED, hen, world->hens.feet[hen], strength},
                   is_players(world, hen));
        beak->lunge_ticks = LUNGE_TICKS;
    }
    return beak->lunge_ticks > 0 && lunge(world, hen);
}

static void slam_if_landed(World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    if (self->diving && self->body.grounded) {
        self->diving = false;
        emit(world, EVENT_TOWER_SLAMMED, hen, self->body.feet, 0);
        hit_around(world, hen, self->body.feet, SLAM_REACH, MAX_NEIGHBOURS);
    }
}

void pecks_step(World *world) {
    MemberId *peckers = world->brawl.hen_list;
    int32_t count = 0;
    for (int32_t nth = 0; nth < world->capacity.hens; nth++) {
        MemberId hen = hen_in_turn(world, nth);
        count_timers_down(world, brawler(world, hen));
        if (work_beak(world, hen)) {
            peckers[count++] = hen;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const Doings *doings = &world->brawl.doings[peckers[i]];
        land_peck(world, peckers[i], doings->pecked, doings->charge_was_full);
    }
    for (int32_t player = 0; player < world->brawl.round->player_count; player++) {
        MemberId hen = world->brawl.round->players[player].hen;
        if (hen != NO_MEMBER) {
            slam_if_landed(world, hen);
        }
    }
}
