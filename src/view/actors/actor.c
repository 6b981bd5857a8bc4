/* Where a shown hen goes. limbs.c moves her body to match, and actor_look.c draws it. */
#include "view/actors/actor.h"
#include "view/actors/limbs.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"
#include <stdlib.h>

enum { STARTLE_HOP_TICKS = 18 };
static const float startle_hop_height = 13;
/* A little under the drawing's own, so that a line of hens is not a crush. */
static const float usual_size = 0.9F;
static const float farthest_above = 14 * TILE_UNITS;
static const float highest_leap = 44;
static const float farthest_tumble = 5 * TILE_UNITS;

static void notice_new_pose(Actor *actor, Pose was) {
    Pose pose = actor->info.pose;
    /* Her anchor leaps as she enters or leaves a tower, but she must not. */
    if (is_in_form(was) || is_in_form(pose)) {
        actor->offset.x -= actor->anchor_step.x;
    }
    if (actor->backward) {
        actor->startle_ticks = 0;
        return;
    }
    if (was == POSE_ASLEEP) {
        actor->startle_ticks = STARTLE_HOP_TICKS + actor->wake_delay;
    }
    if (pose == POSE_ASLEEP) {
        actor->startle_ticks = 0;
    }
    if (was == POSE_AIRBORNE && pose == POSE_GROUNDED) {
        float fall = actor->now.feet.y - actor->before.feet.y;
        actor->just_landed = fall > 1.5F;
        actor->now.squash = clamped(fall * 0.3F, 0, 1.4F);
        actor->squash_speed = 0;
    }
    if (was == POSE_HOPPING && !actor->was_seated) {
        actor->now.squash = 1.6F;
    }
}

/* Standing still on a floor that rises or sinks is no step of hers either. */
static void follow_anchor(Actor *actor, Vec2 anchor, Pose was, Beat beat) {
    Vec2 step = {anchor.x - actor->anchor.x, anchor.y - actor->anchor.y};
    bool on_floor = was == actor->info.pose && was != POSE_AIRBORNE;
    actor->ride = (Vec2){actor->fresh ? 0 : (float)(actor->info.carried * beat.ticks) / PIXEL,
                         on_floor ? step.y : 0};
    actor->anchor_step = (Vec2){step.x - actor->ride.x, step.y - actor->ride.y};
    actor->anchor = anchor;
    bool still = hypotf(actor->anchor_step.x, actor->anchor_step.y) < 0.05F;
    actor->rest = ease(actor->rest, still ? 1 : 0, 0.2F, still ? 0.035F : 0.1F);
}

void actor_observe(Actor *actor, const World *world, MemberId hen, Beat beat) {
    MemberInfo info = member_info(world, hen);
    Vec2 anchor = vec2_from_point(info.feet);
    bool fresh = actor->shown_on != beat.number - 1;
    if (fresh) {
        *actor = (Actor){.id = hen, .info = info, .anchor = anchor, .rest = 1, .seat = NO_SEAT};
    }
    Pose was = actor->info.pose;
    actor->info = info;
    actor->role = (Role){.mood = info.pose == POSE_ASLEEP ? MOOD_ASLEEP : MOOD_CALM};
    actor->shown_on = beat.number;
    actor->fresh = fresh;
    actor->just_landed = false;
    actor->just_sat = false;
    actor->changed_sleep = (was == POSE_ASLEEP) != (info.pose == POSE_ASLEEP);
    actor->was_seated = actor->seated;
    actor->seated = false;
    actor->backward = beat.ticks < 0;
    follow_anchor(actor, anchor, was, beat);
    if (info.pose != was) {
        notice_new_pose(actor, was);
    }
}

