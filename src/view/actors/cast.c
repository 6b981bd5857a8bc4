#include "view/actors/cast.h"
#include "view/actors/homecoming.h"
#include "view/actors/motion.h"
#include "view/actors/stack.h"
#include "view/actors/wave.h"
#include "view/happenings.h"

static Actor *show(Cast *cast, MemberId hen) {
    Actor *actor = &cast->actors[hen];
    if (actor->shown_on != cast->tick) {
        actor_observe(actor, cast->world, hen, cast->tick);
    }
    cast->shown[cast->shown_count++] = actor;
    return actor;
}

static void show_sleepers(Cast *cast) {
    int32_t inactive = world_info(cast->world).inactive;
    if (inactive != cast->inactive || happened(cast->world, EVENT_FLOCK_SLEPT)) {
        cast->inactive = inactive;
        cast->sleeper_count = heaps_gather(cast->world, cast->sleepers);
    }
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        const Sleeper *sleeper = &cast->sleepers[i];
        Actor *actor = show(cast, sleeper->hen);
        float temper = trait(sleeper->hen, TRAIT_TEMPER);
        /* Most face out of the pile, where their faces show. */
        float outward = sleeper->offset.x + (temper - 0.5F) * 14;
        actor->wake_delay = sleeper->wake_delay;
        actor->role.offset = sleeper->offset;
        actor->role.turn = outward < 0 ? -1 : 1;
        actor->role.tilt = sleeper->offset.y < 0 ? (temper - 0.35F) * 0.45F : 0;
    }
}

static void fluster(Actor *hen) {
    hen->role.mood = MOOD_STARTLED;
    hen->role.flapping = true;
}

static void set_leader_role(Actor *leader, const FlockInfo *flock, float seconds) {
    /* She grows with her crowd, as the view widens. */
    leader->role.growth = 0.1F + 0.25F * ramp((float)flock->follower_count, 30, 400);
    if (flock->form == FORM_TOWER) {
        stack_balance(leader, flock, seconds);
    } else if (flock->regrouping) {
        fluster(leader);
    } else if (flock->hijacked && flock->grounded) {
        leader->role.mood = MOOD_FEEDING;
    }
}

/* Lists those in the tower, or those not in it. Which `share` of them are shown goes by id, so
 * that the choice holds still as the flock changes. */
static int32_t show_part(Cast *cast, const FlockInfo *flock, float share, bool in_tower) {
    int32_t first = cast->shown_count;
    for (int32_t nth = 0; nth < flock->follower_count; nth++) {
        MemberId id = flock->followers[nth];
        if (trait(id, TRAIT_SHOWN) >= share ||
            is_in_tower(member_info(cast->world, id).pose) != in_tower) {
            continue;
        }
        Actor *hen = show(cast, id);
        if (in_tower) {
            stack_arrange(hen, nth, &cast->actors[flock->leader], flock, world_level(cast->world),
                          cast_seconds(cast, 1));
        } else if (flock->regrouping) {
            fluster(hen);
        }
    }
    return cast->shown_count - first;
}

static void show_followers(Cast *cast, const FlockInfo *flock, float share) {
    float seconds = cast_seconds(cast, 1);
    Actor *leader = &cast->actors[flock->leader];
    actor_observe(leader, cast->world, flock->leader, cast->tick);
    set_leader_role(leader, flock, seconds);

    Actor **loose = &cast->shown[cast->shown_count];
    int32_t count = show_part(cast, flock, share, false);
    float piled = wave_arrange(loose, count, world_level(cast->world), flock, seconds);
    bool on_tower = flock->form == FORM_TOWER;
    leader->engulfed =
        mix(leader->engulfed, on_tower ? 0 : ramp(piled, 18, 44), leader->fresh ? 1 : 0.1F);
    if (on_tower) {
        actors_sort(loose + count, show_part(cast, flock, share, true));
    }
}

static void show_flocks(Cast *cast) {
    WorldInfo info = world_info(cast->world);
    float share_of_all = MOST_FOLLOWERS_SHOWN / fmaxf((float)info.members_count, 1);
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        FlockInfo flock = flock_info(cast->world, nth);
        float share = MOST_SHOWN_IN_A_FLOCK / fmaxf((float)flock.follower_count, 1);
        /* A small flock is shown whole, however large the others are. */
        show_followers(cast, &flock,
                       flock.follower_count <= LONGEST_TIDY_LINE ? 1 : fminf(share, share_of_all));
    }
    cast->first_leader = cast->shown_count;
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        MemberId leader = flock_info(cast->world, nth).leader;
        if (leader != info.focus) {
            show(cast, leader);
        }
    }
    if (info.focus != NO_MEMBER) {
        show(cast, info.focus);
    }
}

static void follow_world(Cast *cast) {
    cast->shown_count = 0;
    show_sleepers(cast);
    show_flocks(cast);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        actor_move(cast->shown[i], world_level(cast->world));
    }
}

/* Skipping a tick makes every hen appear afresh. */
static void cut(Cast *cast) {
    cast->tick += 2;
    cast->inactive = -1;
    cast->won_ticks = 0;
    follow_world(cast);
}

bool cast_init(Cast *cast, const World *world) {
    size_t hens = (size_t)world_info(world).hens;
    *cast = (Cast){.world = world,
                   .actors = SDL_calloc(hens, sizeof(Actor)),
                   .shown = SDL_calloc(hens, sizeof(Actor *)),
                   .sleepers = SDL_calloc(hens, sizeof(Sleeper))};
    if (!cast->actors || !cast->shown || !cast->sleepers) {
        return false;
    }
    cut(cast);
    return true;
}

void cast_free(Cast *cast) {
    SDL_free(cast->actors);
    SDL_free((void *)cast->shown);
    SDL_free(cast->sleepers);
}

void cast_tick(Cast *cast) {
    bool won = world_info(cast->world).status == STATUS_WON;
    if (won && cast->won_ticks > 0) {
        cast->tick++;
        homecoming_tick(cast);
    } else if (happened(cast->world, EVENT_RETRIED) || cast->won_ticks > 0) {
        cut(cast);
    } else {
        cast->tick++;
        follow_world(cast);
    }
    cast->won_ticks += won;
}

float cast_seconds(const Cast *cast, float blend) {
    return ((float)cast->tick - 1 + blend) / TICKS_PER_SECOND;
}
