#include "sim/hive/footsteps.h"
#include "sim/hive/flock.h"
#include "sim/hive/trail.h"

Footing footing_of(const World *world, const Body *body) {
    return (Footing){body->feet, body->grounded && terrain_is_safe_ground(world, body->feet)};
}

/* A wide form may stand on one thing while its middle is over another. */
static DeviceId platform_at(const World *world, Point feet) {
    return terrain_platform_under(world, feet, HEN_HULL);
}

static void walk(const World *world, Trail *trail, Point from, Point to) {
    trail_walk(trail, from.x, to);
    if (platform_at(world, to) != trail->platform) {
        trail_step_onto(trail, to, platform_at(world, to));
    }
    /* The last crumb may have lost its floor, and her followers need somewhere to stop. */
    if (!trail_on_ground(trail, trail->newest)) {
        trail_pin(trail, to, true);
    }
}

static void take_off(Trail *trail, const Flock *flock, Point feet) {
    /* A running jump is never taken for one on the spot: the pause would make the line stutter. */
    trail_take_off(trail, feet,
                   flock->form == FORM_LINE && abs(flock->body.velocity.x) < trail->stride / 2);
}

void footsteps_lay(World *world, const Flock *flock, Footing before, BodyStep step) {
    Trail *trail = flock_trail(world, flock);
    Footing now = footing_of(world, &flock->body);
    if (before.on_ground && now.on_ground && before.feet.y == now.feet.y) {
        walk(world, trail, before.feet, now.feet);
    } else {
        if (before.on_ground) {
            take_off(trail, flock, before.feet);
        }
        if (step.nudged) {
            trail_fly(trail, step.corner);
        }
        if (now.on_ground) {
            trail_land(trail, now.feet, platform_at(world, now.feet));
        } else if (!flock->body.grounded ||
                   !same_point(now.feet, trail_point(trail, trail->newest))) {
            trail_fly(trail, now.feet);
        }
    }
    if (now.on_ground && terrain_is_firm_ground(world, now.feet)) {
        trail->last_firm = world->totals->last_firm = now.feet;
    }
}
