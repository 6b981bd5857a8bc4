#include "view/actors/flocks.h"
#include "view/actors/formation.h"
#include "view/actors/roles.h"
#include "view/actors/seating.h"
#include "view/actors/stack.h"
#include "view/actors/wave.h"

/* More than this would only hide behind the others. */
enum { MOST_FOLLOWERS_SHOWN = 1500, MOST_IN_A_TOWER = 520 };
enum { MOST_IN_A_WAVE = 800, FEWEST_IN_A_WAVE = 50 };
/* How far a wave or a form reaches from its leader. */
static const float flock_reach = 22 * TILE_UNITS;

/* Which `share` of a flock is shown goes by id, so that the choice holds as the flock changes. */
static bool is_among(MemberId hen, float share) {
    return trait(hen, TRAIT_SHOWN) < share;
}

/* Lists the followers who are not in a form, and counts them. */
static int32_t show_loose(Cast *cast, const FlockInfo *flock, float share) {
    int32_t first = cast->shown_count;
    for (int32_t nth = flock->stacked; nth < flock->follower_count; nth++) {
        MemberId id = flock->followers[nth];
        if (is_among(id, share) && cast_has_room(cast) &&
            !is_in_form(member_info(cast->world, id).pose)) {
            Actor *hen = cast_show(cast, id);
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
        if (is_among(id, share) && cast_has_room(cast) &&
            is_in_form(member_info(cast->world, id).pose)) {
            cast_show(cast, id)->nth = nth;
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
    Actor *leader = cast_observe(cast, flock->leader);
    Bearing last = leader->bearing;
    bearing_follow(&leader->bearing, &cast->room, flock, vec2_from_point(form_size(flock->form)),
                   cast->beat.ticks);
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

/* Sets how she stands out from the crowd, which is piled this high where she stands. */
static void single_out(const Cast *cast, Actor *leader, const FlockInfo *flock, float piled) {
    /* She must still be found when the view has widened for a flood, hers or not. */
    if (flock->focus) {
        leader->role.growth += widening_for(floods_looming(cast->floods, leader->anchor)) - 1;
    }
    bool among_them = flock->form == FORM_LINE && flock->grounded && !leader->was_seated &&
                      !actor_is_leaping(leader);
    float flooded = leader->was_seated ? 0 : floods_depth_at(cast->floods, leader->anchor);
    float engulfed = ramp(fmaxf(among_them ? piled : 0, flooded), 18, 44);
    leader->engulfed = mix(leader->engulfed, engulfed, leader->fresh ? 1 : 0.15F);
}

static void show_followers(Cast *cast, const FlockInfo *flock, float share) {
    float seconds = cast_seconds(cast, 1);
    Actor *leader = cast_observe(cast, flock->leader);
    role_of_leader(leader, cast->world, flock);

    Actor **loose = &cast->shown[cast->shown_count];
    int32_t count = show_loose(cast, flock, share);
    bool queuing = flock->form == FORM_TOWER && flock->follower_count <= LONGEST_TIDY_LINE;
    float piled = queuing ? 0 : wave_arrange(loose, count, &cast->room, flock, share, seconds);
    single_out(cast, leader, flock, piled);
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

void flocks_show(Cast *cast) {
    WorldInfo info = world_info(cast->world);
    float thinning = thinning_of(cast, info.leaders);
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        FlockInfo flock = flock_info(cast->world, nth);
        if (flock.focus || (cast_has_room(cast) && is_on_stage(cast, &flock))) {
            show_followers(cast, &flock, share_shown(cast, &flock, thinning));
        }
    }
    cast->first_leader = cast->shown_count;
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        MemberId leader = flock_info(cast->world, nth).leader;
        if (leader != info.focus && cast_find(cast, leader)) {
            cast_show(cast, leader);
        }
    }
    if (info.focus != NO_MEMBER) {
        cast_show(cast, info.focus);
    }
}
