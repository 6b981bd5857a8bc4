#include "sim/forms/bulk.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"

/* How far a careful walker must go this way for the hull to fit, or 0 if she cannot. */
static int32_t shuffle_for_room(const World *world, Point feet, Hull hull, int32_t direction) {
    Point at = feet;
    while (abs(at.x - feet.x) < hull.half_width &&
           terrain_allows_step(world, at, at.x + direction * PIXEL, 0)) {
        /* Onto a whole pixel, so that no opening that fits is missed. */
        at.x = (at.x + direction * PIXEL) / PIXEL * PIXEL;
        if (terrain_is_clear(world, at, hull)) {
            return at.x - feet.x;
        }
    }
    return 0;
}

bool bulk_start(World *world, Flock *flock, const FormRules *form) {
    Point feet = flock->body.feet;
    if (!terrain_is_clear(world, feet, form->hull)) {
        int32_t right = shuffle_for_room(world, feet, form->hull, 1);
        int32_t shuffle = right != 0 ? right : shuffle_for_room(world, feet, form->hull, -1);
        if (shuffle == 0) {
            return false;
        }
        flock->shape.shuffle = shuffle;
    }
    flock->body.velocity.x = 0;
    return true;
}

BodyStep bulk_build(World *world, Flock *flock) {
    Body *body = &flock->body;
    Shape *shape = &flock->shape;
    int32_t step = clamp(shape->shuffle, -RUN_SPEED, RUN_SPEED);
    if (step != 0 && terrain_allows_step(world, body->feet, body->feet.x + step, 0)) {
        body->feet.x += step;
    }
    shape->shuffle -= step;
    body_stand(body, world);
    shape->ending = shape->ending || !body->grounded;
    if (shape->shuffle == 0 && form_is_whole(world, flock)) {
        /* A door or a platform may have taken the room away since. */
        if (terrain_is_clear(world, body->feet, form_of(flock)->hull)) {
            form_complete(world, flock);
        } else {
            form_refuse(world, flock, 0);
            shape->ending = true;
        }
    }
    return (BodyStep){0};
}

void bulk_arrange(World *world, const Flock *flock, int32_t stacked) {
    const MemberId *line = line_members(world, flock);
    Point *feet = world->hens.feet;
    Point base = flock->body.feet;
    for (int32_t i = 0; i < stacked; i++) {
        feet[line[i]] = base;
    }
}

void bulk_release(World *world, Flock *flock, Cursor foot, int32_t stacked) {
    for (int32_t i = 0; i < stacked; i++) {
        rider_seat(world, line_members(world, flock)[i], flock->trail, foot);
    }
    /* Or they would go back to places in line on the far side of a lake. */
    flock_trail(world, flock)->gate = foot;
}
