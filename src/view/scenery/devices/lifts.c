/* What sends a flock upward: the spring, and the fan with its column of air. */
#include "pecking/sim/tuning.h"
#include "pecking/view/dice.h"
#include "view/scenery/devices/painters.h"

enum { BOING_TICKS = 40, BOUNCES = 3, DRAUGHT_LANES = 3 };
static const float coil_height = 9, spring_foot_height = 1.5F;
static const float air_width = 2.0F * FAN_HALF_WIDTH / PIXEL;
static const float duct_height = 22, hub_height = 9.6F;
static const float draught_spacing = 46, draught_speed = 95;

void paint_spring(const DeviceArt *art, const DeviceLook *look) {
    float sprung = stamp_progress(look->struck, look->ticks, BOING_TICKS);
    float boing = (1 - sprung) * (1 - sprung) * sinf(sprung * BOUNCES * FULL_TURN);
    float stretch = 0.85F + 1.5F * fmaxf(boing, boing / 2) + 0.04F * sinf(look->seconds * 4);
    Vec2 seat = shifted(look->at, 0, -spring_foot_height);
    canvas_draw(art->canvas, art->coil, (Placement){seat, {1, stretch}, 0, COLOUR_WHITE});
    canvas_draw(art->canvas, art->spring_foot, placed_at(look->at));
    canvas_draw(art->canvas, art->spring_pad, placed_at(shifted(seat, 0, -coil_height * stretch)));
}

/* Curls of air rise at even steps, and fade out at both ends of the column. */
static void draw_draughts(const DeviceArt *art, const DeviceLook *look, Box air, int lane) {
    Box seen = box_grown(canvas_visible(art->canvas), TILE_UNITS);
    float risen = look->seconds * draught_speed * (lane % 2 ? 1.25F : 1) + (float)lane * 19;
    int32_t first = (int32_t)ceilf((fmaxf(air.y, seen.y) + risen) / draught_spacing);
    float bottom = fminf(air.y + air.h, seen.y + seen.h);
    for (int32_t i = first; (float)i * draught_spacing - risen < bottom; i++) {
        Dice dice = dice_for((uint32_t)look->entity->x, lane, i);
        Placement draught = placed_at((Vec2){air.x + air.w * ((float)lane + 0.5F) / DRAUGHT_LANES,
                                             (float)i * draught_spacing - risen});
        draught.at.x += dice_between(&dice, -3, 3);
        draught.scale.x = dice_chance(&dice, 0.5F) ? 1 : -1;
        float height = air.y + air.h - draught.at.y;
        draught.tint =
            colour_faded(COLOUR_WHITE, ramp(height, 0, 14) * ramp(air.h - height, 13, 30));
        canvas_draw(art->canvas, art->draught, draught);
    }
}

static void fill_air(Canvas *canvas, Box box, SDL_Color colour) {
    float fading = fminf(box.h, 1.5F * TILE_UNITS);
    canvas_fill(canvas, (Box){box.x, box.y, box.w, fading}, colour_faded(colour, 0.1F), colour);
    canvas_fill(canvas, (Box){box.x, box.y + fading, box.w, box.h - fading}, colour, colour);
}

void paint_air(const DeviceArt *art, const DeviceLook *look) {
    float height = (float)look->info.amount / PIXEL;
    Box air = {look->at.x - air_width / 2, look->at.y - height, air_width, height - duct_height};
    if (air.h <= 0) {
        return;
    }
    SDL_Color edge = colour_faded(COLOUR_WHITE, 0.45F);
    fill_air(art->canvas, air, colour_faded(RGB_COLOUR(0xB8ECFF), 0.3F));
    fill_air(art->canvas, (Box){air.x, air.y, 1, air.h}, edge);
    fill_air(art->canvas, (Box){air.x + air.w - 1, air.y, 1, air.h}, edge);
    for (int lane = 0; lane < DRAUGHT_LANES; lane++) {
        draw_draughts(art, look, air, lane);
    }
}

void paint_fan(const DeviceArt *art, const DeviceLook *look) {
    Vec2 hub = shifted(look->at, 0, -hub_height);
    float turn = fraction(look->seconds * 2.2F) * FULL_TURN;
    canvas_draw(art->canvas, art->fan_duct, placed_at(look->at));
    canvas_draw(art->canvas, art->fan_blades,
                (Placement){hub, {1, 1}, turn - 0.4F, colour_faded(COLOUR_WHITE, 0.35F)});
    canvas_draw(art->canvas, art->fan_blades, turned_at(hub, turn));
}
