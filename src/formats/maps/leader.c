/* A leader for a map that has none, so that any map can be walked about in. */
#include "formats/maps/draft.h"

typedef struct {
    Cell start;
    int32_t length;
} Stretch;

static bool is_open_ground(const Draft *draft, const bool *taken, Cell cell) {
    Tile here = draft_tile(draft, cell);
    Tile below = draft_tile(draft, (Cell){cell.x, cell.y + 1});
    bool is_firm = (tile_is_wall(below) && below != TILE_CRUMBLING) || below == TILE_ONE_WAY;
    return (here == TILE_AIR || here == TILE_CORN) && is_firm &&
           !taken[cell.y * draft->width + cell.x];
}

/* The longest is the least likely to be a sealed pocket. */
static Stretch longest_floor(const Draft *draft, const bool *taken, int32_t rows) {
    Stretch best = {{0, 0}, 0};
    for (int32_t y = 0; y < rows; y++) {
        int32_t length = 0;
        for (int32_t x = 0; x < draft->width; x++) {
            length = is_open_ground(draft, taken, (Cell){x, y}) ? length + 1 : 0;
            if (length > best.length) {
                best = (Stretch){{x + 1 - length, y}, length};
            }
        }
    }
    return best;
}

static bool add_top_row(Draft *draft) {
    if (draft->height == LEVEL_MAX_HEIGHT) {
        map_error(draft->map,
                  "there is no leader and no open ground for one, and a new top row would pass "
                  "the limit of %s",
                  grouped(LEVEL_MAX_HEIGHT).text);
        return false;
    }
    draft->tiles -= draft->width;
    draft->height++;
    draft->origin.y--;
    for (int32_t i = 0; i < draft->map->object_count; i++) {
        draft->pieces[i].cell.y++;
    }
    return true;
}

static bool has_leader(const Draft *draft) {
    for (int32_t i = 0; i < draft->map->object_count; i++) {
        if (draft->pieces[i].is_entity && draft->pieces[i].kind.entity == ENTITY_LEADER) {
            return true;
        }
    }
    return false;
}

/* She would be shut in a door, and would win at once in a coop. */
static bool is_in_the_way(const Piece *piece) {
    return piece->is_entity &&
           (piece->kind.entity == ENTITY_DOOR || piece->kind.entity == ENTITY_COOP);
}

bool ensure_leader(Draft *draft) {
    if (has_leader(draft)) {
        return true;
    }
    /* The spare row is last here, and stands for a new top row, where nothing is. */
    bool *taken = map_allocate(draft->map, (size_t)draft->height + 1, (size_t)draft->width);
    if (!taken) {
        return false;
    }
    for (int32_t i = 0; i < draft->map->object_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (is_in_the_way(piece)) {
            taken[piece->cell.y * draft->width + piece->cell.x] = true;
        }
    }
    Stretch floor = longest_floor(draft, taken, draft->height);
    bool needs_row = floor.length == 0;
    if (needs_row) {
        const bool *nothing_taken = taken + draft->height * draft->width;
        if (!add_top_row(draft)) {
            return false;
        }
        floor = longest_floor(draft, nothing_taken, 1);
    }
    draft->adds_leader = true;
    draft->leader = floor.start;
    map_warning(draft->map, "there is no leader, so one is added at x %d, y %d%s",
                (int)floor.start.x, (int)floor.start.y, needs_row ? ", on a new top row" : "");
    return true;
}
