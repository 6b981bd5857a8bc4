/* Decoration. None of it is outlined or flat on top, so none is taken for a floor or a danger. */
#include "view/scenery/painters.h"
#include <math.h>

/* At most one prop stands in each stretch of this many columns. */
enum { PROP_STRETCH = 6, PROP_TRIES = 3, STOREY = 5 };
enum { LAMP_SPACING = 9 };
static const float prop_chance = 0.85F;
/* Anything this tall has a crown, which may overhang. */
static const float tree_height = 70, trunk_half_width = 14;
static const float plant_chance = 0.5F;
static const float hanging_chance = 0.45F;
static const float treasure_chance = 0.04F;
static const float soil_rim = 2;
static const float grass_thickness = 12;

static bool is_open(const Land *land, int32_t column, int32_t row) {
    Tile tile = land_tile(land, column, row);
    return tile == TILE_AIR || tile == TILE_CORN;
}

/* Level grass under its foot, and nothing in it that a player needs to see. */
static bool prop_fits(const Land *land, Vec2 foot, Box box, int32_t ground_row, bool indoors) {
    float footing = box.h > tree_height ? trunk_half_width : box.w / 2;
    CellRange base = cells_under((Box){foot.x - footing, foot.y, 2 * footing, 0});
    for (int32_t column = base.left; column <= base.right; column++) {
        LandCell cell = land_cell(land, column, ground_row - 1);
        if (!grows_grass(land, column, ground_row) || cell.reserved || cell.cave != indoors ||
            (box.h > tree_height && !land_solid(land, column, ground_row + 1))) {
            return false;
        }
    }
    CellRange body = cells_under((Box){foot.x + box.x, foot.y + box.y, box.w, 0});
    for (int32_t row = body.top; row < ground_row; row++) {
        CellRange span = row < ground_row - 2 ? body : base;
        for (int32_t column = span.left; column <= span.right; column++) {
            if (!is_open(land, column, row) || (indoors && !land_cave(land, column, row))) {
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
    bool indoors = land_cave(&terrain->land, column, row - 1);
    const Kit *kit = indoors ? &terrain->cave_props : &terrain->props;
    uint32_t salt = terrain->salt + SALT_PROP;
    Dice dice = dice_for(salt, column, row);
    Vec2 foot = cell_foot(column, row - 1);
    foot.x += dice_between(&dice, -14, 14);
    Placement placement = scattered_at(foot, 0.1F, &dice);
    if (!dice_chance(&dice, prop_chance)) {
        return;
    }
    /* Each storey has its own deck. Where the piece dealt has no room, a smaller one may. */
    int piece = kit_deal(kit, salt + (uint32_t)(row / STOREY), stretch);
    for (int tries = 0; tries < PROP_TRIES; tries++, piece = dice_below(&dice, kit->count)) {
        if (prop_fits(&terrain->land, foot, kit->boxes[piece], row, indoors)) {
            placement.tint = indoors ? terrain->art->cave_tint : COLOUR_WHITE;
            kit_draw(kit, piece, placement, (Breeze){seconds, indoors ? 0 : terrain->wind});
            return;
        }
    }
}

static void sprout(const Kit *kit, Vec2 root, Dice *dice, Breeze breeze) {
    root.x += dice_between(dice, -3.5F, 3.5F);
    Placement placement = scattered_at(root, 0.35F, dice);
    kit_draw(kit, dice_below(dice, kit->count), placement, breeze);
}

static bool is_shore(const Land *land, int32_t column, int32_t row) {
    for (int32_t down = 0; down < 2; down++) {
        if (land_tile(land, column - 1, row + down) == TILE_WATER ||
            land_tile(land, column + 1, row + down) == TILE_WATER) {
            return true;
        }
    }
    return false;
}

/* What grows on top of this solid cell, or NULL. */
static const Kit *plants_on(const Terrain *terrain, int32_t column, int32_t row) {
    const Land *land = &terrain->land;
    LandCell above = land_cell(land, column, row - 1);
    if (above.water_depth > 0) {
        return &terrain->water_plants;
    }
    if (!grows_grass(land, column, row) || above.reserved ||
        tile_is_block(land_tile(land, column, row - 1))) {
        return NULL;
    }
    if (is_shore(land, column, row)) {
        return &terrain->shore_plants;
    }
    return above.cave ? &terrain->cave_plants : &terrain->plants;
}

void paint_plant(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    const Kit *kit =
        land_solid(&terrain->land, column, row) ? plants_on(terrain, column, row) : NULL;
    Dice dice = dice_for(terrain->salt + SALT_PLANT, column, row);
    if (kit && (kit == &terrain->shore_plants || dice_chance(&dice, plant_chance))) {
        bool sheltered = kit == &terrain->water_plants || kit == &terrain->cave_plants;
        sprout(kit, cell_foot(column, row - 1), &dice,
               (Breeze){seconds, sheltered ? 0 : terrain->wind});
    }
}

void paint_hanging(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    const Land *land = &terrain->land;
    if (!land_solid(land, column, row) || !is_open(land, column, row + 1) ||
        !is_open(land, column, row + 2)) {
        return;
    }
    Dice dice = dice_for(terrain->salt + SALT_HANGING, column, row);
    if (land_cell(land, column, row + 1).cave && column % LAMP_SPACING == 0) {
        sprout(&terrain->cave_hanging, cell_foot(column, row), &dice, (Breeze){seconds, 0});
    } else if (dice_chance(&dice, hanging_chance)) {
        sprout(&terrain->hanging, cell_foot(column, row), &dice, (Breeze){seconds, 0});
    }
}

/* Puts a piece somewhere inside the room, if it fits. */
static void bury(const Kit *kit, Box room, SDL_Color tint, Dice *dice, float seconds) {
    int piece = dice_below(dice, kit->count);
    Placement placement = scattered_at((Vec2){0, 0}, 0.2F, dice);
    float spare_width = room.w - kit->boxes[piece].w * placement.scale.y;
    float spare_height = room.h - kit->boxes[piece].h * placement.scale.y;
    if (spare_width >= 0 && spare_height >= 0) {
        placement.at.x = room.x + room.w / 2 + spare_width * dice_between(dice, -0.5F, 0.5F);
        placement.at.y = room.y + room.h / 2 + spare_height * dice_between(dice, -0.5F, 0.5F);
        placement.tint = tint;
        kit_draw(kit, piece, placement, (Breeze){seconds, 0});
    }
}

/* Earth is divided like brickwork into plots of two cells by two, each with one find at most.
 * This is whether a plot starts at this cell, has a find, and is all of one stuff. */
static bool plot_has_find(const Terrain *terrain, CellTest *stuff, int32_t column, int32_t row,
                          Dice *dice) {
    const Land *land = &terrain->land;
    return row % 2 == 0 && (column + row / 2) % 2 == 0 &&
           dice_chance(dice, terrain->art->clutter) && stuff(land, column, row) &&
           stuff(land, column + 1, row) && stuff(land, column, row + 1) &&
           stuff(land, column + 1, row + 1);
}

static Box plot_room(int32_t column, int32_t row) {
    Box cell = cell_box(column, row);
    return box_grown((Box){cell.x, cell.y, 2 * cell.w, 2 * cell.h}, -soil_rim);
}

void paint_buried(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    const Land *land = &terrain->land;
    Dice dice = dice_for(terrain->salt + SALT_BURIED, column, row);
    if (!plot_has_find(terrain, land_solid, column, row, &dice)) {
        return;
    }
    Box room = plot_room(column, row);
    if (grows_grass(land, column, row) || grows_grass(land, column + 1, row)) {
        room.y += grass_thickness - soil_rim;
        room.h -= grass_thickness - soil_rim;
    }
    float darkness = land_darkness(land, column, row) + land_darkness(land, column + 1, row + 1);
    bool rare = dice_chance(&dice, treasure_chance);
    bury(rare ? &terrain->treasures : &terrain->buried, room,
         colour_mix(COLOUR_WHITE, terrain->art->deep_tint, darkness / 2), &dice, seconds);
}

void paint_cave_mark(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    Dice dice = dice_for(terrain->salt + SALT_BURIED, column, row);
    /* The foot of the wall is left plain, behind the hens. */
    if (plot_has_find(terrain, land_cave, column, row, &dice) &&
        land_cave(&terrain->land, column, row + 2)) {
        bury(&terrain->cave_marks, plot_room(column, row), COLOUR_WHITE, &dice, seconds);
    }
}
