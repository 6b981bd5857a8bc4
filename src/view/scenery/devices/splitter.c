/* A burrow under a fork sign, a hatch where it comes out, and a trail from one to the other. */
#include "view/scenery/devices/painters.h"

enum { HATCH_OPEN_TICKS = 120 };
static const float hinge_offset = 8.2F;
static const float stride = 9, walking_height = 9, burrow_radius = 14;

void paint_burrows(const DeviceArt *art, const DeviceLook *look) {
    canvas_draw(art->canvas, art->burrow, placed_at(look->at));

    Vec2 exit = vec2_from_point(look->info.exit);
    if (exit.x == look->at.x && exit.y == look->at.y) {
        return;
    }
    float used = stamp_progress(look->struck, look->ticks, HATCH_OPEN_TICKS);
    float open = ramp(used, 0, 0.08F) - ramp(used, 0.8F, 1);
    Placement hatch = placed_at(shifted(exit, -hinge_offset, 0));
    hatch.scale.x = cosf(open * 0.36F * FULL_TURN);
    canvas_draw(art->canvas, art->burrow, placed_at(exit));
    canvas_draw(art->canvas, art->hatch, hatch);
}

/* A brighter stretch runs along it toward the hatch. */
void paint_trail(const DeviceArt *art, const DeviceLook *look) {
    Vec2 from = shifted(look->at, 0, -walking_height);
    Vec2 to = shifted(vec2_from_point(look->info.exit), 0, -walking_height);
    Way way = way_between(art->canvas, from, to, stride);
    for (int32_t i = way.first; i <= way.last; i++) {
        float along = ((float)i + 0.5F) * stride;
        if (along < burrow_radius || along > way.length - burrow_radius) {
            continue;
        }
        Placement mark = turned_at(way_place(&way, along), way.angle);
        float freshness = 1 - fraction(look->seconds * 0.8F - (float)i / 8);
        mark.tint = colour_faded(COLOUR_WHITE, mix(0.5F, 1, freshness));
        canvas_draw(art->canvas, art->chevron, mark);
    }
    canvas_draw(art->canvas, art->fork, placed_at(look->at));
}
