#include "view/camera/subject.h"
#include "pecking/sim/tuning.h"
#include "view/actors/flood/stature.h"
#include <stdlib.h>

/* The room kept around a leader's feet. Above her are the firefly and the HUD. */
static const float room_beside = 6 * TILE_UNITS;
static const float room_above = 4.5F * TILE_UNITS;
static const float room_below = 2.5F * TILE_UNITS;
static const float room_for_company = TILE_UNITS;
static const float room_for_bank = 3 * TILE_UNITS;
static const float deepest_peek = 11 * TILE_UNITS;
static const float under_kite = 7 * TILE_UNITS;
/* At full charge it leans this share of the way to the target, and never faster than this. */
static const float lean_share = 0.5F;
static const float lean_speed = 0.7F;

static const struct {
    float height; /* as it is drawn, over its base */
    float span, lead;
} shots[] = {
    [FORM_LINE] = {0, 0, 44},
    [FORM_TOWER] = {0, 0, 44},
    [FORM_BRIDGE] = {0, 0, 44},
    /* It needs 5 tiles to stop, so it is shown more of the road. */
    [FORM_BALL] = {(float)BALL_SIZE / PIXEL, 1.05F, 104},
    [FORM_KITE] = {2.5F * KITE_SIZE / PIXEL, 1.15F, 128},
    /* No wider than she needs, or she would look small. */
    [FORM_GIANT] = {1.2F * GIANT_HEIGHT / PIXEL, 0.95F, 64},
};
_Static_assert(sizeof shots / sizeof *shots == FORM_COUNT, "every form has a shot");

Point foothold_of(const FlockInfo *flock) {
    return flock->form == FORM_BRIDGE ? flock->feet : flock->base;
}

float floor_below(const World *world, Point feet, float reach) {
    float limit = vec2_from_point(feet).y + reach;
    for (int32_t row = cell_of(feet.y); (float)row * TILE_UNITS < limit; row++) {
        Tile tile = world_tile(world, cell_of(feet.x), row);
        if (tile != TILE_AIR && tile != TILE_CORN && row * TILE >= feet.y) {
            return (float)row * TILE_UNITS;
        }
    }
    return limit;
}

Edges edges_joined(Edges a, Edges b) {
    return (Edges){fminf(a.left, b.left), fminf(a.top, b.top), fmaxf(a.right, b.right),
                   fmaxf(a.bottom, b.bottom)};
}

static Edges room_for_end(Point end) {
    Vec2 at = vec2_from_point(end);
    return (Edges){at.x - room_for_bank, at.y, at.x + room_for_bank, at.y + room_below};
}

static Edges room_for(const World *world, const FlockInfo *flock, float lag_ticks) {
    Vec2 feet = vec2_from_point(flock->feet);
    Point footing = foothold_of(flock);
    float top = fminf(feet.y, vec2_from_point(footing).y - shots[flock->form].height);
    /* On a tower, the jump off its top is already in view. */
    float above = room_above + (flock->form == FORM_TOWER ? JUMP_HEIGHT / 2 : 0);
    /* The view trails its goal, so the goal holds the place that she will have fallen to. */
    float fall = flock->grounded ? 0 : fmaxf((float)flock->velocity.y / PIXEL, 0) * lag_ticks;
    Edges room = {feet.x - room_beside, top - above, feet.x + room_beside,
                  floor_below(world, footing, fall) + room_below};
    if (flock->form == FORM_BRIDGE) {
        room =
            edges_joined(room, edges_joined(room_for_end(flock->root), room_for_end(flock->tip)));
    }
    return room;
}

/* Leaders beyond the usual leash are left out: a level may keep them awake at any distance. */
Edges must_see(const World *world, const FlockInfo *focus, float lag_ticks) {
    Edges all = room_for(world, focus, lag_ticks);
    int32_t leaders = world_info(world).leaders;
    for (int32_t nth = 0; leaders > 1 && nth < leaders; nth++) {
        FlockInfo flock = flock_info(world, nth);
        if (abs(flock.feet.x - focus->feet.x) <= LOST_ACROSS + 2 * TILE &&
            abs(flock.feet.y - focus->feet.y) <= LOST_UP_OR_DOWN + 3 * TILE) {
            Edges room = room_for(world, &flock, lag_ticks);
            /* The view is tight here, so it holds her jumps in advance and need not bob. */
            float floor = floor_below(world, flock.feet, JUMP_HEIGHT);
            room.top = fminf(room.top, floor - JUMP_HEIGHT - room_above) - room_for_company;
            room.bottom += room_for_company;
            all = edges_joined(all, room);
        }
    }
    return all;
}

/* Close on a few hens, wider once the tail is at full length, and wider again for a wave and with
 * each doubling of a flood. */
static float span_for(float followers) {
    float doublings = log2f(followers + 1);
    return (0.76F + 0.12F * ramp(doublings, 2, 4.5F) + 0.34F * ramp(doublings, 5, 11)) *
           widening_for(followers);
}

float least_span(const FlockInfo *flock) {
    return fmaxf(span_for((float)flock->follower_count), shots[flock->form].span);
}

float span_for_looming(float hens) {
    return span_for(hens * ramp(hens, FLOOD_BEGINS, 2 * FLOOD_IS_WHOLE));
}

float furthest_lead(const FlockInfo *flock) {
    return shots[flock->form].lead;
}

/* The plain framing suits a flood until it outgrows a wave. */
static float excess_height(float hens) {
    return fmaxf(stature_of(hens).height - stature_of(FLOOD_IS_WHOLE).height, 0);
}

float lift_for_flood(float hens) {
    return -0.3F * excess_height(hens);
}

Vec2 room_for_flood(const FlockInfo *flock, float heading) {
    float hens = (float)flock->follower_count;
    return (Vec2){-0.55F * heading * excess_height(hens), lift_for_flood(hens)};
}

Footing footing_at(const FlockInfo *flock) {
    float feet = vec2_from_point(foothold_of(flock)).y;
    return (Footing){feet, feet};
}

void footing_follow(Footing *footing, const World *world, const FlockInfo *flock) {
    float feet = vec2_from_point(foothold_of(flock)).y;
    if (flock->form == FORM_KITE && !flock->grounded) {
        *footing = (Footing){feet, flock->lifted ? feet : feet + under_kite};
        return;
    }
    footing->stood = flock->grounded ? feet : fminf(footing->stood, feet + JUMP_HEIGHT);
    /* The deeper a fall, the further down it peeks, so a hop to a lower ledge is no plunge. */
    float fallen = feet - footing->stood;
    footing->ground = fallen > 0
                          ? floor_below(world, flock->feet, fminf(fallen * 1.2F, deepest_peek))
                          : footing->stood;
}

Vec2 leaning(Vec2 lean, Point feet, Point target, int32_t charge) {
    Vec2 way = vec2_from_point((Point){target.x - feet.x, target.y - feet.y});
    Vec2 goal = mix_places((Vec2){0, 0}, way, lean_share * (float)charge / FACTOR_ONE);
    return (Vec2){ease(lean.x, goal.x, 1, lean_speed), ease(lean.y, goal.y, 1, lean_speed)};
}
