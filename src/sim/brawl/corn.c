#include "sim/brawl/corn.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/luck.h"

/* A ledge's patch also has the corn over the gaps beside it, and that which takes a tower. */
enum { PATCH_BESIDE = 2, PATCH_ABOVE = 14 };
enum { SOWN_EVERY = 3, LEDGES_PER_PATCH = 7, NEAR_ROUTES = 8 };

static bool can_grow(const World *world, int32_t column, int32_t row) {
    return tiles_ever_include(world, (Cells){column, row, column, row}, 1 << TILE_CORN);
}

/* How many cells, from the ledge's own row upward, are below the next floor. */
static int32_t patch_height(const World *world, int32_t column, int32_t row) {
    int32_t height = 0;
    while (
        height < PATCH_ABOVE &&
        !tiles_ever_include(world, (Cells){column, row - height, column, row - height}, FLOORS)) {
        height++;
    }
    return height;
}

static void sow(World *world, const Ledge *ledge) {
    for (int32_t column = ledge->left + 1; column < ledge->right; column += SOWN_EVERY) {
        uint8_t *tile = &world->layout.tiles[ledge->row * world->level->width + column];
        *tile = *tile == TILE_AIR ? TILE_CORN : *tile;
    }
}

static void survey_ledge(const World *world, Ledge *ledge) {
    for (int32_t column = ledge->left - PATCH_BESIDE; column <= ledge->right + PATCH_BESIDE;
         column++) {
        bool is_over_it = column >= ledge->left && column <= ledge->right && !ledge->is_spring;
        for (int32_t up = patch_height(world, column, ledge->row) - 1; up >= 0; up--) {
            bool grows = can_grow(world, column, ledge->row - up);
            ledge->grows_corn |= grows;
            if (grows && is_over_it && up <= CORN_IN_A_JUMP) {
                ledge->corn_rows[column - ledge->left] |= (uint8_t)(1U << up);
            }
        }
    }
}

void corn_survey(Chart *chart, World *world) {
    bool is_barren = level_count_tiles(world->level, TILE_CORN) == 0;
    for (LedgeId id = 0; id < chart->ledge_count; id++) {
        if (is_barren) {
            sow(world, &chart->ledges[id]);
        }
        survey_ledge(world, &chart->ledges[id]);
        if (chart->ledges[id].grows_corn) {
            chart->corn_ledges[chart->corn_ledge_count++] = id;
        }
    }
}

/* The lowest cob that is there now in this column of the ledge, in cells up, or -1. */
static int32_t cob_over(const World *world, const Ledge *ledge, int32_t column) {
    uint32_t rows = ledge->corn_rows[column - ledge->left];
    for (int32_t up = 0; rows >> up != 0; up++) {
        if (rows >> up & 1 && world_tile(world, column, ledge->row - up) == TILE_CORN) {
            return up;
        }
    }
    return -1;
}

int32_t corn_count(const World *world, LedgeId ledge) {
    const Ledge *here = &world->brawl.chart.ledges[ledge];
    int32_t count = 0;
    for (int32_t column = here->left; here->grows_corn && column <= here->right; column++) {
        count += cob_over(world, here, column) >= 0;
    }
    return count;
}

bool corn_nearest(const World *world, LedgeId ledge, Point feet, Point *cob) {
    const Chart *chart = &world->brawl.chart;
    int32_t least_distance = INT32_MAX;
    for (LedgeId id = most(ledge - 1, 0); id <= least(ledge + 1, chart->ledge_count - 1); id++) {
        const Ledge *along = &chart->ledges[id];
        bool is_worth_a_look =
            along->grows_corn && ledges_share_floor(along, &chart->ledges[ledge]);
        for (int32_t column = along->left; is_worth_a_look && column <= along->right; column++) {
            int32_t up = cob_over(world, along, column);
            int32_t distance = abs(column_middle(column) - feet.x) + up * TILE;
            if (up >= 0 && distance < least_distance) {
                least_distance = distance;
                *cob = feet_in_cell(column, along->row - up);
            }
        }
    }
    return least_distance < INT32_MAX;
}

void corn_take(World *world, MemberId hen, Hull hull) {
    Brawler *self = brawler(world, hen);
    Cells cells = terrain_cells(self->body.feet, hull);
    for (Point at; tiles_take_corn(world, cells, &at);) {
        self->corn++;
        brawl_emit(world, (Event){EVENT_CORN_TAKEN, hen, at, 0}, is_players(world, hen));
    }
    brawler_add_up_score(world, hen);
}

static void regrow(World *world, const Ledge *ledge) {
    emit(world, EVENT_CORN_WAVE, NO_MEMBER, ledge_middle(ledge), 0);
    for (int32_t column = ledge->left - PATCH_BESIDE; column <= ledge->right + PATCH_BESIDE;
         column++) {
        for (int32_t row = ledge->row - patch_height(world, column, ledge->row) + 1;
             row <= ledge->row; row++) {
            if (can_grow(world, column, row) && world_tile(world, column, row) == TILE_AIR) {
                tile_set_gone(world, column, row, false);
                emit(world, EVENT_TILE_RETURNED, NO_MEMBER, feet_in_cell(column, row), 0);
            }
        }
    }
}

/* One that grows corn, near some hen of this team. NO_LEDGE if the one picked has none near her. */
static LedgeId ledge_near_team(const World *world, int32_t team, int32_t patch) {
    const Chart *chart = &world->brawl.chart;
    int32_t tick = world->brawl.round->tick;
    int32_t ranked = world->brawl.ranks.ladders->orders[team].count;
    if (ranked == 0) {
        return NO_LEDGE;
    }
    /* The census lists team 0's hens, and then team 1's. */
    int32_t first = team * world->brawl.ranks.ladders->orders[0].count;
    MemberId hen =
        world->brawl.census.sightings[first + luck(world, LUCK_WAVE, patch, tick, ranked)].hen;
    LedgeId from = brawler(world, hen)->ledge;
    int32_t count = from != NO_LEDGE ? least(chart->ledges[from].route_count, NEAR_ROUTES) : 0;
    for (int32_t i = 0; i < count; i++) {
        LedgeId to = routes_from(chart, from)[(i + patch + hen) % count].to;
        if (chart->ledges[to].grows_corn) {
            return to;
        }
    }
    return NO_LEDGE;
}

void corn_wave(World *world) {
    const Chart *chart = &world->brawl.chart;
    int32_t lead = sign(team_size(world, 0) - team_size(world, 1));
    int32_t patches = (chart->corn_ledge_count + LEDGES_PER_PATCH - 1) / LEDGES_PER_PATCH;
    for (int32_t patch = 0; patch < patches; patch++) {
        bool is_relief = lead != 0 && patch % 2 == 0;
        LedgeId ledge = is_relief ? ledge_near_team(world, lead > 0, patch) : NO_LEDGE;
        if (ledge == NO_LEDGE) {
            ledge = chart->corn_ledges[luck(world, LUCK_WAVE, patch, world->brawl.round->tick,
                                            chart->corn_ledge_count)];
        }
        regrow(world, &chart->ledges[ledge]);
    }
}
