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
        cast->sleeper_count = heaps_gather(&cast->room, cast->sleepers);
    }
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        const Sleeper *sleeper = &cast->sleepers[i];
        Actor *actor = show(cast, sleeper->hen);
        float temper = trait(sleeper->hen, TRAIT_TEMPER);

        actor->wake_delay = sleeper->wake_delay;
        actor->role.offset = sleeper->offset;
        actor->role.turn = sleeper->facing;
        actor->role.tilt = sleeper->offset.y < 0 ? (temper - 0.35F) * 0.45F : 0;
    }
}

static void fluster(Actor *hen) {
    hen->role.mood = MOOD_STARTLED;
    hen->role.flapping = true;
}

static void set_leader_role(Actor *leader, const FlockInfo *flock) {
    /* She grows with her crowd, as the view widens. */
    leader->role.growth = 0.16F + 0.26F * ramp((float)flock->follower_count, 30, 400);
    if (flock->regrouping) {
        fluster(leader);
    } else if (flock->hijacked && flock->grounded) {
        leader->role.mood = MOOD_FEEDING;
    }
}

/* Which `share` of a flock is shown goes by id, so that the choice holds as the flock changes. */
static bool is_among(MemberId hen, float share) {
    return trait(hen, TRAIT_SHOWN) < share;
}

/* Lists the followers who are not in a tower, and counts them. */
static int32_t show_loose(Cast *cast, const FlockInfo *flock, float share) {
    int32_t first = cast->shown_count;
    for (int32_t nth = flock->stacked; nth < flock->follower_count; nth++) {
        MemberId id = flock->followers[nth];
        if (is_among(id, share) && !is_in_tower(member_info(cast->world, id).pose)) {
            Actor *hen = show(cast, id);
            hen->nth = nth;
            if (flock->regrouping) {
                fluster(hen);
            }
        }
    }
    return cast->shown_count - first;
}

static void show_stack(Cast *cast, const Stack *stack, float share) {
    int32_t first = cast->shown_count;
    for (int32_t nth = 0; nth < stack->flock->follower_count; nth++) {
        MemberId id = stack->flock->followers[nth];
        if (is_among(id, share) && is_in_tower(member_info(cast->world, id).pose)) {
            Actor *hen = show(cast, id);
            hen->nth = nth;
            stack_arrange(stack, hen);
        }
    }
    actors_sort(&cast->shown[first], cast->shown_count - first);
}

static void show_followers(Cast *cast, const FlockInfo *flock, float share) {
    float seconds = cast_seconds(cast, 1);
    Actor *leader = &cast->actors[flock->leader];
    actor_observe(leader, cast->world, flock->leader, cast->tick);
    set_leader_role(leader, flock);

    Actor **loose = &cast->shown[cast->shown_count];
    int32_t count = show_loose(cast, flock, share);
    bool queuing = flock->form == FORM_TOWER && flock->follower_count <= LONGEST_TIDY_LINE;
    float piled = queuing ? 0 : wave_arrange(loose, count, &cast->room, flock, seconds);
    float engulfed = flock->form == FORM_LINE && flock->grounded ? ramp(piled, 18, 44) : 0;
    leader->engulfed = mix(leader->engulfed, engulfed, leader->fresh ? 1 : 0.15F);
    if (flock->form == FORM_TOWER) {
        Stack stack = stack_measure(&cast->room, flock, leader, seconds);
        stack_queue(&stack, loose, queuing ? count : 0);
        show_stack(cast, &stack, share);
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
    room_survey(&cast->room);
    show_sleepers(cast);
    show_flocks(cast);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        actor_move(cast->shown[i], &cast->room);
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
    if (!cast->actors || !cast->shown || !cast->sleepers || !room_init(&cast->room, world)) {
        return false;
    }
    cut(cast);
    return true;
}

void cast_free(Cast *cast) {
    SDL_free(cast->actors);
    SDL_free((void *)cast->shown);
    SDL_free(cast->sleepers);
    room_free(&cast->room);
}

void cast_tick(Cast *cast) {
    bool celebrating = cast->won_ticks > 0;
    if (celebrating && world_info(cast->world).status == STATUS_WON) {
        cast->tick++;
        homecoming_tick(cast);
        cast->won_ticks++;
    } else if (celebrating || happened(cast->world, EVENT_RETRIED)) {
        cut(cast);
    } else {
        cast->tick++;
        follow_world(cast);
        const Event *win = happened(cast->world, EVENT_WON);
        if (win) {
            cast->win = *win;
            cast->won_ticks = 1;
        }
    }
}

float cast_seconds(const Cast *cast, float blend) {
    return ((float)cast->tick - 1 + blend) / TICKS_PER_SECOND;
}
