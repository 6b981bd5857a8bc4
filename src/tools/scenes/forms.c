/* `forms`: one flock on a course that takes each form in turn. */
#include "pecking/sim/tuning.h"
#include "tools/scenes/scenes.h"

enum { WIDTH = 150, HEIGHT = 30, LOW = 24, HIGH = 17, MIDDLE = 20 };
enum { START = 2, GAP = 6, CLIFF = 22, FINISH = 88, LEAST_CARRIED = 2 * TILE };

/* Boxes of cells, corners included. Later ones cover earlier ones. */
static const struct {
    int32_t left, right, top, bottom;
    Tile tile;
} ground[] = {
    {0, CLIFF - 1, LOW, HEIGHT - 1, TILE_SOLID},
    {GAP, GAP + 2, LOW, HEIGHT - 1, TILE_AIR},
    {CLIFF, 62, HIGH, HEIGHT - 1, TILE_SOLID}, /* the Tower's cliff */
    {32, 38, HIGH, HEIGHT - 1, TILE_AIR},      /* the Bridge's gap */
    {45, 52, HIGH, HIGH + 1, TILE_WATER},      /* the Ball's pond, and her wall */
    {55, 55, HIGH - 4, HIGH - 1, TILE_CRACKED},
    {63, WIDTH - 1, MIDDLE, HEIGHT - 1, TILE_SOLID},
    {63, 73, MIDDLE - 1, MIDDLE - 1, TILE_SPIKES}, /* the Kite's glide */
    {75, 82, MIDDLE, MIDDLE + 2, TILE_AIR},
    {75, 82, MIDDLE, MIDDLE, TILE_ONE_WAY},
    {84, 86, MIDDLE - 1, MIDDLE - 1, TILE_SPIKES}, /* the Giant's spikes, and her step */
    {90, WIDTH - 1, MIDDLE - 1, MIDDLE - 1, TILE_SOLID},
};

/* The form that she asks for from each column on. The Tower and the Bridge end by themselves. */
static const struct {
    int32_t column;
    Form form;
} plan[] = {
    {10, FORM_TOWER}, {CLIFF, FORM_LINE}, {30, FORM_BRIDGE}, {32, FORM_LINE},
    {41, FORM_BALL},  {60, FORM_KITE},    {79, FORM_GIANT},
};

static Level *forms_level(int32_t members) {
    Level *level = level_create(WIDTH, HEIGHT, 1);
    if (!level) {
        return NULL;
    }
    for (size_t i = 0; i < sizeof ground / sizeof *ground; i++) {
        for (int32_t row = ground[i].top; row <= ground[i].bottom; row++) {
            for (int32_t column = ground[i].left; column <= ground[i].right; column++) {
                level->tiles[row * WIDTH + column] = (uint8_t)ground[i].tile;
            }
        }
    }
    level->entities[0] = (Entity){
        .type = ENTITY_LEADER, .x = START, .y = LOW - 1, .count = members - 1, .boost = FACTOR_ONE};
    return level;
}

static Form form_wanted(int32_t column) {
    Form form = FORM_LINE;
    for (size_t i = 0; i < sizeof plan / sizeof *plan && plan[i].column <= column; i++) {
        form = plan[i].form;
    }
    return form;
}

static Input forms_input(const World *world) {
    WorldInfo info = world_info(world);
    if (info.leaders == 0) {
        return (Input){0};
    }
    FlockInfo flock = flock_info(world, 0);
    int32_t column = cell_of(flock.feet.x);
    bool takes_off = column == GAP - 1 || (column == CLIFF - 1 && flock.built);
    bool jumps = flock.grounded ? takes_off : flock.velocity.y < 0;
    unsigned buttons = jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT;
    /* A form's button acts as it goes down, so she taps it. */
    if (flock.grounded && flock.form != form_wanted(column) && info.tick % 2 == 0) {
        buttons |= form_button(form_wanted(column));
    }
    return (Input){.buttons = (uint16_t)buttons};
}

static const char *forms_fault(const World *world, const BenchLog *log) {
    for (int32_t form = FORM_TOWER; form < FORM_COUNT; form++) {
        if (log->carried[form] < LEAST_CARRIED) {
            return "the flock did not travel in every form";
        }
    }
    return march_fault(world, (Census){.leaders = 1}, FINISH * TILE);
}

const BenchScene forms_scene = {
    "forms",     "in every form", 1 + GIANT_FOLLOWERS, LEVEL_MAX_HENS,
    forms_level, forms_input,     forms_fault,
};
