#include "view/actors/cast.h"
#include "pecking/sim/surroundings.h"
#include "view/actors/formation.h"
#include "view/actors/homecoming.h"
#include "view/actors/roles.h"
#include "view/actors/seating.h"
#include "view/actors/stack.h"
#include "view/actors/wave.h"
#include "view/happenings.h"

/* No hen covers this in one tick by herself. */
static const float farthest_step = 10;

static Actor *show(Cast *cast, MemberId hen) {
    Actor *actor = &cast->actors[hen];
    if (actor->shown_on != cast->beat.number) {
        actor_observe(actor, cast->world, hen, cast->beat);
    }
    cast->shown[cast->shown_count++] = actor;
    return actor;
}

/* A hen in a foe's grip is inactive too, but it is he who shows her. */
static int32_t count_asleep(const World *world) {
    int32_t asleep = world_info(world).inactive;
    for (int32_t foe = 0; foe < world_foe_count(world); foe++) {
        asleep -= foe_info(world, foe).carried != NO_MEMBER;
    }
    return asleep;
}

static bool a_sleeper_has_left(const Cast *cast) {
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        if (member_info(cast->world, cast->sleepers[i].hen).pose != POSE_ASLEEP) {
            return true;
        }
    }
    return false;
}

static void show_sleepers(Cast *cast) {
    int32_t asleep = count_asleep(cast->world);
    if (asleep != cast->asleep || a_sleeper_has_left(cast)) {
        cast->asleep = asleep;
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

/* Which `share` of a flock is shown goes by id, so that the choice holds as the flock changes. */
static bool is_among(MemberId hen, float share) {
    return trait(hen, TRAIT_SHOWN) < share;
}

/* Lists the followers who are not in a form, and counts them. */
static int32_t show_loose(Cast *cast, const FlockInfo *flock, float share) {
    int32_t first = cast->shown_count;
    for (int32_t nth = flock->stacked; nth < flock->follower_count; nth++) {
        MemberId id = flock->followers[nth];
        if (is_among(id, share) && !is_in_form(member_info(cast->world, id).pose)) {
            Actor *hen = show(cast, id);
            hen->nth = nth;
            role_of_follower(hen, flock);
        }
    }
    return cast->shown_count - first;
}

/* Lists the others, and counts them. */
static int32_t show_formed(Cast *cast, const FlockInfo *flock, float share) {
    int32_t first = cast->shown_count;
    for (int32_t nth = 0; nth < flock->follower_count; nth++) {
        MemberId id = flock->followers[nth];
        if (is_among(id, share) && is_in_form(member_info(cast->world, id).pose)) {
            show(cast, id)->nth = nth;
        }
    }
    return cast->shown_count - first;
}

static void show_stack(Cast *cast, const Stack *stack, float share) {
    Actor **hens = &cast->shown[cast->shown_count];
    int32_t count = show_formed(cast, stack->flock, share);
    for (int32_t i = 0; i < count; i++) {
        stack_arrange(stack, hens[i]);
    }
    actors_sort(hens, count);
}

static void show_formation(Cast *cast, const FlockInfo *flock, float share, int32_t awaited) {
    const Formation *formation = formation_of(flock->form);
    Actor *leader = &cast->actors[flock->leader];
    Bearing last = leader->bearing;
    bearing_follow(&leader->bearing, &cast->room, flock, formation->box, cast->beat.ticks);
    if (formation->follow) {
        formation->follow(&leader->bearing, &cast->room, flock, leader->ride);
    }
    Layout before = {0};
    Layout now = {0};
    formation->lay_out(&before, leader->bearing.is_new ? &leader->bearing : &last);
    formation->lay_out(&now, &leader->bearing);

    int32_t first = cast->shown_count;
    int32_t count = show_formed(cast, flock, share);
    if (leader->bearing.is_new) {
        seating_clear(&cast->shown[first], count);
        leader->was_seated = leader->was_seated && now.leader.size == 0;
    }
    seating_arrange(&now, &cast->room, &cast->shown[first], count, awaited);
    seating_place_leader(&now, &cast->room, leader);
    props_add(&cast->props, &before, &now, &cast->shown[first], count, first);
}

static void show_followers(Cast *cast, const FlockInfo *flock, float share) {
    float seconds = cast_seconds(cast, 1);
    Actor *leader = &cast->actors[flock->leader];
    actor_observe(leader, cast->world, flock->leader, cast->beat);
    role_of_leader(leader, cast->world, flock);

    Actor **loose = &cast->shown[cast->shown_count];
    int32_t count = show_loose(cast, flock, share);
    bool queuing = flock->form == FORM_TOWER && flock->follower_count <= LONGEST_TIDY_LINE;
    float piled = queuing ? 0 : wave_arrange(loose, count, &cast->room, flock, seconds);
    bool among_them = flock->form == FORM_LINE && flock->grounded && !leader->was_seated &&
                      !actor_is_leaping(leader);
    float engulfed = among_them ? ramp(piled, 18, 44) : 0;
    leader->engulfed = mix(leader->engulfed, engulfed, leader->fresh ? 1 : 0.15F);
    if (flock->form == FORM_TOWER) {
        Stack stack = stack_measure(&cast->room, flock, leader, seconds);
        stack_queue(&stack, loose, queuing ? count : 0);
        show_stack(cast, &stack, share);
    }
    if (formation_of(flock->form)->lay_out) {
        show_formation(cast, flock, share, count);
    } else {
        leader->bearing.form = flock->form;
    }
}

/* A small flock is shown whole, however large the others are, and a form gets its fill. */
static float share_shown(const FlockInfo *flock, int32_t members) {
    float followers = fmaxf((float)flock->follower_count, 1);
    float share = fminf(MOST_SHOWN_IN_A_FLOCK / followers, MOST_FOLLOWERS_SHOWN / (float)members);
    if (formation_of(flock->form)->lay_out) {
        return fmaxf(share, 1.5F * MOST_SEATS / followers);
    }
    return flock->follower_count <= LONGEST_TIDY_LINE ? 1 : share;
}

static void show_flocks(Cast *cast) {
    WorldInfo info = world_info(cast->world);
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        FlockInfo flock = flock_info(cast->world, nth);
        show_followers(cast, &flock, share_shown(&flock, info.members_count));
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

/* The simulation moves these hens in one tick, further than they could run. */
static void notice_jumps(Cast *cast) {
    EventList events = world_events(cast->world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        if (event.kind == EVENT_HEN_WHISKED) {
            cast->actors[event.hen].shown_on = 0;
        }
    }
}

static void move(Cast *cast, Actor *hen) {
    /* A dropped hen is tossed from the end of the line, and back to it in a rewind. */
    bool tossed = hypotf(hen->anchor_step.x, hen->anchor_step.y) >
                  farthest_step * fabsf((float)cast->beat.ticks);
    if (tossed && hen->changed_sleep) {
        actor_leap(hen, &cast->room, hen->anchor, 1);
    }
    actor_move(hen, &cast->room);
}

static void begin_beat(Cast *cast, int32_t ticks) {
    cast->beat = (Beat){cast->beat.number + 1, ticks};
    cast->clock += ticks;
    cast->world_tick = world_info(cast->world).tick;
}

static void follow_world(Cast *cast) {
    cast->props.count = 0;
    notice_jumps(cast);
    cast->shown_count = 0;
    room_survey(&cast->room);
    show_sleepers(cast);
    show_flocks(cast);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        if (!cast->shown[i]->seated) {
            move(cast, cast->shown[i]);
        }
    }
}

/* Skipping a beat makes every hen appear afresh. */
static void cut(Cast *cast) {
    begin_beat(cast, 1);
    begin_beat(cast, 1);
    cast->asleep = -1;
    cast->won_ticks = 0;
    follow_world(cast);
}

bool cast_init(Cast *cast, const World *world) {
    size_t hens = (size_t)world_info(world).hens;
    *cast = (Cast){.world = world,
                   .actors = SDL_calloc(hens, sizeof(Actor)),
                   .shown = SDL_calloc(hens, sizeof(Actor *)),
                   .sleepers = SDL_calloc(hens, sizeof(Sleeper)),
                   .props = {SDL_calloc(MOST_PROPS, sizeof(ShownProp)), 0}};
    if (!cast->actors || !cast->shown || !cast->sleepers || !cast->props.items ||
        !room_init(&cast->room, world)) {
        return false;
    }
    cut(cast);
    return true;
}

void cast_free(Cast *cast) {
    SDL_free(cast->actors);
    SDL_free((void *)cast->shown);
    SDL_free(cast->sleepers);
    SDL_free(cast->props.items);
    room_free(&cast->room);
}

void cast_tick(Cast *cast) {
    bool celebrating = cast->won_ticks > 0;
    if (celebrating && world_info(cast->world).status == STATUS_WON) {
        begin_beat(cast, 1);
        homecoming_tick(cast);
        cast->won_ticks++;
    } else if (celebrating || happened(cast->world, EVENT_RETRIED)) {
        cut(cast);
    } else {
        begin_beat(cast, 1);
        follow_world(cast);
        const Event *win = happened(cast->world, EVENT_WON);
        if (win) {
            cast->win = *win;
            cast->won_ticks = 1;
        }
    }
}

void cast_rewound(Cast *cast) {
    if (cast->won_ticks > 0) {
        cut(cast);
    } else {
        begin_beat(cast, SDL_min(world_info(cast->world).tick - cast->world_tick, 0));
        follow_world(cast);
    }
}

float cast_seconds(const Cast *cast, float blend) {
    return ((float)cast->clock - (1 - blend) * (float)cast->beat.ticks) / TICKS_PER_SECOND;
}
