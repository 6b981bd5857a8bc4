/* Fog covers the screen but for a clearing round each eye, and banks of it drift by. */
#include "pecking/sim/observe.h"
#include "view/scenery/weather/parts.h"

enum { SALT_BANK = 30, SQUARE = 10 };
/* Shapes loom through it, so that the way on can be guessed. A round with no player has a mist. */
static const float thickness = 0.9F, mist = 0.12F;
/* As shares of the limit of sight. The clearing's edge is soft, so it ends a little beyond it. */
static const float clear_within = 0.55F, clear_until = 1.25F;

/* In screen space. */
typedef struct {
    Lamp lamps[MAX_PLAYERS];
} Clearings;

static Vec2 on_screen(const Outlook *outlook, Vec2 place) {
    return on_screen_from(outlook->viewpoint, canvas_size(outlook->elements->canvas), place);
}

static Clearings clearings_of(const Outlook *outlook) {
    Clearings clearings;
    float zoom = outlook->viewpoint.zoom;
    for (int eye = 0; eye < MAX_PLAYERS; eye++) {
        Lamp lamp = sight_lamp(&outlook->air.sight, eye, clear_within * zoom, clear_until * zoom);
        lamp.at = on_screen(outlook, lamp.at);
        clearings.lamps[eye] = lamp;
    }
    return clearings;
}

/* From 0 in a clearing to 1 outside them all. */
static float density_at(const Clearings *clearings, Vec2 place) {
    float density = 1;
    for (int eye = 0; eye < MAX_PLAYERS; eye++) {
        density *= 1 - lamp_strength(&clearings->lamps[eye], place);
    }
    return density;
}

static SDL_Color fog_at(const Clearings *clearings, SDL_Color fog, int x, int y) {
    return colour_faded(fog, density_at(clearings, (Vec2){(float)x, (float)y}));
}

/* A row of squares, shaded by their corners. Those that are alike are filled as one. */
static void draw_veil_row(Canvas *canvas, const Clearings *clearings, SDL_Color fog, int y) {
    int width = (int)ceilf(canvas_size(canvas).x);
    for (int left = 0, right = 0; left < width; left = right) {
        SDL_Color top = fog_at(clearings, fog, left, y);
        SDL_Color bottom = fog_at(clearings, fog, left, y + SQUARE);
        while (right < width && fog_at(clearings, fog, right + SQUARE, y).a == top.a &&
               fog_at(clearings, fog, right + SQUARE, y + SQUARE).a == bottom.a) {
            right += SQUARE;
        }
        right = SDL_max(right, left + SQUARE);
        const SDL_Color corners[4] = {top, fog_at(clearings, fog, right, y),
                                      fog_at(clearings, fog, right, y + SQUARE), bottom};
        canvas_fill_corners(canvas, (Box){(float)left, (float)y, (float)(right - left), SQUARE},
                            corners);
    }
}

static void draw_veil(const Outlook *outlook) {
    Canvas *canvas = outlook->elements->canvas;
    Clearings clearings = clearings_of(outlook);
    float opacity = outlook->fog * mix(mist, thickness, sight_strictness(&outlook->air.sight));
    SDL_Color fog = colour_faded(outlook->elements->art->skies[WEATHER_FOG].cloud, opacity);
    for (int y = 0; (float)y < canvas_size(canvas).y; y += SQUARE) {
        draw_veil_row(canvas, &clearings, fog, y);
    }
}

/* A bank thins as it nears an eye. */
static void paint_bank(const Outlook *outlook, Vec2 at, Dice *dice) {
    Clearings clearings = clearings_of(outlook);
    float density =
        density_at(&clearings, at) * mix(0.3F, 1, sight_strictness(&outlook->air.sight));
    float opacity = dice_between(dice, 0.3F, 0.55F) * mix(0.2F, 1, density) * outlook->fog;
    canvas_draw(outlook->elements->canvas, outlook->elements->fog_bank,
                (Placement){at,
                            {dice_chance(dice, 0.5F) ? 1 : -1, 1},
                            0,
                            colour_faded(outlook->sky.horizon, opacity)});
}

static void draw_firefly_glow(const Outlook *outlook) {
    float size = 1.9F * outlook->viewpoint.zoom;
    float breath = (0.42F + 0.05F * sinf(outlook->seconds * 2)) * outlook->fog;
    canvas_draw(outlook->elements->canvas, outlook->elements->glow,
                (Placement){on_screen(outlook, outlook->air.sight.eyes[0].at),
                            {size, size},
                            0,
                            colour_faded(COLOUR_FIREFLY, breath)});
}

void weather_draw_fog(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    canvas_use_screen(elements->canvas);
    if (outlook->fog == 0) {
        return;
    }
    draw_veil(outlook);
    Vec2 drifted = {outlook->seconds * 7 - outlook->air.pan.x * 0.7F, -outlook->air.pan.y * 0.7F};
    float storey = canvas_low_detail(elements->canvas) ? 160 : 80;
    swarm_draw(outlook, (Swarm){SALT_BANK, {300, storey}, drifted, 120}, paint_bank);
    if (world_level(elements->world)->mode != MODE_BRAWL) {
        draw_firefly_glow(outlook);
    }
}
