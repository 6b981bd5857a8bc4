/* How a shown hen moves. actor_look.c turns that into a pose. */
#include "view/actors/actor.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"
#include <stdlib.h>

enum { STARTLE_HOP_TICKS = 18 };
static const float startle_hop_height = 13;
static const float run_speed = (float)RUN_SPEED / PIXEL;
/* A little under the drawing's own, so that a line of hens is not a crush. */
static const float usual_size = 0.9F;
static const float farthest_above = 14 * TILE_UNITS;
static const float steepest_tilt = 0.35F;

static void notice_new_pose(Actor *actor, Pose was) {
    Pose pose = actor->info.pose;
    /* Her anchor leaps as she enters or leaves a tower, but she must not. */
    if (is_in_tower(was) || is_in_tower(pose)) {
        actor->offset.x -= actor->anchor_step.x;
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
        actor->now.squash = within(fall * 0.3F, 0, 1.4F);
        actor->squash_speed = 0;
    }
    if (was == POSE_HOPPING) {
        actor->now.squash = 1.6F;
    }
}

void actor_observe(Actor *actor, const World *world, MemberId hen, int32_t tick) {
    MemberInfo info = member_info(world, hen);
    Vec2 anchor = vec2_from_point(info.feet);
    bool fresh = actor->shown_on != tick - 1;
    if (fresh) {
        *actor = (Actor){.id = hen, .info = info, .anchor = anchor, .rest = 1};
    }
    Pose was = actor->info.pose;
    actor->info = info;
    actor->anchor_step = (Vec2){anchor.x - actor->anchor.x, anchor.y - actor->anchor.y};
    actor->anchor = anchor;
    actor->role = (Role){.mood = info.pose == POSE_ASLEEP ? MOOD_ASLEEP : MOOD_CALM};
    actor->shown_on = tick;
    actor->fresh = fresh;
    actor->just_landed = false;
    bool still = actor->anchor_step.x == 0 && actor->anchor_step.y == 0;
    actor->rest = ease(actor->rest, still ? 1 : 0, 0.2F, still ? 0.035F : 0.1F);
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
    actor->offset.x = ease(actor->offset.x, goal.x, hurried ? 0.35F : 0.12F, hurried ? 5 : 2.4F);
    actor->offset.y =
        ease(actor->offset.y, goal.y, hurried ? 0.35F : 0.25F, goal.y < actor->offset.y ? 3 : 4.5F);
}

/* A spring, so that a landing wobbles out. */
static void settle_squash(Actor *actor, float goal) {
    actor->squash_speed = (actor->squash_speed + (goal - actor->now.squash) * 0.2F) * 0.68F;
    actor->now.squash = actor->fresh ? goal : actor->now.squash + actor->squash_speed;
}

/* `share` of 1 takes the pose at once. */
static void move_limbs(Actor *actor, Vec2 speed, bool aloft, float duck, float share) {
    Stance *now = &actor->now;
    const Role *role = &actor->role;
    bool asleep = role->mood == MOOD_ASLEEP;
    bool carried = actor->offset.y < -3 || actor->info.pose == POSE_STACKED;
    float pace = aloft || asleep ? 0 : fminf(fabsf(speed.x) / run_speed * 1.4F, 1);
    float fall = aloft ? within(speed.y / 5, -1, 1) : 0;
    bool flapping = role->flapping || (aloft && (actor->info.flapping || fall > -0.2F));
    float facing = (float)(role->turn ? role->turn : actor->info.facing);
    float seated = asleep || (carried && !aloft && pace < 0.3F) ? 1 : duck * 0.7F;

    now->facing = actor->fresh ? facing : ease(now->facing, facing, 1, 0.45F);
    now->stride = mix(now->stride, pace, share);
    now->step += fminf(fabsf(speed.x) * 0.3F, 0.52F);
    now->tucked = mix(now->tucked, aloft && fall < 0.5F ? 1 : 0, share);
    now->wings = mix(now->wings, flapping && !asleep ? 1 : 0, share);
    now->shade = mix(now->shade, role->shade, share);
    now->sitting = mix(now->sitting, seated, share);
    now->trailing = mix(now->trailing, fall - duck, share);
    now->tilt = mix(now->tilt, fall * steepest_tilt + role->tilt, share);
    settle_squash(actor, role->squash + duck * 0.8F - fabsf(fall) * (fall < 0 ? 0.9F : 0.4F));
}

static void take_place(Actor *actor, Vec2 feet, float size, bool aloft, float duck) {
    /* Wrapped before both ticks share it, so that blending never runs the legs backward. */
    actor->now.step = actor->fresh ? trait(actor->id, TRAIT_RHYTHM) * FULL_TURN
                                   : fmodf(actor->now.step, FULL_TURN);
    actor->before = actor->now;
    Vec2 from = actor->fresh ? feet : actor->before.feet;
    actor->now.feet = feet;
    actor->now.size = size;
    move_limbs(actor, (Vec2){feet.x - from.x, feet.y - from.y}, aloft, duck,
               actor->fresh ? 1 : 0.35F);
    if (actor->fresh) {
        actor->before = actor->now;
    }
}

/* Her anchor may drop off a ledge while she is still over it. Then she runs on to the edge. */
static void keep_out_of_walls(Actor *actor, const Room *room) {
    Vec2 feet = {actor->anchor.x + actor->offset.x, actor->anchor.y + actor->offset.y};
    bool continues = !actor->fresh && actor->offset.y <= 0 && actor->offset.y > -farthest_above;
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

void actor_move(Actor *actor, const Room *room) {
    float hop = 0;
    if (!sleep_on(actor)) {
        ease_offset(actor);
        hop = arch((float)actor->startle_ticks / STARTLE_HOP_TICKS) * startle_hop_height;
    }
    keep_out_of_walls(actor, room);
    Vec2 feet = {actor->anchor.x + actor->offset.x, actor->anchor.y + actor->offset.y};
    float headroom = room_overhead(room, feet, TILE_UNITS);
    feet.y -= fminf(hop, headroom);
    Pose pose = actor->info.pose;
    bool aloft = actor->role.mood != MOOD_ASLEEP &&
                 (pose == POSE_AIRBORNE || pose == POSE_HOPPING || hop > 0);
    float size = usual_size + actor->role.growth * ramp(headroom, 2, 14);
    take_place(actor, feet, actor->fresh ? size : mix(actor->now.size, size, 0.3F), aloft,
               1 - ramp(headroom, 2, 7));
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
