/* The view's measures: floats, in units. A tile is 16 units, and the plain view 640 by 360. */
#pragma once
#include "pecking/sim/units.h"

#define TILE_UNITS 16.0F
#define VIEW_WIDTH 640.0F
#define VIEW_HEIGHT 360.0F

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
