/* A button in the ground, with a tag that counts its hens. One that latches has claws and a lock.
 */
#include "view/scenery/devices/painters.h"

static const float text_size = 5.5F, icon_width = 10;
static const float claw_open_angle = 0.75F;

/* Each hen pushes it down a little, and the last one all the way. */
static float cap_height(const DeviceLook *look) {
    float weighed = (float)look->info.amount / (float)SDL_max(look->entity->count, 1);
    return mix(1 - 0.3F * weighed, 0.3F, look->on);
}

static void draw_claws(const DeviceArt *art, const DeviceLook *look) {
    for (int side = -1; side <= 1; side += 2) {
        Placement claw = placed_at(shifted(look->at, 10.5F * (float)side, 1.5F));
        claw.scale.x = (float)-side;
        claw.angle = (float)side * mix(claw_open_angle / 2, -claw_open_angle / 2, look->on);
        canvas_draw(art->canvas, art->plate_claw, claw);
    }
}

static void draw_lock(const DeviceArt *art, Vec2 at, float shut) {
    canvas_draw(art->canvas, art->shackle, placed_at(shifted(at, 0, mix(-1.8F, 0.3F, shut))));
    canvas_draw(art->canvas, art->lock, placed_at(at));
}

static void draw_count(const DeviceArt *art, const DeviceLook *look) {
    const Entity *plate = look->entity;
    /* A latched plate needs no hens any more. */
    int32_t hens = look->info.active ? plate->count : look->info.amount;
    char count[32];
    SDL_snprintf(count, sizeof count, "%d/%d", (int)hens, (int)plate->count);
    float width = text_width(art->font, count, text_size) + 2;
    float room = icon_width + width + (plate->latch ? icon_width - 1 : 0);
    Vec2 left = draw_tag(art, look->badge, look->at, room, look->on);
    canvas_draw(art->canvas, art->hen_head, placed_at(shifted(left, 3.5F, 0.2F)));
    text_draw(
        art->font, count, shifted(left, icon_width + width / 2, 0),
        (TextStyle){text_size, look->info.active ? COLOUR_LEAF : COLOUR_CREAM, ALIGN_CENTRE, 0});
    if (plate->latch) {
        draw_lock(art, shifted(left, room - 3.5F, 0), look->on);
    }
}

void paint_plate(const DeviceArt *art, const DeviceLook *look) {
    SDL_Color paint = colour_mix(look->badge.colour, COLOUR_WHITE, 0.25F * look->on);
    canvas_draw(art->canvas, art->plate_cap,
                (Placement){shifted(look->at, 0, -1), {1, cap_height(look)}, 0, paint});
    canvas_draw(art->canvas, art->plate_bed, placed_at(look->at));
    if (look->entity->latch) {
        draw_claws(art, look);
    }
    draw_count(art, look);
}
