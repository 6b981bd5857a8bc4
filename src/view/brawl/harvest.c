#include "view/brawl/harvest.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/bursts.h"
#include "view/actors/room.h"

/* In a wider view than this a cob is a speck. */
enum { MOST_CELLS = 20000 };

bool harvest_init(Harvest *harvest, const World *world) {
    const Level *level = world_level(world);
    *harvest = (Harvest){
        .world = world,
        .had_corn = SDL_calloc((size_t)level->width * (size_t)level->height, sizeof(bool))};
    return harvest->had_corn;
}

void harvest_free(Harvest *harvest) {
    SDL_free(harvest->had_corn);
}

void harvest_forget(Harvest *harvest) {
    harvest->known = (SDL_Rect){0};
}

static void celebrate(Particles *particles, SDL_Point cell, bool grown) {
    Vec2 at = above(vec2_from_point(feet_in_cell(cell.x, cell.y)), TILE_UNITS / 2);
    if (particles->count >= MOST_PARTICLES / 2) {
        return;
    }
    if (grown) {
        particles_emit(particles, (Burst){PARTICLE_COB, 1, at, {0, 0}, 0, 1.9F, COLOUR_WHITE});
    }
    particles_emit(particles, (Burst){PARTICLE_RING, 1, at, {0, 0}, 0, 0.2F, COLOUR_FIREFLY});
    particles_emit(
        particles,
        (Burst){PARTICLE_SPARK, 5, at, {0, -0.5F}, 1.7F, 1.1F, grown ? COLOUR_LEAF : COLOUR_GLOW});
}

void harvest_tick(Harvest *harvest, Box stage, Particles *particles) {
    const Level *level = world_level(harvest->world);
    SDL_Rect all = {0, 0, level->width, level->height};
    SDL_Rect staged = {cell_at(stage.x), cell_at(stage.y), cell_at(stage.w), cell_at(stage.h)};
    SDL_Rect cells;
    if (!SDL_IntersectRect(&all, &staged, &cells) || cells.w * cells.h > MOST_CELLS) {
        harvest_forget(harvest);
        return;
    }
    for (SDL_Point cell = {cells.x, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            bool *had = &harvest->had_corn[cell.y * level->width + cell.x];
            bool has = world_tile(harvest->world, cell.x, cell.y) == TILE_CORN;
            if (has != *had && SDL_PointInRect(&cell, &harvest->known)) {
                celebrate(particles, cell, has);
            }
            *had = has;
        }
    }
    harvest->known = cells;
}
