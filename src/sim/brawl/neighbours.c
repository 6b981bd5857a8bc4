#include "sim/brawl/neighbours.h"
#include "sim/brawl/brawler.h"
#include "sim/hive/hive_mind.h"
#include <string.h>

/* A taller arena wraps round, which bounds the grid's size. No look spans so many rows. */
enum { CELL = 4 * TILE, MOST_ROWS = 16, MOST_LOOKS_IN_CELL = 96 };

static int32_t cell_count(const Census *census) {
    return TEAM_COUNT * census->columns * census->rows;
}

void census_carve(Census *census, const World *world, Carver *carver) {
    const Level *level = world->level;
    census->columns = level->width * TILE / CELL + 1;
    census->rows = least(level->height * TILE / CELL + 1, MOST_ROWS);
    census->cell_starts = carve(carver, cell_count(census) + 2, sizeof(int32_t));
    census->sightings = carve(carver, world->capacity.hens, sizeof(Sighting));
    census->presence = carve(carver, TEAM_COUNT * least(level->width * level->height, MAX_LEDGES),
                             sizeof(Presence));
}

/* As a column and a row. Whatever is outside the arena is in the cell nearest to it. */
static Point grid_place(const World *world, Point at) {
    return (Point){clamp(at.x, 0, world->level->width * TILE) / CELL,
                   clamp(at.y, 0, world->level->height * TILE) / CELL};
}

static int32_t cell_at(const Census *census, int32_t team, Point place) {
    return (team * census->columns + place.x) * census->rows + place.y % MOST_ROWS;
}

static int32_t cell_of_hen(const World *world, MemberId hen) {
    return cell_at(&world->brawl.census, team_of(world, hen),
                   grid_place(world, world->hens.feet[hen]));
}

/* Returns how many there are. */
static int32_t list_by_rank(World *world) {
    const Ranks *ranks = &world->brawl.ranks;
    const Chain *orders = ranks->ladders->orders;
    for (MemberId hen = 0; hen < ranks->hens; hen++) {
        const Rung *rung = &ranks->rungs[hen];
        if (rung->rank != RANK_QUEUED) {
            world->brawl.hen_list[rung->team * orders[0].count + rung->rank - 1] = hen;
        }
    }
    return orders[0].count + orders[1].count;
}

static void count_heads(World *world) {
    Census *census = &world->brawl.census;
    memset(census->presence, 0,
           (size_t)world->brawl.chart.ledge_count * TEAM_COUNT * sizeof(Presence));
    int64_t across[TEAM_COUNT] = {0};
    int64_t down[TEAM_COUNT] = {0};
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        int32_t team = team_of(world, hen);
        LedgeId ledge = brawler(world, hen)->ledge;
        if (ledge != NO_LEDGE) {
            presence_on(world, ledge, team)->heads++;
        }
        across[team] += world->hens.feet[hen].x;
        down[team] += world->hens.feet[hen].y;
    }
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        int32_t size = most(team_size(world, team), 1);
        census->centres[team] =
            (Point){(int32_t)(across[team] / size), (int32_t)(down[team] / size)};
    }
}

static void claim_around(const World *world, MemberId leader, LedgeId ledge) {
    const Chart *chart = &world->brawl.chart;
    const Route *routes = routes_from(chart, ledge);
    int32_t rank = world->brawl.ranks.rungs[leader].rank;
    for (int32_t i = 0; i < chart->ledges[ledge].route_count && routes[i].ticks <= TURF_TICKS;
         i++) {
        int32_t *claim = &presence_on(world, routes[i].to, team_of(world, leader))->claim;
        *claim = *claim == 0 ? rank : least(*claim, rank);
    }
}

static void stake_claims(const World *world) {
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        MemberId hen = world->leaders[i];
        const Brawler *self = brawler(world, hen);
        if (member_flock(world, hen)->line.count == 0 ||
            world->brawl.ranks.rungs[hen].rank == RANK_QUEUED) {
            continue;
        }
        if (self->ledge != NO_LEDGE) {
            claim_around(world, hen, self->ledge);
        }
        if (self->mind.destination != NO_LEDGE) {
            claim_around(world, hen, self->mind.destination);
        }
    }
}

/* A counting sort of hens who are already in order of rank, which each cell therefore keeps. */
void census_take(World *world) {
    Census *census = &world->brawl.census;
    int32_t *starts = census->cell_starts;
    const MemberId *hens = world->brawl.hen_list;
    int32_t count = list_by_rank(world);
    memset(starts, 0, (size_t)(cell_count(census) + 2) * sizeof *starts);
    for (int32_t i = 0; i < count; i++) {
        starts[cell_of_hen(world, hens[i]) + 2]++;
    }
    for (int32_t cell = 0; cell < cell_count(census); cell++) {
        starts[cell + 2] += starts[cell + 1];
    }
    for (int32_t i = 0; i < count; i++) {
        census->sightings[starts[cell_of_hen(world, hens[i]) + 1]++] =
            (Sighting){world->hens.feet[hens[i]], hens[i]};
    }
    count_heads(world);
    stake_claims(world);
}

void neighbours_find(const World *world, int32_t team, Point centre, Point reach,
                     Neighbours *found) {
    const Census *census = &world->brawl.census;
    Point first = grid_place(world, offset_between(reach, centre));
    Point last = grid_place(world, moved_by(centre, reach));
    int32_t each = MAX_NEIGHBOURS / ((last.x - first.x + 1) * (last.y - first.y + 1));
    found->count = 0;
    for (Point place = first; place.x <= last.x; place.x++) {
        for (place.y = first.y; place.y <= last.y; place.y++) {
            const int32_t *span = &census->cell_starts[cell_at(census, team, place)];
            int32_t end = least(span[1], span[0] + MOST_LOOKS_IN_CELL);
            for (int32_t i = span[0], full = found->count + each; i < end && found->count < full;
                 i++) {
                if (within(census->sightings[i].feet, centre, reach.x, reach.y)) {
                    found->hens[found->count++] = census->sightings[i].hen;
                }
            }
        }
    }
}
