/* Rain falls in each column as far as its first roof, and splashes there. */
#include "pecking/sim/observe.h"
#include "view/scenery/land.h"
#include "view/scenery/weather/parts.h"

enum { SALT_FAR_RAIN = 10, SALT_RAIN, SALT_SPLASH, SALT_GLEAM };
enum { BOTTOMLESS = 4 * LEVEL_MAX_HEIGHT };
/* In screen units a second. Rain is carried sideways this fast by a normal wind. */
static const float fall_speed = 400, carried_speed = 170;
static const float splashes_a_second = 3.2F;
/* From farther off than this zoom, splashes and puddles would be specks. */
static const float least_zoom = 0.2F;
static const SDL_Color water = RGB_INIT(0xE4F0FF);

static bool stops_rain(Tile tile) {
    return tile != TILE_AIR && tile != TILE_CORN && tile != TILE_SPIKES;
}

void find_roofs(int16_t *roofs, const Level *level) {
    for (int32_t column = 0; column < level->width; column++) {
        int16_t row = 0;
        while (row < level->height && !stops_rain(level_tile(level, column, row))) {
            row++;
        }
        roofs[column] = row;
    }
}

/* A roof may have been smashed since, so the search goes on from it. */
int32_t rain_floor(const Elements *elements, int32_t column) {
    const Level *level = world_level(elements->world);
    column = SDL_clamp(column, 0, level->width - 1);
    for (int32_t row = elements->roofs[column]; row < level->height; row++) {
        if (stops_rain(world_tile(elements->world, column, row))) {
            return row;
        }
    }
    return BOTTOMLESS;
}

static void draw_drop(const Outlook *outlook, Vec2 at, float size, float opacity) {
    float sideways = outlook->air.wind * carried_speed;
    SDL_Color colour = colour_tinted(water, outlook->elements->art->glint);
    float length = size * hypotf(sideways, fall_speed) / fall_speed;
    canvas_draw(outlook->elements->canvas, outlook->elements->raindrop,
                (Placement){at,
                            {size, length},
                            -atanf(sideways / fall_speed),
                            colour_faded(colour, opacity * outlook->rain)});
}

static void paint_far_drop(const Outlook *outlook, Vec2 at, Dice *dice) {
    draw_drop(outlook, at, dice_between(dice, 0.55F, 0.8F), 0.45F);
}

static void paint_drop(const Outlook *outlook, Vec2 at, Dice *dice) {
    Vec2 screen = canvas_size(outlook->elements->canvas);
    Viewpoint viewpoint = outlook->viewpoint;
    CellRange cell =
        cells_under((Box){viewpoint.centre.x + (at.x - screen.x / 2) / viewpoint.zoom,
                          viewpoint.centre.y + (at.y - screen.y / 2) / viewpoint.zoom, 0, 0});
    if (cell.top < rain_floor(outlook->elements, cell.left)) {
        draw_drop(outlook, at, dice_between(dice, 0.85F, 1.2F), 0.8F);
    }
}

/* Farther rain has less depth, and seems slower. */
static Swarm shower(const Outlook *outlook, uint32_t salt, float depth) {
    Air air = outlook->air;
    float spacing = outlook->elements->info.kind == WEATHER_STORM ? 27 : 33;
    spacing *= canvas_low_detail(outlook->elements->canvas) ? 1.41F : 1;
    Vec2 slid = {air.blown * carried_speed - air.pan.x, outlook->seconds * fall_speed - air.pan.y};
    return (Swarm){salt, {spacing * 0.8F, spacing * 1.25F}, {slid.x * depth, slid.y * depth}, 24};
}

void draw_far_rain(const Outlook *outlook) {
    swarm_draw(outlook, shower(outlook, SALT_FAR_RAIN, 0.6F), paint_far_drop);
}

static CellRange cells_in_view(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    const Level *level = world_level(elements->world);
    CellRange cells = cells_under(box_grown(canvas_visible(elements->canvas), TILE_UNITS / 2));
    return (CellRange){SDL_max(cells.left, 0), SDL_max(cells.top, 0),
                       SDL_min(cells.right, level->width - 1),
                       SDL_min(cells.bottom, level->height - 1)};
}

static void draw_splash(const Outlook *outlook, int32_t column) {
    const Elements *elements = outlook->elements;
    int32_t row = rain_floor(elements, column);
    float beats = outlook->seconds * splashes_a_second + trait(column, TRAIT_RHYTHM);
    Dice dice = dice_for(SALT_SPLASH, column, (int32_t)floorf(beats));
    if (row == BOTTOMLESS || !dice_chance(&dice, 0.6F)) {
        return;
    }
    Vec2 at = cell_foot(column, row - 1);
    at.x += dice_between(&dice, -6, 6);
    at.y += world_tile(elements->world, column, row) == TILE_WATER ? 4 : 0;
    float size = mix(0.45F, 1.1F, fraction(beats));
    SDL_Color colour = colour_faded(colour_tinted(water, elements->art->glint),
                                    (1 - ramp(fraction(beats), 0.4F, 1)) * outlook->rain);
    canvas_draw(elements->canvas, elements->splash, (Placement){at, {size, size}, 0, colour});
}

void weather_draw_rain(const Outlook *outlook) {
    Canvas *canvas = outlook->elements->canvas;
    if (outlook->rain == 0) {
        return;
    }
    canvas_use_screen(canvas);
    swarm_draw(outlook, shower(outlook, SALT_RAIN, 1), paint_drop);
    canvas_use_world(canvas, outlook->viewpoint);
    CellRange cells = cells_in_view(outlook);
    for (int32_t column = cells.left;
         outlook->viewpoint.zoom >= least_zoom && column <= cells.right; column++) {
        draw_splash(outlook, column);
    }
}

/* Sheltered floors gleam too, because they are as slippery. */
static bool is_floor(const World *world, int32_t column, int32_t row) {
    Tile tile = world_tile(world, column, row);
    Tile above = world_tile(world, column, row - 1);
    return (tile == TILE_ONE_WAY || (tile_is_wall(tile) && tile != TILE_DOOR)) &&
           (above == TILE_AIR || above == TILE_CORN);
}

static void draw_gleam(const Outlook *outlook, int32_t column, int32_t row) {
    Dice dice = dice_for(SALT_GLEAM, column, row);
    if (dice_chance(&dice, 0.35F)) {
        return;
    }
    float width = dice_between(&dice, 0.5F, 1);
    Placement gleam = placed_at(cell_foot(column, row - 1));
    gleam.at.x += (1 - width) * dice_between(&dice, -7, 7);
    gleam.scale.x = dice_chance(&dice, 0.5F) ? width : -width;
    float shimmer = sinf(outlook->seconds * 2.5F + dice_between(&dice, 0, FULL_TURN));
    gleam.tint = colour_faded(COLOUR_WHITE, 0.85F + 0.15F * shimmer);
    canvas_draw(outlook->elements->canvas, outlook->elements->gleam, gleam);
}

void weather_draw_ground(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    if (!elements->info.slippery || outlook->viewpoint.zoom < least_zoom) {
        return;
    }
    canvas_use_world(elements->canvas, outlook->viewpoint);
    CellRange cells = cells_in_view(outlook);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (is_floor(elements->world, column, row)) {
                draw_gleam(outlook, column, row);
            }
        }
    }
}
