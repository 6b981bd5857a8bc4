#include "view/actors/limbs.h"
#include "pecking/sim/tuning.h"

static const float run_speed = (float)RUN_SPEED / PIXEL;
static const float steepest_tilt = 0.35F;

/* How much of a new pose she takes on in one tick. */
static float share_for(const Actor *actor) {
    return actor->fresh ? 1 : 0.35F;
}

/* Over her floor, and as it was when time ran forward. */
static Vec2 speed_of(const Actor *actor) {
    Vec2 from = actor->fresh ? actor->now.feet : actor->before.feet;
    float way = actor->backward ? -0.4F : 1;
    return (Vec2){(actor->now.feet.x - from.x - actor->ride.x) * way,
                  (actor->now.feet.y - from.y - actor->ride.y) * way};
}

/* A spring, so that a landing wobbles out. */
static void settle_squash(Actor *actor, float goal) {
    actor->squash_speed = (actor->squash_speed + (goal - actor->now.squash) * 0.2F) * 0.68F;
    actor->now.squash = actor->fresh ? goal : actor->now.squash + actor->squash_speed;
}

void limbs_follow_motion(Actor *actor, bool aloft, float duck) {
    Vec2 speed = speed_of(actor);
    float share = share_for(actor);
    Stance *now = &actor->now;
    const Role *role = &actor->role;
    bool asleep = role->mood == MOOD_ASLEEP;
    bool borne = actor->offset.y < -3 || actor->info.pose == POSE_STACKED;
    float pace = aloft || asleep ? 0 : fminf(fabsf(speed.x) / run_speed * 1.4F, 1);
    float fall = aloft ? clamped(speed.y / 5, -1, 1) : 0;
    bool flapping = role->flapping || (aloft && (actor->info.flapping || fall > -0.2F));
    float facing = (float)(role->turn ? role->turn : actor->info.facing);
    float seated = asleep || (borne && !aloft && pace < 0.3F) ? 1 : duck * 0.7F;

    now->facing = actor->fresh ? facing : ease(now->facing, facing, 1, 0.45F);
    now->stride = mix(now->stride, pace, share);
    now->step += fminf(fabsf(speed.x) * 0.3F, 0.52F) * (actor->backward ? -1.5F : 1);
    now->tucked = mix(now->tucked, aloft && fall < 0.5F ? 1 : 0, share);
    now->wings = mix(now->wings, flapping && !asleep ? 1 : 0, share);
    now->shade = mix(now->shade, role->shade, share);
    now->dyed = mix(now->dyed, 0, share / 2);
    now->curled = mix(now->curled, 0, share);
    now->sitting = mix(now->sitting, seated, share);
    now->trailing = mix(now->trailing, fall - duck, share);
    now->tilt = mix(now->tilt, fall * steepest_tilt + role->tilt, share);
    settle_squash(actor, role->squash + duck * 0.8F - fabsf(fall) * (fall < 0 ? 0.9F : 0.4F));
}

void limbs_settle_in(Actor *actor, const Seat *seat) {
    Stance *now = &actor->now;
    bool leaping = actor_is_leaping(actor);
    float share = share_for(actor);
    /* What must fit her neighbours is exact from the moment that she lands. */
    float fit = leaping ? 1 / (float)(actor->leap.length - actor->leap.ticks + 1) : 1;
    float curled = leaping || seat->standing ? 0 : 1;

    now->facing = mix(now->facing, seat->facing, fit);
    now->tilt = mix_angles(now->tilt, seat->tilt, fit);
    now->size = mix(now->size, seat->size, seat->size > 0 ? fit : fit * fit);
    now->shade = mix(now->shade, seat->shade, fit);
    now->dyed = mix(now->dyed, (float)seat->dye.a / 255, fit);
    actor->dye = seat->dye.a ? seat->dye : actor->dye;
    now->curled = mix(now->curled, curled, share);
    now->sitting = mix(now->sitting, curled, share);
    now->wings = mix(now->wings, leaping ? 1 : seat->wings, share);
    now->tucked = mix(now->tucked, leaping ? 1 : 0, share);
    now->stride = mix(now->stride, seat->stride, share);
    now->step = mix_angles(now->step, seat->step, seat->stride > 0 ? 1 : 0);
    now->trailing = mix(now->trailing, 0, share);
    actor->squash_speed += actor->just_sat ? 0.9F : 0;
    settle_squash(actor, seat->squash);
}
