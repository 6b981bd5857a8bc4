/* A leader for a map that has none, so that any map can be walked about in. */
#include "formats/maps/draft.h"

typedef struct {
    Cell start;
    int32_t length;
} Stretch;

/* Open cells that are joined by their sides. */
typedef struct {
    int32_t entities, cells;
    Stretch floor; /* its longest */
} Room;

enum { TAKEN = 1, HAS_ENTITY = 2, SEEN = 4 };

typedef struct {
    const Draft *draft;
    uint8_t *marks; /* for each cell */
    int32_t *queue;
    bool takes_crumbling;
} Survey;

static bool is_open_ground(const Survey *survey, Cell cell) {
    const Draft *draft = survey->draft;
    Tile here = draft_tile(draft, cell);
    Tile below = draft_tile(draft, (Cell){cell.x, cell.y + 1});
    bool holds = below == TILE_CRUMBLING ? survey->takes_crumbling
                                         : tile_is_wall(below) || below == TILE_ONE_WAY;
    return draft_holds(draft, cell) && (here == TILE_AIR || here == TILE_CORN) && holds &&
           !(survey->marks[cell.y * draft->width + cell.x] & TAKEN);
}

/* Of no length, unless one has its left end here. */
static Stretch floor_from(const Survey *survey, Cell start) {
    Stretch floor = {start, 0};
    if (!is_open_ground(survey, (Cell){start.x - 1, start.y})) {
        while (is_open_ground(survey, (Cell){start.x + floor.length, start.y})) {
            floor.length++;
        }
    }
    return floor;
}

/* Of two as long, the higher and then the leftmost. */
static Stretch longer(Stretch a, Stretch b) {
    if (a.length != b.length) {
        return a.length > b.length ? a : b;
    }
    return (a.start.y != b.start.y ? a.start.y < b.start.y : a.start.x < b.start.x) ? a : b;
}

static void enter(Survey *survey, Room *room, Cell cell) {
    int32_t number = (int32_t)(cell.y * survey->draft->width + cell.x);
    if (draft_holds(survey->draft, cell) && !tile_is_wall(draft_tile(survey->draft, cell)) &&
        !(survey->marks[number] & SEEN)) {
        survey->marks[number] |= SEEN;
        survey->queue[room->cells++] = number;
    }
}

/* Empty if the cell is a wall, or in a room that has been explored. */
static Room explore(Survey *survey, Cell first) {
    Room room = {0};
    enter(survey, &room, first);
    for (int32_t i = 0; i < room.cells; i++) {
        int32_t number = survey->queue[i];
        Cell cell = {number % survey->draft->width, number / survey->draft->width};
        room.entities += (survey->marks[number] & HAS_ENTITY) != 0;
        room.floor = longer(room.floor, floor_from(survey, cell));
        enter(survey, &room, (Cell){cell.x - 1, cell.y});
        enter(survey, &room, (Cell){cell.x + 1, cell.y});
        enter(survey, &room, (Cell){cell.x, cell.y - 1});
        enter(survey, &room, (Cell){cell.x, cell.y + 1});
    }
    return room;
}

/* The room with the most entities, or else the largest, is neither a roof nor a sealed pocket. */
static Stretch best_floor(Survey *survey) {
    const Draft *draft = survey->draft;
    Room best = {0};
    for (int32_t i = 0; i < draft->width * draft->height; i++) {
        survey->marks[i] &= (uint8_t)~SEEN;
    }
    for (int32_t i = 0; i < draft->width * draft->height; i++) {
        Room room = explore(survey, (Cell){i % draft->width, i / draft->width});
        bool is_better = room.entities != best.entities ? room.entities > best.entities
                                                        : room.cells > best.cells;
        if (room.floor.length > 0 && is_better) {
            best = room;
        }
    }
    return best.floor;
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

static bool begin_survey(Survey *survey, const Draft *draft) {
    size_t cells = (size_t)draft->width * (size_t)draft->height;
    *survey = (Survey){.draft = draft, .marks = map_allocate(draft->map, cells, 1)};
    survey->queue = survey->marks ? map_allocate(draft->map, cells, sizeof *survey->queue) : NULL;
    for (int32_t i = 0; survey->queue && i < draft->map->object_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (piece->is_entity) {
            survey->marks[piece->cell.y * draft->width + piece->cell.x] |=
                is_in_the_way(piece) ? HAS_ENTITY | TAKEN : HAS_ENTITY;
        }
    }
    return survey->queue != NULL;
}

static Stretch floor_on_top_row(const Survey *survey) {
    Stretch best = {{0, 0}, 0};
    for (int32_t x = 0; x < survey->draft->width; x++) {
        best = longer(best, floor_from(survey, (Cell){x, 0}));
    }
    return best;
}

bool ensure_leader(Draft *draft) {
    if (has_leader(draft) || map_is_brawl(draft->map)) {
        return true;
    }
    Survey survey;
    if (!begin_survey(&survey, draft)) {
        return false;
    }
    const char *remark = "";
    Stretch floor = best_floor(&survey);
    if (floor.length == 0) {
        survey.takes_crumbling = true;
        floor = best_floor(&survey);
        remark = ", on a floor that crumbles, for want of a firm one";
    }
    if (floor.length == 0) {
        if (!add_top_row(draft) || !begin_survey(&survey, draft)) {
            return false;
        }
        floor = floor_on_top_row(&survey);
        remark = ", on a new top row";
    }
    draft->adds_leader = true;
    draft->leader = floor.start;
    map_warning(draft->map, "there is no leader, so one is added at x %d, y %d%s",
                (int)floor.start.x, (int)floor.start.y, remark);
    return true;
}
