/* Fog covers the screen but for a clearing round the firefly, and banks of it drift by. */
#include "view/scenery/weather/parts.h"

enum { SALT_BANK = 30 };
/* Shapes loom through it, so that the way on can be guessed. */
static const float thickness = 0.9F;
/* The clearing's edge is soft, so it ends a little beyond the limit of sight. */
static const float clearing_per_sight = 1.25F;

static Vec2 firefly_on_screen(const Outlook *outlook) {
    return on_screen_from(outlook->viewpoint, canvas_size(outlook->elements->canvas),
                          outlook->air.firefly);
}

static float clearing_radius(const Outlook *outlook) {
    float sight = (float)outlook->elements->info.sight / PIXEL;
    return (sight * clearing_per_sight + outlook->air.sag) * outlook->viewpoint.zoom;
}

static void draw_veil(const Outlook *outlook) {
    Canvas *canvas = outlook->elements->canvas;
    Vec2 screen = canvas_size(canvas);
    Vec2 centre = firefly_on_screen(outlook);
    centre.y += outlook->air.sag * outlook->viewpoint.zoom;
    Box hole = box_grown((Box){centre.x, centre.y, 0, 0}, clearing_radius(outlook));
    SDL_Color fog = colour_faded(outlook->sky.cloud, thickness);
    canvas_draw_tile(canvas, outlook->elements->clearing, hole, fog);
    const Box around[] = {{0, 0, screen.x, hole.y},
                          {0, hole.y + hole.h, screen.x, screen.y - hole.y - hole.h},
                          {0, hole.y, hole.x, hole.h},
                          {hole.x + hole.w, hole.y, screen.x - hole.x - hole.w, hole.h}};
    for (size_t i = 0; i < SDL_arraysize(around); i++) {
        canvas_fill(canvas, around[i], fog, fog);
    }
}

/* A bank thins as it nears the firefly. */
static void paint_bank(const Outlook *outlook, Vec2 at, Dice *dice) {
    Vec2 firefly = firefly_on_screen(outlook);
    float distance = hypotf(at.x - firefly.x, at.y - firefly.y) / clearing_radius(outlook);
    float opacity = dice_between(dice, 0.3F, 0.55F) * mix(0.2F, 1, ramp(distance, 0.4F, 1.3F));
    canvas_draw(outlook->elements->canvas, outlook->elements->fog_bank,
                (Placement){at,
                            {dice_chance(dice, 0.5F) ? 1 : -1, 1},
                            0,
                            colour_faded(outlook->sky.horizon, opacity)});
}

void weather_draw_fog(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    canvas_use_screen(elements->canvas);
    draw_veil(outlook);
    Vec2 drifted = {outlook->seconds * 7 - outlook->air.pan.x * 0.7F, -outlook->air.pan.y * 0.7F};
    swarm_draw(outlook, (Swarm){SALT_BANK, {300, 80}, drifted, 120}, paint_bank);
    float size = 1.9F * outlook->viewpoint.zoom;
    float breath = 0.42F + 0.05F * sinf(outlook->seconds * 2);
    canvas_draw(
        elements->canvas, elements->glow,
        (Placement){
            firefly_on_screen(outlook), {size, size}, 0, colour_faded(COLOUR_FIREFLY, breath)});
}
