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

/* More than this would only hide behind the others. */
enum { MOST_FOLLOWERS_SHOWN = 1500, MOST_IN_A_TOWER = 520 };
enum { MOST_IN_A_WAVE = 800, FEWEST_IN_A_WAVE = 50 };
static const float boundless = 1e6F;
/* How far a wave or a form reaches from its leader, and a pile from its cell. */
static const float flock_reach = 22 * TILE_UNITS;
static const float pile_reach = 8 * TILE_UNITS;

static Actor *observe(Cast *cast, MemberId hen) {
    Actor *actor = playbill_engage(&cast->playbill, hen);
    if (actor->shown_on != cast->beat.number) {
        actor_observe(actor, cast->world, hen, cast->beat);
        cast->engaged++;
    }
    return actor;
}

/* One place is kept for the firefly's leader. */
static bool has_room(const Cast *cast) {
    return cast->engaged < MOST_ACTORS - 1;
}

static Actor *show(Cast *cast, MemberId hen) {
    Actor *actor = observe(cast, hen);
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
        if (member_info(cast->world, cast->heaps->sleepers[i].hen).pose != POSE_ASLEEP) {
            return true;
        }
    }
    return false;
}

static void show_sleepers(Cast *cast) {
    int32_t asleep = count_asleep(cast->world);
    Box needed = box_grown(cast->stage, pile_reach);
    bool stale = !box_holds(cast->listed, needed) || cast->listed.w > 2 * needed.w;
    if (asleep != cast->asleep || (stale && asleep > 0) || a_sleeper_has_left(cast)) {
        cast->asleep = asleep;
        cast->listed = box_grown(needed, pile_reach);
        heaps_gather(cast->heaps, &cast->room, cast->listed);
        cast->sleeper_count = cast->heaps->sleeper_count;
    }
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        const Sleeper *sleeper = &cast->heaps->sleepers[i];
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
        if (is_among(id, share) && has_room(cast) &&
            !is_in_form(member_info(cast->world, id).pose)) {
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
        if (is_among(id, share) && has_room(cast) &&
            is_in_form(member_info(cast->world, id).pose)) {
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
    Actor *leader = observe(cast, flock->leader);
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
    Actor *leader = observe(cast, flock->leader);
    role_of_leader(leader, cast->world, flock);
    /* She must still be found when the view has widened for a flood, hers or not. */
    leader->role.growth +=
        flock->focus ? widening_for(floods_looming(cast->floods, leader->anchor)) - 1 : 0;

    Actor **loose = &cast->shown[cast->shown_count];
    int32_t count = show_loose(cast, flock, share);
    /* Those in front of a flood are as near as its nearest swell. */
    for (int32_t i = 0; i < count; i++) {
        loose[i]->role.growth =
            0.3F * ramp((float)flock->follower_count, FLOOD_IS_WHOLE, 4 * FLOOD_IS_WHOLE);
    }
    bool queuing = flock->form == FORM_TOWER && flock->follower_count <= LONGEST_TIDY_LINE;
    float piled = queuing ? 0 : wave_arrange(loose, count, &cast->room, flock, share, seconds);
    bool among_them = flock->form == FORM_LINE && flock->grounded && !leader->was_seated &&
                      !actor_is_leaping(leader);
    float engulfed = among_them ? ramp(piled, 18, 44) : 0;
    engulfed =
        fmaxf(engulfed,
              leader->was_seated ? 0 : ramp(floods_depth_at(cast->floods, leader->anchor), 10, 50));
    leader->engulfed = mix(leader->engulfed, engulfed, leader->fresh ? 1 : 0.15F);
    if (flock->form == FORM_TOWER) {
        Stack stack = stack_measure(&cast->room, flock, leader, seconds);
        stack_queue(&stack, loose, queuing ? count : 0);
        /* A flood stands in for a wave, but not for a tower. */
        bool flooded = floods_find(cast->floods, flock->leader);
        show_stack(cast, &stack,
                   flooded ? fmaxf(share, MOST_IN_A_TOWER / (float)flock->follower_count) : share);
    }
    if (formation_of(flock->form)->lay_out) {
        show_formation(cast, flock, share, count);
    } else {
        leader->bearing.form = flock->form;
    }
}

/* As a flood rises behind the wave, the wave dwindles to a vanguard. */
static float most_in_wave(const Cast *cast, const FlockInfo *flock) {
    const Flood *flood = floods_find(cast->floods, flock->leader);
    float outgrown = flood ? fmaxf(flood->hens / MOST_IN_A_WAVE, 1) : 1;
    return fmaxf(MOST_IN_A_WAVE / (outgrown * outgrown), FEWEST_IN_A_WAVE);
}

/* A small flock is shown whole, however large the others are, and a form gets its fill. */
static float share_shown(const Cast *cast, const FlockInfo *flock, float thinning) {
    float followers = fmaxf((float)flock->follower_count, 1);
    float share = fminf(most_in_wave(cast, flock) / followers, 1) * thinning;
    if (formation_of(flock->form)->lay_out) {
        return fmaxf(share, 1.5F * MOST_SEATS / followers);
    }
    return flock->follower_count <= LONGEST_TIDY_LINE ? 1 : share;
}

static bool is_on_stage(const Cast *cast, const FlockInfo *flock) {
    Vec2 feet = vec2_from_point(flock->feet);
    return flock->focus ||
           boxes_overlap(cast->stage, box_grown((Box){feet.x, feet.y, 0, 0}, flock_reach));
}

/* The share of each wave that is shown, when there are many. */
static float thinning_of(const Cast *cast, int32_t leaders) {
    float wanted = 1;
    for (int32_t nth = 0; nth < leaders; nth++) {
        FlockInfo flock = flock_info(cast->world, nth);
        wanted += is_on_stage(cast, &flock)
                      ? fminf((float)flock.follower_count, most_in_wave(cast, &flock))
                      : 0;
    }
    return fminf(MOST_FOLLOWERS_SHOWN / wanted, 1);
}

static void show_flocks(Cast *cast) {
    WorldInfo info = world_info(cast->world);
    float thinning = thinning_of(cast, info.leaders);
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        FlockInfo flock = flock_info(cast->world, nth);
        if (flock.focus || (has_room(cast) && is_on_stage(cast, &flock))) {
            show_followers(cast, &flock, share_shown(cast, &flock, thinning));
        }
    }
    cast->first_leader = cast->shown_count;
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        MemberId leader = flock_info(cast->world, nth).leader;
        if (leader != info.focus && cast_find(cast, leader)) {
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
        Actor *hen = playbill_find(&cast->playbill, event.hen);
        if (event.kind == EVENT_HEN_WHISKED && hen) {
            hen->shown_on = 0;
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

static void follow_world(Cast *cast, bool afresh) {
    playbill_clear_out(&cast->playbill, cast->beat);
    cast->engaged = 0;
    cast->props.count = 0;
    notice_jumps(cast);
    cast->shown_count = 0;
    room_survey(&cast->room);
    show_sleepers(cast);
    floods_follow(cast->floods, &cast->room, cast->heaps, cast->stage, cast->beat.ticks, afresh);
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
    follow_world(cast, true);
}

bool cast_init(Cast *cast, const World *world) {
    *cast = (Cast){.world = world,
                   .shown = (Actor **)SDL_calloc(MOST_ACTORS, sizeof(Actor *)),
                   .heaps = SDL_calloc(1, sizeof(Heaps)),
                   .floods = SDL_calloc(1, sizeof(Floods)),
                   .stage = box_grown((Box){0}, boundless),
                   .props = {SDL_calloc(MOST_PROPS, sizeof(ShownProp)), 0}};
    if (!playbill_init(&cast->playbill, world_info(world).hens) || !cast->shown || !cast->heaps ||
        !cast->floods || !cast->props.items || !room_init(&cast->room, world)) {
        return false;
    }
    cut(cast);
    return true;
}

void cast_free(Cast *cast) {
    playbill_free(&cast->playbill);
    SDL_free((void *)cast->shown);
    SDL_free(cast->heaps);
    SDL_free(cast->floods);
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
        follow_world(cast, false);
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
        follow_world(cast, false);
    }
}

void cast_cover(Cast *cast, Box box) {
    if (!box_holds(cast->stage, box) && cast->won_ticks == 0) {
        cast->stage = box_grown(box, TILE_UNITS);
        cut(cast);
    }
}

const Actor *cast_find(const Cast *cast, MemberId hen) {
    const Actor *actor = playbill_find(&cast->playbill, hen);
    return actor && (actor->shown_on == cast->beat.number || cast->won_ticks > 0) ? actor : NULL;
}

float cast_seconds(const Cast *cast, float blend) {
    return ((float)cast->clock - (1 - blend) * (float)cast->beat.ticks) / TICKS_PER_SECOND;
}
