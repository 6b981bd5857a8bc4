/* The view's measures: floats, in units. A tile is 16 units, and the plain view 640 by 360. */
#pragma once
#include "pecking/sim/units.h"
#include <stdbool.h>

#define TILE_UNITS 16.0F
#define VIEW_WIDTH 640.0F
#define VIEW_HEIGHT 360.0F
#define FULL_TURN 6.2831853F

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, w, h;
} Box;

/* What the camera shows. At zoom 1 a world unit is a screen unit; at 0.5 twice as much fits. */
typedef struct {
    Vec2 centre;
    float zoom;
} Viewpoint;

static inline Vec2 vec2_from_point(Point point) {
    return (Vec2){(float)point.x / PIXEL, (float)point.y / PIXEL};
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool box_holds_place(Box box, Vec2 place) {
    return boxes_overlap(box, (Box){place.x, place.y, 0, 0});
}

static inline bool box_holds(Box outer, Box inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline Box box_grown(Box box, float margin) {
    return (Box){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

/* The part of the world that a screen of this size shows. */
static inline Box seen_from(Viewpoint viewpoint, Vec2 screen_size) {
    Vec2 size = {screen_size.x / viewpoint.zoom, screen_size.y / viewpoint.zoom};
    return (Box){viewpoint.centre.x - size.x / 2, viewpoint.centre.y - size.y / 2, size.x, size.y};
}

/* Where a place in the world is on a screen of this size. */
static inline Vec2 on_screen_from(Viewpoint viewpoint, Vec2 screen_size, Vec2 place) {
    return (Vec2){(place.x - viewpoint.centre.x) * viewpoint.zoom + screen_size.x / 2,
                  (place.y - viewpoint.centre.y) * viewpoint.zoom + screen_size.y / 2};
}
