#include "view/foes/foes.h"
#include "pecking/sim/observe.h"
#include "view/foes/marks.h"
#include "view/foes/reticule.h"
#include "view/foes/scuffle.h"
#include "view/happenings.h"

/* How far from his feet anything of a foe may be drawn, a dive's line included. */
static const float foe_reach = 7 * TILE_UNITS;

struct Foes {
    const World *world;
    FoeKit kit;
    Reticule reticule;
    Scuffle scuffle;
    int32_t tick; /* the world's, when it last looked */
    int32_t count;
    Foe each[];
};

static void cut(Foes *foes) {
    for (int32_t i = 0; i < foes->count; i++) {
        foe_place(&foes->each[i], foe_info(foes->world, i));
    }
    reticule_place(&foes->reticule, foes->world);
    scuffle_clear(&foes->scuffle);
    foes->tick = world_info(foes->world).tick;
}

Foes *foes_create(Canvas *canvas, const World *world) {
    int32_t count = world_foe_count(world);
    Foes *foes = SDL_calloc(1, sizeof *foes + (size_t)count * sizeof(Foe));
    if (!foes) {
        SDL_OutOfMemory();
        return NULL;
    }
    foes->world = world;
    foes->count = count;
    foes->kit = foe_kit_load(canvas);
    scuffle_init(&foes->scuffle, canvas);
    if (!canvas_ok(canvas)) {
        foes_destroy(foes);
        return NULL;
    }
    cut(foes);
    return foes;
}

void foes_destroy(Foes *foes) {
    SDL_free(foes);
}

/* Returns how many ticks the world has moved on, or back. */
static int32_t follow(Foes *foes) {
    int32_t ticks = world_info(foes->world).tick - foes->tick;
    foes->tick += ticks;
    for (int32_t i = 0; i < foes->count; i++) {
        foe_follow(&foes->each[i], foe_info(foes->world, i), ticks);
    }
    reticule_follow(&foes->reticule, foes->world);
    return ticks;
}

void foes_tick(Foes *foes) {
    if (happened(foes->world, EVENT_RETRIED)) {
        cut(foes);
        return;
    }
    scuffle_tick(&foes->scuffle, foes->world);
    /* A won world is never stepped again, so its last events may still be listed. */
    if (follow(foes) > 0) {
        scuffle_answer(&foes->scuffle, foes->world, foes->each, foes->count);
    }
}

void foes_rewound(Foes *foes) {
    scuffle_rewind(&foes->scuffle, -follow(foes));
}

static bool is_in_view(const Foes *foes, Vec2 place) {
    Box visible = box_grown(canvas_visible(foes->kit.canvas), foe_reach);
    return boxes_overlap(visible, (Box){place.x, place.y, 0, 0});
}

void foes_draw_homes(const Foes *foes) {
    for (int32_t i = 0; i < foes->count; i++) {
        const FoeInfo *info = &foes->each[i].info;
        Vec2 home = vec2_from_point(info->home);
        if (is_in_view(foes, home)) {
            foe_kit_draw(&foes->kit, species_of(info)->home, placed_at(home));
        }
    }
}

static bool is_seen(const Foes *foes, const Foe *foe) {
    return foe->before.size + foe->now.size > 0 && is_in_view(foes, foe->now.feet);
}

void foes_draw_bodies(const Foes *foes, float blend) {
    particles_draw(&foes->scuffle.particles, false, blend);
    for (const Foe *foe = foes->each; foe < foes->each + foes->count; foe++) {
        if (is_seen(foes, foe)) {
            FoeLook look = foe_look(foe, blend);
            marks_draw_behind(&foes->kit, foes->world, foe, &look);
            species_of(&foe->info)->draw(&foes->kit, &look.pose, foe_placement(foe, &look));
        }
    }
}

void foes_draw_marks(const Foes *foes, float blend) {
    scuffle_draw(&foes->scuffle, &foes->kit, blend);
    for (const Foe *foe = foes->each; foe < foes->each + foes->count; foe++) {
        if (is_seen(foes, foe)) {
            FoeLook look = foe_look(foe, blend);
            marks_draw_in_front(&foes->kit, foe, &look);
        }
    }
}

void foes_draw_reticule(const Foes *foes, float blend) {
    const Reticule *reticule = &foes->reticule;
    reticule_draw(reticule, &foes->kit,
                  reticule->target == NO_FOE ? NULL : &foes->each[reticule->target], blend);
}
