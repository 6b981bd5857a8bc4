/* Each box is a dynamic body of Chipmunk2D, set up for speed: one solver iteration, a spatial hash,
 * no rotation, and the ground as a few large shapes. */
#include "chase.h"
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdlib.h>

enum { GROUND = 1 << 0, BOXES = 1 << 1 };

typedef struct {
    cpSpace *space;
    cpShape *ground[SLAB_COUNT];
    int32_t count;
    cpShape *boxes[];
} Crowd;

typedef struct {
    bool is_on_floor, is_at_wall;
} Touch;

static void feel(cpBody *body, cpArbiter *contact, void *found) {
    (void)body;
    const double squarely = 0.7;
    cpVect toward = cpArbiterGetNormal(contact);
    Touch *touch = found;
    touch->is_on_floor = touch->is_on_floor || toward.y > squarely;
    touch->is_at_wall = touch->is_at_wall || fabs(toward.x) > squarely;
}

static Wish chasing(cpVect lead, Touch touch) {
    return (Wish){(lead.x > NEAR_ENOUGH) - (lead.x < -NEAR_ENOUGH),
                  touch.is_at_wall || -lead.y > TOO_LOW};
}

/* By force, which the solver gets to answer. A speed that is set takes effect before it runs. */
static void drive(cpBody *body, int32_t heading, bool leaps) {
    cpVect speed = cpBodyGetVelocity(body);
    if (leaps) {
        speed.y = -LEAP;
        cpBodySetVelocity(body, speed);
    }
    cpVect wanted = {heading * PACE, cpfmin(speed.y + 1.0 / TICKS_TO_GAIN_ONE, FASTEST_FALL)};
    cpBodySetForce(body, cpvsub(wanted, speed));
}

static void step(void *state, int32_t tick) {
    Crowd *crowd = state;
    cpVect ahead = cpvzero;
    for (int32_t i = 0; i < crowd->count; i++) {
        cpBody *body = cpShapeGetBody(crowd->boxes[i]);
        cpVect at = cpBodyGetPosition(body);
        Touch touch = {0};
        cpBodyEachArbiter(body, feel, &touch);
        Wish wish =
            i == 0 ? chase_first_wish(tick, touch.is_at_wall) : chasing(cpvsub(ahead, at), touch);
        drive(body, wish.heading, wish.leaps && touch.is_on_floor);
        ahead = at;
    }
    cpSpaceStep(crowd->space, 1);
}

static cpShape *add_shape(cpSpace *space, cpShape *shape, cpBitmask is, cpBitmask meets) {
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, is, meets));
    return cpSpaceAddShape(space, shape);
}

static cpShape *add_slab(cpSpace *space, Slab slab) {
    cpBB bounds = {slab.left * CELL, slab.top * CELL, (slab.left + slab.width) * CELL,
                   (slab.top + slab.height) * CELL};
    return add_shape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), bounds, 0), GROUND, BOXES);
}

static cpShape *add_box(cpSpace *space, Spot start) {
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cpv(start.x, start.y));
    return add_shape(space, cpBoxShapeNew(body, BOX_WIDTH, BOX_HEIGHT, 0), BOXES, GROUND);
}

static void *create(int32_t count) {
    Crowd *crowd = malloc(sizeof *crowd + (size_t)count * sizeof(cpShape *));
    if (!crowd) {
        return NULL;
    }
    crowd->count = count;
    cpSpace *space = crowd->space = cpSpaceNew();
    cpSpaceSetIterations(space, 1);
    cpSpaceSetCollisionBias(space, 0.2); /* the default is for steps in seconds */
    cpSpaceUseSpatialHash(space, 2 * CELL, 2 * count + 1000);
    Slab slabs[SLAB_COUNT];
    chase_slabs(slabs);
    for (int32_t i = 0; i < SLAB_COUNT; i++) {
        crowd->ground[i] = add_slab(space, slabs[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        crowd->boxes[i] = add_box(space, chase_start(i));
    }
    return crowd;
}

static Spot spot(const void *state, int32_t nth) {
    cpVect at = cpBodyGetPosition(cpShapeGetBody(((const Crowd *)state)->boxes[nth]));
    return (Spot){at.x, at.y};
}

static void destroy(void *state) {
    Crowd *crowd = state;
    cpSpaceFree(crowd->space);
    for (int32_t i = 0; i < crowd->count; i++) {
        cpBody *body = cpShapeGetBody(crowd->boxes[i]);
        cpShapeFree(crowd->boxes[i]);
        cpBodyFree(body);
    }
    for (int32_t i = 0; i < SLAB_COUNT; i++) {
        cpShapeFree(crowd->ground[i]);
    }
    free(crowd);
}

const Peer chipmunk_peer = {"chipmunk", create, step, spot, destroy};
