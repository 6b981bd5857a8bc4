#include "view/scenery/blocks.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/view/dice.h"
#include "pecking/view/palette.h"

enum { DRAWINGS_ON_A_SHEET = 3, FALL_TICKS = 34, RETURN_TICKS = 12, GRAINS_OF_GRIT = 3 };
static const float fall_depth = 4 * TILE_UNITS;
static const float chink_width = 2.5F;

void blocks_load(Blocks *blocks, Canvas *canvas, const World *world) {
    const ThemeArt *art = theme_art(world_level(world)->theme);
    *blocks = (Blocks){.canvas = canvas, .world = world, .mortar = art->cave_shadow};
    blocks->cracked = canvas_sprite(canvas, "blocks/cracked");
    blocks->stone = canvas_sprite(canvas, "blocks/stone");
    blocks->crumbling = canvas_sprite(canvas, "blocks/crumbling");
    blocks->ghost = canvas_sprite(canvas, "blocks/ghost");
    blocks->grit = canvas_sprite(canvas, "blocks/crumb");
}

void blocks_tick(Blocks *blocks, Clock clock) {
    for (int i = 0; i < BLOCKS_MAX_CHANGES; i++) {
        blocks->changes[i].when = stamp_kept(blocks->changes[i].when, clock);
    }
    EventList events = world_events(blocks->world);
    for (int32_t i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        bool fell = event->kind == EVENT_TILE_BROKEN && event->amount == TILE_CRUMBLING;
        if (fell || event->kind == EVENT_TILE_RETURNED) {
            SDL_Point cell = {cell_of(event->at.x), cell_of(event->at.y - 1)};
            blocks->changes[blocks->next_change] = (FloorChange){cell, stamp_now(clock), !fell};
            blocks->next_change = (blocks->next_change + 1) % BLOCKS_MAX_CHANGES;
        }
    }
}

static bool is_whole(const Blocks *blocks, int32_t column, int32_t row) {
    Tile tile = world_tile(blocks->world, column, row);
    return tile == TILE_SOLID || tile == TILE_CRACKED || tile == TILE_STONE;
}

static void fill_chinks(const Blocks *blocks, int32_t column, int32_t row) {
    Box cell = cell_box(column, row);
    for (int32_t down = -1; down <= 1; down += 2) {
        for (int32_t across = -1; across <= 1; across += 2) {
            bool beside = is_whole(blocks, column + across, row);
            if (!beside || !is_whole(blocks, column, row + down) ||
                !is_whole(blocks, column + across, row + down)) {
                continue;
            }
            Vec2 corner = {cell.x + (across > 0 ? cell.w : 0), cell.y + (down > 0 ? cell.h : 0)};
            canvas_fill(blocks->canvas, box_grown((Box){corner.x, corner.y, 0, 0}, TILE_UNITS / 2),
                        blocks->mortar, blocks->mortar);
        }
    }
    /* The soil's outline wanders, so a seam opens beside it. */
    float left = is_whole(blocks, column - 1, row) ? chink_width : -chink_width;
    float right = is_whole(blocks, column + 1, row) ? chink_width : -chink_width;
    canvas_fill(blocks->canvas, (Box){cell.x - left, cell.y + 1, cell.w + left + right, cell.h - 2},
                blocks->mortar, blocks->mortar);
}

void blocks_draw_mortar(const Blocks *blocks, CellRange cells) {
    const Level *level = world_level(blocks->world);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (tile_is_block(level_tile(level, column, row)) && is_whole(blocks, column, row)) {
                fill_chinks(blocks, column, row);
            }
        }
    }
}

static void draw_block(const Blocks *blocks, SpriteId sheet, SDL_Point cell) {
    Dice dice = dice_for(0, cell.x, cell.y);
    Box part = cell_box(dice_below(&dice, DRAWINGS_ON_A_SHEET), 0);
    SDL_Color shade = colour_mix(COLOUR_WHITE, RGB_COLOUR(0xE8DCE4), dice_between(&dice, 0, 1));
    canvas_draw_part(blocks->canvas, sheet, part, cell_box(cell.x, cell.y), shade);
}

