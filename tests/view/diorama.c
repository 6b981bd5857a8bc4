#include "view/diorama.h"
#include "support/check.h"

enum { REWIND_STEP = 3, REST_TICKS = 30, HISTORY_BYTES = 8 << 20 };

Diorama *diorama_open(Level *level) {
    Diorama *diorama = test_calloc(1, sizeof *diorama);
    World *world = diorama->world = world_begin(level);
    diorama->rewind = rewind_create(world, HISTORY_BYTES);
    diorama->easel = easel_open((int)VIEW_WIDTH, (int)VIEW_HEIGHT);
    Canvas *canvas = diorama->easel.canvas;
    diorama->font = font_create(canvas, TEST_ASSETS);
    diorama->viewpoint = (Viewpoint){cell_foot(MEADOW_START, MEADOW_ROW - 3), 1};
    assert_true(diorama->rewind && diorama->font);
    assert_true(terrain_load(&diorama->terrain, canvas, world, 0));
    assert_true(things_load(&diorama->things, canvas, diorama->font, world));
    assert_true(devices_load(&diorama->devices, canvas, diorama->font, world));
    assert_true(weather_load(&diorama->elements, canvas, world, diorama->viewpoint));
    return diorama;
}

void diorama_close(Diorama *diorama) {
    weather_free(&diorama->elements);
    devices_free(&diorama->devices);
    things_free(&diorama->things);
    terrain_free(&diorama->terrain);
    font_destroy(diorama->font);
    easel_close(&diorama->easel);
    rewind_destroy(diorama->rewind);
    world_finish(diorama->world);
    test_free(diorama);
}

static void move_clock(Diorama *diorama, int32_t ticks) {
    diorama->clock = (Clock){diorama->clock.now, diorama->clock.now + ticks};
    weather_tick(&diorama->elements, diorama->clock, diorama->viewpoint);
    terrain_tick(&diorama->terrain, diorama->clock, diorama->elements.air.wind);
    things_tick(&diorama->things);
    devices_tick(&diorama->devices, diorama->clock);
}

void diorama_play(Diorama *diorama, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        rewind_step(diorama->rewind, (Input){.buttons = (uint16_t)buttons});
        move_clock(diorama, 1);
    }
}

void diorama_rewind(Diorama *diorama) {
    for (int32_t left = rewind_reach(diorama->rewind) / REWIND_STEP + REST_TICKS; left > 0;
         left--) {
        move_clock(diorama, -rewind_back(diorama->rewind, REWIND_STEP));
    }
}

static void wipe(Diorama *diorama) {
    easel_wipe(&diorama->easel);
    canvas_use_world(diorama->easel.canvas, diorama->viewpoint);
}

void diorama_draw_devices(Diorama *diorama, float blend) {
    wipe(diorama);
    for (int layer = 0; layer < DEVICE_LAYER_COUNT; layer++) {
        devices_draw(&diorama->devices, (DeviceLayer)layer, blend);
    }
}

void diorama_draw_blocks(Diorama *diorama) {
    wipe(diorama);
    CellRange cells = cells_under(canvas_visible(diorama->easel.canvas));
    blocks_draw_mortar(&diorama->terrain.blocks, cells);
    blocks_draw(&diorama->terrain.blocks, cells, clock_seconds(diorama->clock, 1));
}

void diorama_draw_all(Diorama *diorama) {
    float seconds = clock_seconds(diorama->clock, 1);
    diorama_draw_devices(diorama, 1);
    things_draw(&diorama->things, seconds, 1);
    terrain_draw_ground(&diorama->terrain, seconds);
    terrain_draw_corn_and_spikes(&diorama->terrain, seconds);
}

int diorama_painted(Diorama *diorama, CellRange cells) {
    Vec2 screen = {VIEW_WIDTH, VIEW_HEIGHT};
    Box first = cell_box(cells.left, cells.top);
    Box beyond = cell_box(cells.right + 1, cells.bottom + 1);
    Vec2 from = on_screen_from(diorama->viewpoint, screen, (Vec2){first.x, first.y});
    Vec2 to = on_screen_from(diorama->viewpoint, screen, (Vec2){beyond.x, beyond.y});
    int painted = 0;
    for (int y = (int)from.y; y < (int)to.y; y++) {
        for (int x = (int)from.x; x < (int)to.x; x++) {
            painted += !same_colour(easel_pixel(&diorama->easel, x, y), EASEL_BLANK);
        }
    }
    return painted;
}