/* The simulation wakes a heap at once. Shown, each hen sleeps on until the ripple reaches her. */
static bool sleep_on(Actor *actor) {
    actor->startle_ticks -= actor->startle_ticks > 0;
    actor->just_woke = actor->startle_ticks == STARTLE_HOP_TICKS - 1;
    if (actor->startle_ticks >= STARTLE_HOP_TICKS) {
        actor->role.mood = MOOD_ASLEEP;
        actor->role.turn = actor->now.facing < 0 ? -1 : 1;
        actor->offset.x -= actor->anchor_step.x;
        actor->offset.y -= actor->anchor_step.y;
        return true;
    }
    if (actor->startle_ticks > 0) {
        actor->role.mood = MOOD_STARTLED;
        actor->role.flapping = true;
    }
    return false;
}

static void ease_offset(Actor *actor) {
    Vec2 goal = actor->role.offset;
    if (actor->fresh || actor->role.exact) {
        actor->offset = goal;
        return;
    }
    bool hurried = actor->role.hurried;
    if (!actor_is_leaping(actor)) {
        actor->offset.x =
            ease(actor->offset.x, goal.x, hurried ? 0.35F : 0.12F, hurried ? 5 : 2.4F);
    }
    actor->offset.y =
        ease(actor->offset.y, goal.y, hurried ? 0.35F : 0.25F, goal.y < actor->offset.y ? 3 : 4.5F);
}

void actor_leap(Actor *actor, const Room *room, Vec2 to, float turns) {
    Vec2 from = actor->now.feet;
    float distance = hypotf(to.x - from.x, to.y - from.y);
    float vigour = mix(0.7F, 1.2F, trait(actor->id, TRAIT_RHYTHM));
    Vec2 top = {mix(from.x, to.x, 0.5F), fminf(from.y, to.y)};
    float rise = room_overhead(room, top, vigour * fminf(6 + distance * 0.3F, highest_leap));
    /* A quarter of the drop is what makes the arc level at its upper end. */
    actor->leap = (Leap){from, fabsf(to.y - from.y) / 4 + rise * 0.7F, turns, 0,
                         actor->fresh ? 0 : (int32_t)((10 + 1.5F * sqrtf(distance)) * vigour)};
}

/* Makes the present the past, and puts her feet there, or as far as her leap has got. */
static void begin_step(Actor *actor, Vec2 feet) {
    /* Wrapped before both ticks share it, so that blending never runs the legs backward. */
    actor->now.step = actor->fresh ? trait(actor->id, TRAIT_RHYTHM) * FULL_TURN
                                   : fmodf(actor->now.step, FULL_TURN);
    actor->before = actor->now;
    actor->now.feet = feet;
    actor->now.spin = mix_angles(actor->now.spin, 0, 0.3F);
    Leap *leap = &actor->leap;
    if (actor_is_leaping(actor)) {
        leap->ticks = SDL_min(leap->ticks + (actor->backward ? 3 : 1), leap->length);
        leap->from = (Vec2){leap->from.x + actor->ride.x, leap->from.y + actor->ride.y};
        float progress = (float)leap->ticks / (float)leap->length;
        actor->now.feet = mix_places(leap->from, feet, progress);
        actor->now.feet.y -= arch(progress) * leap->height;
        actor->now.spin = leap->turns * FULL_TURN * ramp(progress, 0, 1);
    }
}

static void end_step(Actor *actor) {
    if (actor->fresh) {
        actor->before = actor->now;
    }
}

static void take_place(Actor *actor, Vec2 feet, float size, bool aloft, float duck) {
    begin_step(actor, feet);
    actor->now.size = size;
    limbs_follow_motion(actor, aloft, duck);
    end_step(actor);
}

/* Her anchor may drop off a ledge while she is still over it. Then she runs on to the edge. */
static void keep_out_of_walls(Actor *actor, const Room *room) {
    Vec2 feet = {actor->anchor.x + actor->offset.x, actor->anchor.y + actor->offset.y};
    bool continues = !actor->fresh && !actor_is_leaping(actor) && actor->offset.y <= 0 &&
                     actor->offset.y > -farthest_above;
    if (continues && room_is_clear(room, feet)) {
        return;
    }
    Vec2 level_with_last = {feet.x, actor->now.feet.y};
    if (continues && level_with_last.y < feet.y && room_is_clear(room, level_with_last)) {
        actor->offset.y = level_with_last.y - actor->anchor.y;
    } else {
        actor->offset = room_confine(room, actor->anchor, actor->offset);
    }
}

