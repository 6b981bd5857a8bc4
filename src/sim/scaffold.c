/* Empty answers, so that the other layers link until the rules behind these exist. */
#include "pecking/sim/rewind.h"
#include "pecking/sim/surroundings.h"
#include "sim/state.h"
DeviceInfo device_info(const World *w, int32_t i) {
    const Entity *e = &w->level->entities[i];
    return (DeviceInfo){.at = e->type == ENTITY_PLATFORM ? (Point){e->x * TILE, e->y * TILE}
                                                         : feet_in_cell(e->x, e->y),
                        .amount = e->type == ENTITY_FAN ? e->size * TILE : 0,
                        .exit = feet_in_cell(e->to_x, e->to_y)};
}
int32_t world_tile_strain(const World *w, int32_t c, int32_t r) {
    (void)w, (void)c, (void)r;
    return 0;
}
int32_t world_hens_on_plates(const World *w) {
    (void)w;
    return 0;
}
int32_t world_foe_count(const World *w) {
    (void)w;
    return 0;
}
FoeInfo foe_info(const World *w, int32_t f) {
    (void)w, (void)f;
    return (FoeInfo){0};
}
AimInfo world_aim(const World *w) {
    return (AimInfo){.point = w->totals->firefly, .target = NO_FOE};
}
WeatherInfo world_weather(const World *w) {
    return (WeatherInfo){.kind = w->level->weather};
}
const char *form_name(Form f) {
    return (const char *[]){"line", "tower", "bridge", "ball", "kite", "giant"}[f];
}
uint16_t form_button(Form f) {
    return (uint16_t[]){0, BUTTON_TOWER, BUTTON_BRIDGE, BUTTON_BALL, BUTTON_KITE, BUTTON_GIANT}[f];
}
struct Rewind {
    World *world;
};
Rewind *rewind_create(World *w, size_t b) {
    (void)b;
    Rewind *r = malloc(sizeof *r);
    if (r) {
        r->world = w;
    }
    return r;
}
void rewind_destroy(Rewind *r) {
    free(r);
}
size_t rewind_bytes(const Rewind *r) {
    (void)r;
    return 0;
}
void rewind_step(Rewind *r, Input i) {
    world_step(r->world, i);
}
void rewind_forget(Rewind *r) {
    (void)r;
}
int32_t rewind_reach(const Rewind *r) {
    (void)r;
    return 0;
}
int32_t rewind_back(Rewind *r, int32_t t) {
    (void)r, (void)t;
    return 0;
}
