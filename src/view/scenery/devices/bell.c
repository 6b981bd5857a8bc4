/* A bell under a little roof, and the tag on the heap that it wakes. */
#include "view/scenery/devices/painters.h"

enum { RING_TICKS = 110, PEALS = 4 };
static const float beam_height = 28, badge_height = 36;

static float swing_of(const DeviceLook *look, float lag) {
    float rung = stamp_progress(look->struck, look->ticks, RING_TICKS);
    float ringing = (1 - rung) * (1 - rung) * sinf(rung * PEALS * FULL_TURN - lag);
    return 0.85F * ringing + 0.04F * sinf(look->seconds * 1.9F - lag);
}

static void draw_peals(const DeviceArt *art, const DeviceLook *look, Vec2 beam) {
    float rung = stamp_progress(look->struck, look->ticks, RING_TICKS);
    float spread = fraction(rung * PEALS);
    for (int side = -1; side <= 1; side += 2) {
        float size = mix(0.7F, 1.3F, spread);
        canvas_draw(art->canvas, art->peal,
                    (Placement){shifted(beam, (float)side * mix(12, 24, spread), 9),
                                {(float)side * size, size},
                                0,
                                colour_faded(COLOUR_WHITE, arch(spread) * 2 * (1 - rung))});
    }
}

void paint_bell(const DeviceArt *art, const DeviceLook *look) {
    Vec2 beam = shifted(look->at, 0, -beam_height);
    canvas_draw(art->canvas, art->bell_frame, placed_at(look->at));
    canvas_draw(art->canvas, art->clapper, turned_at(beam, swing_of(look, 0.7F)));
    canvas_draw(art->canvas, art->bell, turned_at(beam, swing_of(look, 0)));
    canvas_draw(art->canvas, art->bell_roof, painted_at(look->at, look->badge.colour));
    draw_badge(art, look->badge, shifted(look->at, 0, -badge_height),
               1 - stamp_progress(look->struck, look->ticks, RING_TICKS));
    draw_peals(art, look, beam);
}

/* It stays when the heap has woken, with its badge lit, to show where the bell's hen came from. */
void paint_heap_tag(const DeviceArt *art, const DeviceLook *look) {
    const float room = 8;
    Vec2 left = draw_tag(art, look->badge, look->at, room, look->on);
    canvas_draw(
        art->canvas, art->bell,
        (Placement){shifted(left, room / 2 - 0.5F, -4.2F), {0.52F, 0.52F}, 0, COLOUR_WHITE});
}
