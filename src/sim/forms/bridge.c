/* The Bridge. Hens hop in at the leader's feet and are passed out along it, so the first in line is
 * its tip. It is a floor to its own leader alone, and reels in once she is across. */
#include "sim/forms/bridge.h"
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"

enum { PROBE = 2 * PIXEL, GRIP = TILE / 2 /* how far it reaches onto the far bank */ };

static bool is_bank(const World *world, const Span *span, int32_t distance) {
    Point at = span_point(span, distance);
    return terrain_has_floor(world, at, (Hull){1, HEN_HEIGHT, HAZARD_NONE}) &&
           terrain_has_room(world, at, 0);
}

/* The distance to an edge just ahead, or -1. */
static int32_t find_edge(const World *world, const Span *span) {
    for (int32_t distance = 0; distance <= BRIDGE_EDGE_SEARCH; distance += PROBE) {
        if (!terrain_has_room(world, span_point(span, distance), 0)) {
            break;
        }
        if (!is_bank(world, span, distance)) {
            return distance;
        }
    }
    return -1;
}

/* How far it can go before a wall or a hazard. */
static int32_t clear_reach(const World *world, const Span *span, int32_t limit) {
    int32_t reach = 0;
    while (reach < limit &&
           terrain_has_room(world, span_point(span, least(reach + PROBE, limit)), 0)) {
        reach = least(reach + PROBE, limit);
    }
    return reach;
}

/* How far it needs to go: onto the first bank after a gap. */
static int32_t useful_reach(const World *world, const Span *span, int32_t limit) {
    bool over_gap = false;
    for (int32_t distance = span->root; distance < limit; distance += PROBE) {
        if (!is_bank(world, span, distance)) {
            over_gap = true;
        } else if (over_gap) {
            return least(distance + GRIP, limit);
        }
    }
    return limit;
}

static bool bridge_start(World *world, Flock *flock) {
    Span span = {
        .anchor = flock->body.feet,
        .direction = member_facing(world, flock->leader),
        .platform = flock->body.platform,
    };
    int32_t edge = find_edge(world, &span);
    /* It is no taller than a hen, but with nothing to cross a tunnel is no place for it. */
    if (edge < 0 && (!terrain_has_room(world, span.anchor, TOWER_ROW_HEIGHT) ||
                     clear_reach(world, &span, TILE) < TILE)) {
        return false;
    }
    span.root = most(edge, 0);
    flock->shape.span = span;
    flock->body.velocity.x = 0;
    return true;
}

static int32_t distance_along(const Span *span, Point feet) {
    return (feet.x - span->anchor.x) * span->direction;
}

/* False if its platform has taken it into something, or its floor has gone. */
static bool holds_fast(const World *world, const Flock *flock) {
    const Span *span = &flock->shape.span;
    return flock->body.feet.y == span->anchor.y &&
           terrain_has_floor(world, span->anchor, HEN_HULL) &&
           terrain_has_room(world, span->anchor, 0) &&
           clear_reach(world, span, span->tip) >= span->tip - BRIDGE_REACH_SPEED;
}

/* True once it has reached as far as it will. */
static bool reach_out(const World *world, Flock *flock) {
    Span *span = &flock->shape.span;
    int32_t hens = least(gather_stacked(world, flock), BRIDGE_MAX_SPAN / BRIDGE_PER_HEN);
    int32_t clear = clear_reach(world, span, span->root + hens * BRIDGE_PER_HEN);
    int32_t wanted = useful_reach(world, span, clear);
    wanted = least(most(wanted, distance_along(span, flock->body.feet)), clear);
    span->tip = approach(span->tip, wanted, BRIDGE_REACH_SPEED);
    return span->tip == wanted;
}

static void cross(World *world, Flock *flock) {
    Body *body = &flock->body;
    const Span *span = &flock->shape.span;
    body_steer(body, world, flock->intent.direction, RUNNING_PACE);
    int32_t wanted = distance_along(span, body->feet) + body->velocity.x * span->direction;
    int32_t distance = clamp(wanted, 0, span->tip);
    body->feet.x = terrain_move_across(world, body->feet, HEN_HULL,
                                       span_point(span, distance).x - body->feet.x);
    if (wanted >= span->tip && terrain_is_safe_ground(world, body->feet)) {
        flock->shape.ending = true;
        emit(world, EVENT_BRIDGE_CROSSED, flock->leader, body->feet, 0);
    } else if (distance != wanted) {
        body->velocity.x = 0;
    }
}

static BodyStep bridge_move(World *world, Flock *flock) {
    Span *span = &flock->shape.span;
    span->anchor = moved_by(span->anchor, world->devices[span->platform].moved);
    if (!holds_fast(world, flock)) {
        flock->shape.ending = true;
        return (BodyStep){0};
    }
    if (reach_out(world, flock) && form_is_whole(world, flock)) {
        form_complete(world, flock);
    }
    if (flock->shape.built) {
        cross(world, flock);
    }
    return (BodyStep){0};
}

static void bridge_arrange(World *world, const Flock *flock, int32_t stacked) {
    const Span *span = &flock->shape.span;
    const MemberId *line = line_members(world, flock);
    int32_t root = least(span->root, span->tip);
    for (int32_t i = 0; i < stacked; i++) {
        Point *feet = &world->hens.feet[line[i]];
        int32_t place = root + scaled(span->tip - root, 2 * (stacked - i) - 1, 2 * stacked);
        int32_t now = distance_along(span, moved_by(*feet, world->devices[span->platform].moved));
        *feet = span_point(span, clamp(approach(now, place, BRIDGE_REACH_SPEED), 0, span->tip));
    }
}

/* They fly to where the leader is, nearest first. */
static void bridge_release(World *world, Flock *flock, Cursor foot, int32_t stacked) {
    for (int32_t i = 0; i < stacked; i++) {
        rider_board(world, line_members(world, flock)[i], flock->trail, foot);
    }
    flock_trail(world, flock)->gate = foot;
}

static Cells bridge_cells(const Flock *flock) {
    const Span *span = &flock->shape.span;
    Hull whole = {span->tip / 2 + HEN_HALF_WIDTH + 1, HEN_HEIGHT, HAZARD_NONE};
    return terrain_cells(span_point(span, span->tip / 2), whole);
}

/* It rests on the ground where it was made, wherever its leader has got to. */
static Point bridge_footing(const Flock *flock) {
    return flock->shape.span.anchor;
}

const FormRules bridge_form = {
    .name = "bridge",
    .button = BUTTON_BRIDGE,
    .followers = BRIDGE_FOLLOWERS,
    .all_hops_ticks = FORM_ALL_HOPS_TICKS,
    .hull = {HEN_HALF_WIDTH, HEN_HEIGHT, HAZARD_NONE},
    .braking = RUN_ACCELERATION,
    .fox = REACTION_HUNTS,
    .hawk = REACTION_WATCHES,
    .is_leapt_from = true,
    .collects = true,
    .start = bridge_start,
    .move = bridge_move,
    .arrange = bridge_arrange,
    .release = bridge_release,
    .cells = bridge_cells,
    .footing = bridge_footing,
};
