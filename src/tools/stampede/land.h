/* A stage while it is being laid, from left to right. Columns are the stage's own. Heights are in
 * tiles above the ground at the working edge, so a floor at height 0 is that ground. */
#pragma once
#include "pecking/sim/arithmetic.h"
#include "pecking/tools/stampede_stage.h"

enum { LAND_WIDTH = 512, LAND_HEIGHT = 192, LAND_MAX_ENTITIES = 96, MOST_HEAT = 10 };

/* A heap's part of the stage's sleepers. */
typedef enum { HEAP_EASY = 2, HEAP_RICH = 5 } HeapShare;

typedef struct {
    uint64_t luck;
    int32_t heat;            /* how hard its pieces are, from 0 to MOST_HEAT */
    bool windy;              /* so jumps must be shorter */
    int32_t x, ground;       /* the working edge: the next column, and the row of its top soil */
    int32_t highest, lowest; /* rows of floors so far */
    int32_t extra_ticks;     /* that the moves take, over running straight through */
    StageRoad road;          /* of the moves that are being added */
    StampedeStage stage;
    int32_t entity_count;
    Entity entities[LAND_MAX_ENTITIES]; /* a heap's count is its share, and a sign's its Form */
    uint8_t tiles[LAND_HEIGHT][LAND_WIDTH];
} Land;

/* From `low` to `high`. Never roll twice in one expression: C leaves their order open. */
int32_t luck_between(uint64_t *luck, int32_t low, int32_t high);

static inline int32_t roll(Land *land, int32_t low, int32_t high) {
    return luck_between(&land->luck, low, high);
}

/* From `mild` in the first stage to `fierce` in the hardest. */
static inline int32_t by_heat(const Land *land, int32_t mild, int32_t fierce) {
    return mild + (fierce - mild) * land->heat / MOST_HEAT;
}

/* These move the working edge on. Those that need a jump add its move. */

void land_flat(Land *land, int32_t width);
/* Down so many steps of one tile, and on until a runner has landed. */
void land_descend(Land *land, int32_t steps);
/* One step up, of at most 3, and its tread. */
void land_climb(Land *land, int32_t rise, int32_t tread);
/* Water, spikes, or with air a chasm. It adds no move. */
void land_hazard(Land *land, int32_t width, Tile tile);
/* The same with a leap over it, under an arc of corn. */
void land_ditch(Land *land, int32_t width, Tile tile);
/* Flat ground with an easy heap on it. Later heaps are larger, and get more room. */
void land_roost(Land *land);
/* Flat ground with a sign that names the form, and the move that builds it near the far end. */
void land_muster(Land *land, Form form);

/* These add to what is there, or to what will be. */

void land_put(Land *land, int32_t x, int32_t height, Tile tile);
/* A floor in the air. A solid one is an island, with soil under it. */
void land_ledge(Land *land, int32_t x, int32_t width, int32_t height, Tile tile);
/* Blocks that stand on the ground. */
void land_wall(Land *land, int32_t x, int32_t width, int32_t height, Tile tile);
/* A row of corn, and an entity, on a floor of this height. */
void land_corn(Land *land, int32_t x, int32_t width, int32_t height);
Entity *land_place(Land *land, EntityType type, int32_t x, int32_t height);
void land_heap(Land *land, int32_t x, int32_t height, HeapShare share);

/* A move at the middle of a column. */
void land_move(Land *land, StageMoveKind kind, int32_t x, int32_t to);
/* From the right edge of one column, to the middle of another. */
void land_leap(Land *land, int32_t from, int32_t to);
/* A spring, and the move from it. */
void land_spring(Land *land, int32_t x, int32_t to);

/* What the stage would take if it ended here. */
int32_t land_par_ticks(const Land *land);
/* Cuts it out as a level, with its sleepers shared among its heaps. NULL when out of memory. */
Level *land_to_level(Land *land, int32_t sleepers);
