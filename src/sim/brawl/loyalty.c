#include "sim/brawl/loyalty.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/neighbours.h"

/* Herself, if she outranks everyone near. */
static MemberId best_ranked_near(const World *world, MemberId hen) {
    Neighbours near;
    neighbours_find(world, team_of(world, hen), world->hens.feet[hen],
                    (Point){NEAR_ACROSS, NEAR_UP_OR_DOWN}, &near);
    MemberId best = hen;
    for (int32_t i = 0; i < near.count; i++) {
        best = outranks(world, near.hens[i], best) ? near.hens[i] : best;
    }
    return best;
}

void loyalty_appraise(const World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    /* A leader is loyal to herself, so two groups can pass each other without merging. */
    MemberId favourite = self->favourite != NO_MEMBER ? self->favourite : hen;
    MemberId best = best_ranked_near(world, hen);
    bool is_near =
        within(world->hens.feet[hen], world->hens.feet[favourite], NEAR_ACROSS, NEAR_UP_OR_DOWN);
    int32_t change = is_near ? LOYALTY_RISE : -LOYALTY_FADE;
    if (outranks(world, best, favourite)) {
        change -= LOYALTY_FALL * (is_players(world, best) ? PLAYER_CHARM : 1);
    }
    self->mind.loyalty = clamp(self->mind.loyalty + change, 0, LOYALTY_FULL);

    Doings *doings = &world->brawl.doings[hen];
    doings->has_chosen = self->mind.loyalty == 0;
    doings->choice = best != hen ? best : NO_MEMBER;
}

void loyalty_pledge(World *world, MemberId hen, MemberId favourite) {
    for (MemberId up = favourite; up != NO_MEMBER; up = brawler(world, up)->favourite) {
        if (up == hen) {
            return;
        }
    }
    Brawler *self = brawler(world, hen);
    self->favourite = favourite;
    self->mind.loyalty = LOYALTY_NEW;
    self->mind.destination = NO_LEDGE;
}

static void find_leaders(World *world) {
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        Brawler *self = brawler(world, hen);
        if (self->favourite != NO_MEMBER &&
            team_of(world, self->favourite) != team_of(world, hen)) {
            loyalty_pledge(world, hen, NO_MEMBER);
            self->mind.loyalty = 0;
        }
        if (self->favourite == NO_MEMBER && member_kind(world, hen) != BEHAVIOUR_LEADER) {
            member_behaviour(world, hen)->become_leader(world, hen, NO_FLOCK);
        }
    }
}

static MemberId root_of(const World *world, MemberId hen) {
    while (brawler(world, hen)->favourite != NO_MEMBER) {
        hen = brawler(world, hen)->favourite;
    }
    return hen;
}

static void follow_roots(World *world, BehaviourKind kind) {
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        if (member_kind(world, hen) == kind && brawler(world, hen)->favourite != NO_MEMBER) {
            member_behaviour(world, hen)->become_follower(world, hen, root_of(world, hen));
        }
    }
}

void loyalty_regroup(World *world) {
    find_leaders(world);
    /* Leaders first, since each brings her line. Any in it who do not belong there then leave. */
    follow_roots(world, BEHAVIOUR_LEADER);
    follow_roots(world, BEHAVIOUR_FOLLOWER);
}