/* She falls out of a form, head over heels, to her place in the line. */
static void tumble(Actor *actor, const Room *room) {
    actor->seat = NO_SEAT;
    Leeway floor = room_on_floor(room, actor->anchor, farthest_tumble);
    float outward = (actor->now.feet.x - actor->anchor.x) * 1.3F;
    if (actor->now.size == 0) {
        /* Those who were hidden inside share one place, and would land in a clump. */
        outward = (2 * trait(scrambled(actor->id), TRAIT_SIDE) - 1) * farthest_tumble;
    }
    bool follows = actor->info.behaviour == BEHAVIOUR_FOLLOWER;
    actor->offset = (Vec2){follows ? clamped(outward, -floor.left, floor.right) : 0, 0};
    actor->now.tilt = remainderf(actor->now.tilt, FULL_TURN);
    actor_leap(actor, room, actor->anchor,
               follows && trait(actor->id, TRAIT_TEMPER) < 0.6F ? -1 : 0);
}

void actor_move(Actor *actor, const Room *room) {
    if (actor->was_seated) {
        tumble(actor, room);
    }
    float hop = 0;
    if (!sleep_on(actor)) {
        ease_offset(actor);
        hop = arch((float)actor->startle_ticks / STARTLE_HOP_TICKS) * startle_hop_height;
    }
    keep_out_of_walls(actor, room);
    Vec2 feet = {actor->anchor.x + actor->offset.x, actor->anchor.y + actor->offset.y};
    float headroom = room_overhead(room, feet, TILE_UNITS);
    actor->nudge = mix_places(actor->nudge, actor->role.nudge, actor->fresh ? 1 : 0.6F);
    feet.x += actor->nudge.x;
    feet.y += actor->nudge.y - fminf(hop, headroom);
    if (actor_is_leaping(actor)) {
        actor->role.mood = MOOD_STARTLED;
        actor->role.flapping = true;
    }
    Pose pose = actor->info.pose;
    bool aloft =
        actor->role.mood != MOOD_ASLEEP &&
        (pose == POSE_AIRBORNE || pose == POSE_HOPPING || hop > 0 || actor_is_leaping(actor));
    float size = usual_size + actor->role.growth * ramp(headroom, 2, 14);
    take_place(actor, feet, actor->fresh ? size : mix(actor->now.size, size, 0.3F), aloft,
               1 - ramp(headroom, 2, 7));
}

void actor_sit(Actor *actor, const Seat *seat) {
    bool was_leaping = actor_is_leaping(actor);
    Vec2 feet = {seat->centre.x, seat->centre.y + HEN_MIDDLE * seat->size};
    begin_step(actor, feet);
    actor->seated = true;
    actor->just_sat = was_leaping && !actor_is_leaping(actor);
    actor->offset = (Vec2){feet.x - actor->anchor.x, feet.y - actor->anchor.y};
    actor->role.mood = actor_is_leaping(actor) ? MOOD_GLAD : seat->mood;
    actor->order = seat->layer;
    limbs_settle_in(actor, seat);
    end_step(actor);
}

static int by_order(const void *first, const void *second) {
    const Actor *a = *(Actor *const *)first;
    const Actor *b = *(Actor *const *)second;
    return a->order != b->order ? (a->order > b->order) - (a->order < b->order) : a->id - b->id;
}

void actors_sort(Actor **hens, int32_t count) {
    qsort((void *)hens, (size_t)count, sizeof(Actor *), by_order);
}

void actor_fly_to(Actor *actor, Vec2 feet, float size) {
    take_place(actor, feet, size, fabsf(feet.y - actor->now.feet.y) > 0.2F, 0);
}
