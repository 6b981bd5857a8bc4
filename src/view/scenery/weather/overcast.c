/* The ceiling of cloud that rain falls from, and the lightning under it. */
#include "view/scenery/weather/parts.h"

enum { SALT_CLOUD = 20, SALT_BOLT };
static const float cloud_stride = 150, cloud_reach = 130, cloud_depth = 64;
/* A bolt is drawn this long, and is stretched to end this far above the eye line. */
static const float bolt_length = 190, bolt_clearance = 36;
static const float bolt_farthest = 0.4F * VIEW_WIDTH;

float flash_of(const Elements *elements, float ticks) {
    float age = stamp_progress(elements->lightning, ticks, FLASH_TICKS);
    return ramp(age, 0, 0.1F) * (1 - age) * (1 - age);
}

static void draw_bolt(const Outlook *outlook, float eye_line) {
    const Elements *elements = outlook->elements;
    float age = stamp_progress(elements->lightning, outlook->ticks, FLASH_TICKS);
    Dice dice = dice_for(SALT_BOLT, elements->lightning.tick, 0);
    float aside = clamped(elements->lightning_aside, -bolt_farthest, bolt_farthest);
    Vec2 top = {canvas_size(elements->canvas).x / 2 + aside, 10};
    float size = clamped((eye_line - bolt_clearance - top.y) / bolt_length, 0.5F, 1.6F);
    Placement bolt = {top,
                      {dice_chance(&dice, 0.5F) ? size : -size, size},
                      0,
                      colour_faded(COLOUR_WHITE, ramp(age, 0, 0.05F) - ramp(age, 0.3F, 0.8F))};
    canvas_draw(elements->canvas, elements->bolts[dice_below(&dice, BOLT_DRAWINGS)], bolt);
}

/* Nearer rows are higher on the screen, darker and faster. */
static void draw_cloud_row(const Outlook *outlook, int32_t row, float height, SDL_Color colour) {
    const Elements *elements = outlook->elements;
    float depth = 1 + (float)row;
    float left =
        depth * (outlook->air.pan.x * 0.04F + outlook->seconds * 3 - outlook->air.blown * 16);
    float right = left + canvas_size(elements->canvas).x + cloud_reach;
    for (int32_t place = (int32_t)floorf((left - cloud_reach) / cloud_stride);
         (float)place * cloud_stride < right; place++) {
        Dice dice = dice_for(SALT_CLOUD, place, row);
        Vec2 at = {((float)place + dice_between(&dice, -0.12F, 0.12F)) * cloud_stride - left,
                   height + dice_between(&dice, -7, 7)};
        canvas_draw(elements->canvas, elements->cloud,
                    (Placement){at, {dice_chance(&dice, 0.5F) ? 1 : -1, 1}, 0, colour});
    }
}

void draw_overcast(const Outlook *outlook, float eye_line) {
    SDL_Color near = colour_tinted(outlook->sky.cloud, outlook->sky.far_light);
    SDL_Color sky = colour_tinted(outlook->sky.top, outlook->sky.far_light);
    float lifted = (1 - outlook->rain) * cloud_depth;
    draw_cloud_row(outlook, 0, 28 - lifted, colour_mix(near, sky, 0.5F));
    draw_bolt(outlook, eye_line);
    draw_cloud_row(outlook, 1, 4 - lifted, near);
}