static Placement floor_at_rest(SDL_Point cell) {
    Dice dice = dice_for(0, cell.x, cell.y);
    Placement placement = placed_at(cell_foot(cell.x, cell.y));
    placement.at.y -= TILE_UNITS / 2;
    placement.scale.x = dice_chance(&dice, 0.5F) ? 1 : -1;
    return placement;
}

static float share_returned(const Blocks *blocks, SDL_Point cell, float seconds) {
    float share = 1;
    for (int i = 0; i < BLOCKS_MAX_CHANGES; i++) {
        const FloorChange *change = &blocks->changes[i];
        if (change->returned && change->cell.x == cell.x && change->cell.y == cell.y) {
            share = fminf(share,
                          stamp_progress(change->when, seconds * TICKS_PER_SECOND, RETURN_TICKS));
        }
    }
    return share;
}

static void draw_grit(const Blocks *blocks, SDL_Point cell, float strain, float seconds) {
    Dice dice = dice_for(1, cell.x, cell.y);
    for (int i = 0; i < GRAINS_OF_GRIT; i++) {
        float fallen = fraction(seconds * 3 + dice_between(&dice, 0, 1));
        Placement grain = placed_at(cell_foot(cell.x, cell.y));
        grain.at.x += dice_between(&dice, -6, 6);
        grain.at.y += fallen * fallen * TILE_UNITS - 1;
        grain.tint = colour_faded(COLOUR_WHITE, fminf(4 * strain, 2 - 2 * fallen));
        canvas_draw(blocks->canvas, blocks->grit, grain);
    }
}

static void draw_floor(const Blocks *blocks, SDL_Point cell, float seconds) {
    Placement placement = floor_at_rest(cell);
    float strain = (float)world_tile_strain(blocks->world, cell.x, cell.y) / FACTOR_ONE;
    if (strain > 0) {
        float phase = seconds * 55 + (float)cell.x * 2;
        placement.at.x += mix(0.4F, 1.2F, strain) * sinf(phase);
        placement.at.y += 1.2F * strain;
        placement.angle = 0.1F * strain * cosf(phase * 0.7F);
        draw_grit(blocks, cell, strain, seconds);
    }
    float returned = share_returned(blocks, cell, seconds);
    float size = mix(0.4F, 1, returned) + 0.3F * arch(returned);
    placement.scale = (Vec2){placement.scale.x * size, size};
    placement.tint = colour_faded(COLOUR_WHITE, 3 * returned);
    canvas_draw(blocks->canvas, blocks->crumbling, placement);
}

static void draw_falling_floor(const Blocks *blocks, const FloorChange *change, float seconds) {
    float fallen = stamp_progress(change->when, seconds * TICKS_PER_SECOND, FALL_TICKS);
    if (change->returned || fallen == 1 ||
        world_tile(blocks->world, change->cell.x, change->cell.y) == TILE_CRUMBLING) {
        return;
    }
    Placement placement = floor_at_rest(change->cell);
    placement.at.y += 1 + fall_depth * fallen * fallen;
    placement.angle = 0.7F * fallen * placement.scale.x;
    placement.tint = colour_faded(COLOUR_WHITE, 1 - ramp(fallen, 0.5F, 1));
    canvas_draw(blocks->canvas, blocks->crumbling, placement);
}

static void draw_cell(const Blocks *blocks, SDL_Point cell, float seconds) {
    Tile tile = world_tile(blocks->world, cell.x, cell.y);
    if (tile == TILE_CRUMBLING) {
        draw_floor(blocks, cell, seconds);
    } else if (tile_is_block(tile)) {
        draw_block(blocks, tile == TILE_STONE ? blocks->stone : blocks->cracked, cell);
    } else if (level_tile(world_level(blocks->world), cell.x, cell.y) == TILE_CRUMBLING) {
        canvas_draw_tile(blocks->canvas, blocks->ghost, cell_box(cell.x, cell.y), COLOUR_WHITE);
    }
}

void blocks_draw(const Blocks *blocks, CellRange cells, float seconds) {
    const Level *level = world_level(blocks->world);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (tile_is_block(level_tile(level, column, row))) {
                draw_cell(blocks, (SDL_Point){column, row}, seconds);
            }
        }
    }
    for (int i = 0; i < BLOCKS_MAX_CHANGES; i++) {
        draw_falling_floor(blocks, &blocks->changes[i], seconds);
    }
}
