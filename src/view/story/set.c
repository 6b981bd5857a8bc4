#include "view/story/set.h"
#include "pecking/view/palette.h"

/* Where the backdrop rests, below the middle of the screen. */
static const float resting_eye_line = 100;
static const float gutter_width = 5, gutter_line = 1.2F;
static const SDL_Color night_on_land = RGB_INIT(0x6C78B8), night_on_figures = RGB_INIT(0xB4BCF0);

/* Before the far light dims it. */
static const Sky night_sky = {RGB_INIT(0x1C2458),
                              RGB_INIT(0x303C88),
                              RGB_INIT(0x7080C8),
                              RGB_INIT(0xC0C0E8),
                              .sunlight = RGB_INIT(0xB8C8F0),
                              .far_light = RGB_INIT(0x4C589C)};

bool set_open(Set *set, Canvas *canvas, Level *level, uint32_t salt) {
    set->level = level;
    set->world = level ? world_create(level, salt) : NULL;
    if (!set->world) {
        SDL_OutOfMemory();
        return false;
    }
    backdrop_load(&set->backdrop, canvas, theme_art(level->theme), salt);
    set->moon = theme_sprite(&forest_art, canvas, "backdrop/sun");
    set->stars = theme_sprite(&forest_art, canvas, "backdrop/stars_thin");
    return terrain_load(&set->terrain, canvas, set->world, salt) && canvas_ok(canvas);
}

void set_close(Set *set) {
    terrain_free(&set->terrain);
    world_destroy(set->world);
    level_destroy(set->level);
    *set = (Set){0};
}

void level_lay_ground(Level *level, int32_t left, int32_t right, int32_t row) {
    for (int32_t y = 0; y < level->height; y++) {
        SDL_memset(&level->tiles[y * level->width + left], y < row ? TILE_AIR : TILE_SOLID,
                   (size_t)(right - left) + 1);
    }
}

SDL_Color moonlight(float night) {
    return colour_mix(COLOUR_WHITE, night_on_figures, night);
}

/* The sun has faded out by half night, and the moon fades in from there. */
static Sky sky_at(const Sky *day, float night) {
    SDL_Color sunlight = colour_mix(day->sunlight, night_sky.sunlight, night);
    return (Sky){colour_mix(day->zenith, night_sky.zenith, night),
                 colour_mix(day->top, night_sky.top, night),
                 colour_mix(day->middle, night_sky.middle, night),
                 colour_mix(day->horizon, night_sky.horizon, night * night),
                 .sunlight = colour_faded(sunlight, fabsf(2 * night - 1)),
                 .far_light = colour_mix(day->far_light, night_sky.far_light, night),
                 .near_light = colour_mix(day->near_light, night_on_land, night)};
}

static void draw_stars(const Set *set, Vantage vantage, float opacity) {
    Canvas *canvas = set->backdrop.canvas;
    const Vec2 spacing = {92, 74};
    for (int32_t row = 0; (float)row * spacing.y < vantage.eye_line - 140; row++) {
        for (int32_t column = 0; (float)column * spacing.x < canvas_size(canvas).x; column++) {
            Dice dice = dice_for(0, column, row);
            Vec2 at = {((float)column + dice_between(&dice, 0.2F, 0.8F)) * spacing.x,
                       vantage.eye_line - 205 - (float)row * spacing.y};
            Placement stars = scattered_at(at, 0.2F, &dice);
            float twinkle = 0.75F + 0.25F * sinf(vantage.seconds * 2 + (float)(column * 2 + row));
            stars.angle = dice_between(&dice, 0, FULL_TURN);
            stars.tint = colour_faded(COLOUR_WHITE, opacity * twinkle);
            canvas_draw_glowing(canvas, set->stars, stars);
        }
    }
}

static void draw_backdrop(const Set *set, Moment moment, Sky sky) {
    Canvas *canvas = set->backdrop.canvas;
    Vec2 screen = canvas_size(canvas);
    canvas_use_world(canvas, moment.viewpoint);
    Vec2 covered = {0, terrain_covers_from(&set->terrain)};
    Vec2 ground = {0, set->terrain.land.usual_ground};
    float resting = screen.y / 2 + resting_eye_line;
    Vantage vantage = {
        .travel = moment.viewpoint.centre.x,
        .eye_line = mix(resting, on_screen_from(moment.viewpoint, screen, ground).y, 0.6F),
        .hidden = fminf(on_screen_from(moment.viewpoint, screen, covered).y, screen.y + 1),
        .seconds = moment.seconds,
        .sky = sky};
    Backdrop backdrop = set->backdrop;
    backdrop.sun = moment.night > 0.5F ? set->moon : backdrop.sun;
    canvas_use_screen(canvas);
    canvas_use_light(canvas, sky.far_light);
    backdrop_draw(&backdrop, vantage);
    draw_stars(set, vantage, ramp(moment.night, 0.5F, 1));
}

void set_draw(const Set *set, Moment moment) {
    Canvas *canvas = set->backdrop.canvas;
    Sky sky = sky_at(&set->backdrop.art->skies[WEATHER_CLEAR], moment.night);
    draw_backdrop(set, moment, sky);
    canvas_use_world(canvas, moment.viewpoint);
    canvas_use_light(canvas, sky.near_light);
    terrain_draw_behind(&set->terrain, moment.seconds);
    terrain_draw_ground(&set->terrain, moment.seconds);
    canvas_use_light(canvas, COLOUR_WHITE);
    terrain_draw_corn_and_spikes(&set->terrain, moment.seconds);
}

void gutter_draw(Canvas *canvas, float x) {
    Box gutter = {x - gutter_width / 2, 0, gutter_width, canvas_size(canvas).y};
    canvas_use_screen(canvas);
    canvas_use_light(canvas, COLOUR_WHITE);
    canvas_fill(canvas, box_grown(gutter, gutter_line), COLOUR_INK, COLOUR_INK);
    canvas_fill(canvas, gutter, COLOUR_CREAM, COLOUR_CREAM);
}
