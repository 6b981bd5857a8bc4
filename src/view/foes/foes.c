#include "view/foes/foes.h"
#include "pecking/sim/observe.h"
#include "view/foes/bosses/bosses.h"
#include "view/foes/marks.h"
#include "view/foes/reticule.h"
#include "view/foes/scuffle.h"
#include "view/happenings.h"

/* How far from his feet anything of a foe may be drawn, a dive's line included. */
static const float foe_reach = 7 * TILE_UNITS;
static const float boss_reach = BOSS_FURTHEST_FALL + 2 * TILE_UNITS;

struct Foes {
    const World *world;
    FoeKit kit;
    BossKit boss_kit; /* loaded only if there is a boss */
    Reticule reticule;
    Scuffle scuffle;
    int32_t tick;     /* the world's, when it last looked */
    int32_t overtime; /* ticks since the world was won, and stopped */
    int32_t count;
    Foe each[];
};

static FoeInfo info_to_show(const Foes *foes, int32_t foe) {
    FoeInfo info = foe_info(foes->world, foe);
    /* A defeat is played to its end. */
    info.mood_ticks += info.mood == FOE_GONE ? foes->overtime : 0;
    /* It backs up for a straggler, and does not turn. */
    if (info.type == ENTITY_AIRSHIP) {
        info.facing = showdown_chase_heading(foes->world, foe);
    }
    return info;
}

static void cut(Foes *foes) {
    foes->overtime = 0;
    for (int32_t i = 0; i < foes->count; i++) {
        foe_place(&foes->each[i], info_to_show(foes, i));
    }
    reticule_place(&foes->reticule, foes->world);
    scuffle_clear(&foes->scuffle);
    foes->tick = world_info(foes->world).tick;
}

static bool has_boss(const World *world) {
    for (int32_t i = 0; i < world_foe_count(world); i++) {
        if (type_is_boss(foe_info(world, i).type)) {
            return true;
        }
    }
    return false;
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
    if (has_boss(world)) {
        foes->boss_kit = boss_kit_load(&foes->kit);
    }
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
    foes->overtime =
        world_info(foes->world).status == STATUS_WON ? foes->overtime + (ticks == 0) : 0;
    for (int32_t i = 0; i < foes->count; i++) {
        foe_follow(&foes->each[i], info_to_show(foes, i), ticks);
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

static bool is_in_view(const Foes *foes, Vec2 place, float reach) {
    return box_holds_place(box_grown(canvas_visible(foes->kit.canvas), reach), place);
}

void foes_draw_homes(const Foes *foes) {
    for (int32_t i = 0; i < foes->count; i++) {
        const FoeInfo *info = &foes->each[i].info;
        Vec2 home = vec2_from_point(info->home);
        if (!type_is_boss(info->type) && is_in_view(foes, home, foe_reach)) {
            foe_kit_draw(&foes->kit, species_of(info)->home, placed_at(home));
        }
    }
}

static bool is_seen(const Foes *foes, const Foe *foe) {
    return !type_is_boss(foe->info.type) && foe->before.size + foe->now.size > 0 &&
           is_in_view(foes, foe->now.feet, foe_reach);
}

static void draw_each_boss(const Foes *foes, float blend, void (*draw)(const BossMoment *boss)) {
    for (const Foe *foe = foes->each; foe < foes->each + foes->count; foe++) {
        if (type_is_boss(foe->info.type) && is_in_view(foes, foe->now.feet, boss_reach)) {
            BossMoment boss =
                boss_moment(&foes->boss_kit, foes->world, foe, foes->tick + foes->overtime, blend);
            draw(&boss);
        }
    }
}

static bool is_flying(const FoeInfo *boss) {
    return species_of(boss)->boss->flies &&
           (boss->mood != FOE_GONE || boss->mood_ticks < BOSS_DEFEAT_TICKS);
}

static void draw_if_grounded(const BossMoment *boss) {
    if (!is_flying(boss->info)) {
        boss_draw(boss);
    }
}

static void draw_if_flying(const BossMoment *boss) {
    if (is_flying(boss->info)) {
        boss_draw(boss);
    }
}

void foes_draw_bosses(const Foes *foes, bool flying, float blend) {
    draw_each_boss(foes, blend, flying ? draw_if_flying : draw_if_grounded);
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
    draw_each_boss(foes, blend, boss_draw_signs);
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
