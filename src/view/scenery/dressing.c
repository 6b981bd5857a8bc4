/* Decoration. None of it is outlined or flat on top, so none is taken for a floor or a danger. */
#include "view/scenery/painters.h"
#include <math.h>

/* At most one prop stands in each stretch of this many columns. */
enum { PROP_STRETCH = 7 };
static const float prop_chance = 0.8F;
/* A prop's crown may overhang, so it needs level ground only this far to each side. */
static const float prop_widest_footing = 44;
static const float plant_chance = 0.5F;
static const float hanging_chance = 0.45F;
static const float buried_chance = 0.6F;
static const float soil_rim = 3;
static const float grass_thickness = 12;

static bool is_open(const Land *land, int32_t column, int32_t row) {
    Tile tile = land_tile(land, column, row);
    return tile == TILE_AIR || tile == TILE_CORN;
}

/* Level grass under all of it, and nothing in it that a player needs to see. */
static bool prop_fits(const Land *land, Vec2 foot, Box box, int32_t ground_row) {
    float half = fminf(box.w / 2, prop_widest_footing);
    CellRange cells = cells_under((Box){foot.x - half, foot.y + box.y, 2 * half, -box.y - 1});
    for (int32_t column = cells.left; column <= cells.right; column++) {
        LandCell cell = land_cell(land, column, ground_row - 1);
        if (!grows_grass(land, column, ground_row) || cell.reserved || cell.cave) {
            return false;
        }
        for (int32_t row = cells.top; row <= cells.bottom; row++) {
            if (!is_open(land, column, row)) {
                return false;
            }
        }
    }
    return true;
}

void paint_prop(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    int32_t stretch = floor_divide(column, PROP_STRETCH);
    if (column != stretch * PROP_STRETCH || !grows_grass(&terrain->land, column, row)) {
        return;
    }
    const Kit *kit = &terrain->props;
    uint32_t salt = terrain->salt + SALT_PROP;
    Dice dice = dice_for(salt, column, row);
    Vec2 foot = cell_foot(column, row - 1);
    foot.x += dice_between(&dice, -14, 14);
    Placement placement = scattered_at(foot, 0.1F, &dice);
    if (!dice_chance(&dice, prop_chance)) {
        return;
    }
    /* Where the first choice has no room, a second may. */
    const int choices[] = {kit_deal(kit, salt, stretch), dice_below(&dice, kit->count)};
    for (size_t i = 0; i < SDL_arraysize(choices); i++) {
        if (prop_fits(&terrain->land, foot, kit->boxes[choices[i]], row)) {
            kit_draw(kit, choices[i], placement, seconds);
            return;
        }
    }
}

static void sprout(const Kit *kit, Vec2 root, SDL_Color tint, Dice *dice, float seconds) {
    root.x += dice_between(dice, -3.5F, 3.5F);
    Placement placement = scattered_at(root, 0.35F, dice);
    placement.tint = tint;
    kit_draw(kit, dice_below(dice, kit->count), placement, seconds);
}

void paint_plant(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    const Land *land = &terrain->land;
    if (!grows_grass(land, column, row)) {
        return;
    }
    Dice dice = dice_for(terrain->salt + SALT_PLANT, column, row);
    bool shore = false;
    for (int32_t down = 0; down < 2; down++) {
        shore = shore || land_tile(land, column - 1, row + down) == TILE_WATER ||
                land_tile(land, column + 1, row + down) == TILE_WATER;
    }
    if (shore || dice_chance(&dice, plant_chance)) {
        const Kit *dry =
            land_cell(land, column, row - 1).cave ? &terrain->cave_plants : &terrain->plants;
        sprout(shore ? &terrain->shore_plants : dry, cell_foot(column, row - 1), COLOUR_WHITE,
               &dice, seconds);
    }
}

void paint_hanging(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    const Land *land = &terrain->land;
    if (!land_solid(land, column, row) || !is_open(land, column, row + 1) ||
        !is_open(land, column, row + 2)) {
        return;
    }
    Dice dice = dice_for(terrain->salt + SALT_HANGING, column, row);
    if (dice_chance(&dice, hanging_chance)) {
        sprout(&terrain->hanging, cell_foot(column, row), light_in(terrain, column, row + 1), &dice,
               seconds);
    }
}

static int count_cells(const Land *land, int32_t column, int32_t row, bool caves) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        count += caves ? land_cell(land, column + i % 2, row + i / 2).cave
                       : land_solid(land, column + i % 2, row + i / 2);
    }
    return count;
}

/* Puts a piece somewhere inside the room, if it fits. */
static void bury(const Kit *kit, Box room, SDL_Color tint, Dice *dice) {
    int piece = dice_below(dice, kit->count);
    Placement placement = scattered_at((Vec2){0, 0}, 0.25F, dice);
    float spare_width = room.w - kit->boxes[piece].w * placement.scale.y;
    float spare_height = room.h - kit->boxes[piece].h * placement.scale.y;
    if (spare_width >= 0 && spare_height >= 0) {
        placement.at.x = room.x + room.w / 2 + spare_width * dice_between(dice, -0.5F, 0.5F);
        placement.at.y = room.y + room.h / 2 + spare_height * dice_between(dice, -0.5F, 0.5F);
        placement.tint = tint;
        kit_draw(kit, piece, placement, 0);
    }
}

/* Earth is divided like brickwork into plots of two cells by two, each with one find at most. */
void paint_buried(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    const Land *land = &terrain->land;
    Dice dice = dice_for(terrain->salt + SALT_BURIED, column, row);
    if (row % 2 != 0 || (column + row / 2) % 2 != 0 || !dice_chance(&dice, buried_chance)) {
        return;
    }
    Box plot = {cell_box(column, row).x, cell_box(column, row).y, 2 * TILE_UNITS, 2 * TILE_UNITS};
    Box room = box_grown(plot, -soil_rim);
    if (count_cells(land, column, row, false) < 4) {
        return;
    }
    if (grows_grass(land, column, row) || grows_grass(land, column + 1, row)) {
        room.y += grass_thickness - soil_rim;
        room.h -= grass_thickness - soil_rim;
    }
    float darkness = land_darkness(land, column, row) + land_darkness(land, column + 1, row + 1);
    bury(&terrain->buried, room, colour_mix(COLOUR_WHITE, terrain->art->deep_tint, darkness / 2),
         &dice);
}
