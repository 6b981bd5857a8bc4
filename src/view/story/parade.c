#include "view/story/parade.h"
#include "pecking/sim/observe.h"

enum { COLUMNS = 160, ROWS = 30, GROUND = 20, START = 30, OWLETS = 3, SETTLING_TICKS = 70 };
static const float zoom = 1.3F;

/* Cells from one column and row to another, corners included. */
typedef struct {
    Tile tile;
    int32_t left, top, right, bottom;
} Patch;

typedef struct {
    Theme theme;
    Form form;
    int32_t followers;
    int32_t start_row;
    int32_t forms_at, fox_at; /* columns; 0 for no fox */
    Patch patches[3];
} Turn;

static const Turn turns[PARADE_ACTS] = {
    {THEME_FARM, FORM_TOWER, 10, GROUND, 44, 66, {{TILE_CORN, 48, 14, 56, 14}}},
    {THEME_ORCHARD,
     FORM_BRIDGE,
     30,
     GROUND,
     47,
     0,
     {{TILE_AIR, 49, GROUND, 61, GROUND}, {TILE_WATER, 49, GROUND + 1, 61, GROUND + 4}}},
    {THEME_FOREST,
     FORM_BALL,
     36,
     GROUND,
     42,
     82,
     {{TILE_CRACKED, 64, 17, 65, 19}, {TILE_CRACKED, 94, 17, 95, 19}}},
    {THEME_FACTORY,
     FORM_KITE,
     48,
     13,
     44,
     0,
     {{TILE_SOLID, 0, 13, 47, GROUND}, {TILE_SPIKES, 54, 19, 72, 19}}},
    {THEME_FARM, FORM_GIANT, 68, GROUND, 42, 66, {{TILE_STONE, 55, 16, 56, 19}}},
};

static void lay_patch(Level *level, Patch patch) {
    for (int32_t row = patch.top; row <= patch.bottom; row++) {
        SDL_memset(&level->tiles[row * level->width + patch.left], (int)patch.tile,
                   (size_t)(patch.right - patch.left) + 1);
    }
}

static Level *level_for(const Turn *turn) {
    Level *level = level_create(COLUMNS, ROWS, 1 + OWLETS + (turn->fox_at > 0));
    if (!level) {
        return NULL;
    }
    level->theme = turn->theme;
    level->assists = ASSIST_SAFE_FOLLOWERS;
    level_lay_ground(level, 0, COLUMNS - 1, GROUND);
    for (size_t i = 0; i < SDL_arraysize(turn->patches); i++) {
        lay_patch(level, turn->patches[i]);
    }
    Entity *entity = level->entities;
    *entity++ =
        (Entity){ENTITY_LEADER, START, turn->start_row - 1, turn->followers, .boost = FACTOR_ONE};
    for (int32_t nth = 1; nth <= OWLETS; nth++) {
        *entity++ = (Entity){ENTITY_OWLET, START + nth, .y = turn->start_row - 1};
    }
    if (turn->fox_at > 0) {
        *entity = (Entity){ENTITY_FOX, turn->fox_at, .y = GROUND - 1};
    }
    return level;
}

static FlockInfo flock_of(const Act *act) {
    return focus_info(act->set.world);
}

/* Run, make the form at its mark, and run on. */
static Input next_input(Act *act) {
    const Turn *turn = &turns[act->number];
    FlockInfo flock = flock_of(act);
    int32_t column = flock.feet.x / TILE;
    if (!act->has_formed && column >= turn->forms_at) {
        act->has_formed = true;
        return (Input){.buttons = form_button(turn->form)};
    }
    return (Input){.buttons = flock.form == FORM_LINE || flock.built ? BUTTON_RIGHT : 0};
}

/* Low on the screen, to leave the sky to the credits. */
static Vec2 camera_goal(const Act *act) {
    Vec2 base = vec2_from_point(flock_of(act).base);
    return (Vec2){fmaxf(base.x, vec2_from_point(flock_of(act).feet).x) + 45,
                  fminf(base.y, GROUND * TILE_UNITS) - 90};
}

void act_tick(Act *act, Audio *audio) {
    world_step(act->set.world, next_input(act));
    act->ticks++;
    act->camera_before = act->camera;
    act->camera = mix_places(act->camera, camera_goal(act), 0.06F);
    terrain_tick(&act->set.terrain, (Clock){act->ticks - 1, act->ticks}, 0);
    life_tick(&act->life, (Viewpoint){act->camera, zoom});
    audio_tick(audio, act->set.world);
}

bool act_open(Act *act, Canvas *canvas, Font *font, int32_t number) {
    *act = (Act){.number = number};
    if (!set_open(&act->set, canvas, level_for(&turns[number]), (uint32_t)number)) {
        return false;
    }
    act->camera = camera_goal(act);
    if (!life_load(&act->life, canvas, font, act->set.world, (Viewpoint){act->camera, zoom})) {
        return false;
    }
    /* The line is strung out, and the owlets are woken, before anyone looks. */
    while (act->ticks < SETTLING_TICKS) {
        act_tick(act, NULL);
    }
    return true;
}

void act_close(Act *act) {
    life_free(&act->life);
    set_close(&act->set);
}

void act_draw(Act *act, float blend) {
    float seconds = ((float)act->ticks - 1 + blend) / TICKS_PER_SECOND;
    Viewpoint viewpoint = {mix_places(act->camera_before, act->camera, blend), zoom};
    set_draw(&act->set, (Moment){viewpoint, seconds, 0});
    life_draw_homes(&act->life, blend);
    life_draw_crowd(&act->life, blend);
    life_draw_leaders(&act->life, blend);
    terrain_draw_water(&act->set.terrain, seconds);
}
