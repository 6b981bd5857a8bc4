/* Coops that are walled in. It floods the map from every leader, with no thought of gravity, so
 * what stays dry is out of reach for certain. */
#include "formats/level/review.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include <stdlib.h>

/* A longer chain of bells and splitters gets the benefit of the doubt. */
enum { MOST_ROUNDS = 16 };

typedef struct {
    const Level *level;
    uint32_t walls; /* bit 1 << Tile for each that nothing gets through */
    /* These count cells from a row of open sky above the map. */
    bool *reached;
    int32_t *queue;
    int32_t queued, spread;
    bool *rung; /* by id */
} Flood;

static uint32_t lasting_walls(const Level *level) {
    int32_t followers = level_hen_count(level) - 1;
    uint32_t walls = 1U << TILE_SOLID;
    for (Tile block = TILE_CRACKED; block <= TILE_STONE; block++) {
        bool breaks = false;
        for (int form = 0; form < FORM_COUNT; form++) {
            breaks |=
                form_breaks((Form)form, block) && form_is_available(level, (Form)form, followers);
        }
        walls |= breaks ? 0 : 1U << block;
    }
    return walls;
}

static bool is_open(const Flood *flood, int32_t x, int32_t y) {
    return y >= -1 && y < flood->level->height &&
           !(flood->walls >> level_tile(flood->level, x, y) & 1);
}

static int32_t cell_number(const Flood *flood, int32_t x, int32_t y) {
    return (y + 1) * flood->level->width + x;
}

/* Takes the whole stretch of open cells along the row, so the flood goes as they lie in memory. */
static void reach(Flood *flood, int32_t x, int32_t y) {
    if (!is_open(flood, x, y) || flood->reached[cell_number(flood, x, y)]) {
        return;
    }
    while (is_open(flood, x - 1, y)) {
        x--;
    }
    for (; is_open(flood, x, y); x++) {
        flood->reached[cell_number(flood, x, y)] = true;
        flood->queue[flood->queued++] = cell_number(flood, x, y);
    }
}

static void spread(Flood *flood) {
    for (; flood->spread < flood->queued; flood->spread++) {
        int32_t x = flood->queue[flood->spread] % flood->level->width;
        int32_t y = flood->queue[flood->spread] / flood->level->width - 1;
        reach(flood, x, y - 1);
        reach(flood, x, y + 1);
    }
}

/* A hen touches a thing from beside it and from above, also across a corner. */
static bool is_touched(const Flood *flood, const Entity *entity) {
    for (int32_t y = entity->y - 1; y <= entity->y; y++) {
        for (int32_t x = entity->x - 1; x <= entity->x + 1; x++) {
            if (is_open(flood, x, y) && flood->reached[cell_number(flood, x, y)]) {
                return true;
            }
        }
    }
    return false;
}

static void come_out_of(Flood *flood, const Entity *splitter) {
    bool finds_a_floor = splitter->to_x == splitter->x && splitter->to_y == splitter->y;
    int32_t span = finds_a_floor ? SPLITTER_SEARCH_CELLS : 0;
    for (int32_t y = splitter->to_y - span; y <= splitter->to_y + span; y++) {
        reach(flood, splitter->to_x, y);
    }
}

/* The ways that a leader turns up on the other side of a wall. */
static void pass_walls(Flood *flood) {
    const Entity *end = flood->level->entities + flood->level->entity_count;
    for (const Entity *entity = flood->level->entities; entity < end; entity++) {
        if (entity->type == ENTITY_SPLITTER && is_touched(flood, entity)) {
            come_out_of(flood, entity);
        } else if (entity->type == ENTITY_BELL && is_touched(flood, entity)) {
            flood->rung[entity->target] = entity->target != NO_ID;
        }
    }
    for (const Entity *entity = flood->level->entities; entity < end; entity++) {
        if (entity->type == ENTITY_LEADER ||
            (entity->type == ENTITY_HEN && flood->rung[entity->id])) {
            reach(flood, entity->x, entity->y);
        }
    }
}

/* False when it was still spreading. */
static bool fill(Flood *flood) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        pass_walls(flood);
        if (flood->spread == flood->queued) {
            return true;
        }
        spread(flood);
    }
    return false;
}

void review_reach(const Field *entities, const Level *level) {
    size_t cells = (size_t)level->width * (size_t)(level->height + 1);
    Flood flood = {.level = level,
                   .walls = lasting_walls(level),
                   .reached = calloc(cells, sizeof *flood.reached),
                   .queue = calloc(cells, sizeof *flood.queue),
                   .rung = calloc((size_t)level->entity_count + 1, sizeof *flood.rung)};
    if (!flood.reached || !flood.queue || !flood.rung) {
        field_error(entities, "out of memory");
    } else if (level_count_entities(level, ENTITY_COOP) > 0 && fill(&flood)) {
        for (Field item = field_first(entities); item.json; field_advance(&item)) {
            const Entity *coop = &level->entities[item.index];
            if (coop->type == ENTITY_COOP && !is_touched(&flood, coop)) {
                field_warning(&item, "the coop at x %d, y %d is walled in; no leader can reach it",
                              coop->x, coop->y);
            }
        }
    }
    free(flood.reached);
    free(flood.queue);
    free(flood.rung);
}
