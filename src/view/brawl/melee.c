#include "view/brawl/melee.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/bursts.h"
#include "view/brawl/callouts.h"
#include "view/brawl/harvest.h"
#include "view/brawl/ruckus.h"
#include "view/brawl/signs.h"
#include "view/happenings.h"
#include "view/span.h"

/* How far from her feet anything of a hen is drawn, the tallest sign included. */
static const float hen_reach = 8 * TILE_UNITS;
/* More than the view moves in a tick. */
static const float stage_margin = 3 * TILE_UNITS;
/* From this span on, or in a crowd that is thinned, a hen is one sprite and not fourteen. */
static const float distant_span = 2.2F;
static const float banner_emblem_height = 53;

struct Melee {
    BrawlKit kit;
    Troupe troupe;
    Markers markers;
    Harvest harvest;
    Particles particles;
    int32_t clock;      /* it runs on after the bell */
    int32_t world_tick; /* when it last looked */
};

static Box stage_for(const Canvas *canvas, Viewpoint viewpoint) {
    return box_grown(seen_from(viewpoint, canvas_size(canvas)), hen_reach + stage_margin);
}

Melee *melee_create(Canvas *canvas, Font *font, const World *world, Viewpoint viewpoint) {
    Melee *melee = SDL_calloc(1, sizeof *melee);
    if (!melee || !troupe_init(&melee->troupe, world, stage_for(canvas, viewpoint)) ||
        !harvest_init(&melee->harvest, world)) {
        melee_destroy(melee);
        SDL_OutOfMemory();
        return NULL;
    }
    melee->kit = brawl_kit_load(canvas, font);
    melee->world_tick = world_info(world).tick;
    particles_init(&melee->particles, canvas);
    markers_cut(&melee->markers, &melee->troupe);
    return melee;
}

void melee_destroy(Melee *melee) {
    if (melee) {
        harvest_free(&melee->harvest);
        troupe_free(&melee->troupe);
        SDL_free(melee);
    }
}

void melee_tick(Melee *melee, Viewpoint viewpoint) {
    Troupe *troupe = &melee->troupe;
    Box stage = stage_for(melee->kit.canvas, viewpoint);
    /* A world that stands still goes on listing its last events. */
    int32_t tick = world_info(troupe->world).tick;
    bool moved = tick != melee->world_tick;
    melee->world_tick = tick;
    melee->clock++;
    if (moved && happened(troupe->world, EVENT_RETRIED)) {
        melee->particles.count = 0;
        harvest_forget(&melee->harvest);
        troupe_cut(troupe, stage);
        markers_cut(&melee->markers, troupe);
        return;
    }
    particles_tick(&melee->particles, troupe->world);
    troupe_tick(troupe, stage, (float)melee->clock / TICKS_PER_SECOND);
    markers_tick(&melee->markers, troupe, &melee->particles);
    harvest_tick(&melee->harvest, stage, &melee->particles);
    if (moved) {
        ruckus_tick(&melee->particles, troupe);
        callouts_tick(&melee->markers, troupe, 1 / viewpoint.zoom);
    }
}

static Moment moment_of(const Melee *melee, float blend) {
    float span = view_span(melee->kit.canvas);
    return (Moment){&melee->kit,
                    blend,
                    ((float)melee->clock - 1 + blend) / TICKS_PER_SECOND,
                    span,
                    span >= distant_span || melee->troupe.headcount.picked > 0,
                    melee->troupe.temper.over};
}

static void draw_start(const Melee *melee, const Entity *start, float seconds) {
    Vec2 foot = vec2_from_point(feet_in_cell(start->x, start->y));
    foot.y += room_underfoot(&melee->troupe.room, foot, hen_reach);
    Placement emblem = upright(above(foot, banner_emblem_height), 0.95F, COLOUR_WHITE);
    emblem.angle = 0.08F * sinf(seconds * 1.6F + (float)start->x);
    brawl_kit_draw(&melee->kit, of_team(BRAWL_BANNER, start->team), placed_at(foot));
    brawl_kit_draw(&melee->kit, of_team(BRAWL_EMBLEM, start->team), emblem);
    brawl_kit_draw(&melee->kit, BRAWL_NEST, placed_at(foot));
}

void melee_draw_starts(Melee *melee, float blend) {
    const Level *level = world_level(melee->troupe.world);
    float seconds = moment_of(melee, blend).seconds;
    for (int32_t i = 0; i < level->entity_count; i++) {
        if (level->entities[i].type == ENTITY_TEAM) {
            draw_start(melee, &level->entities[i], seconds);
        }
    }
}

/* From back to front. Nobody hides a player's hen, her target or a threat to her. */
typedef enum { ROW_BURIED, ROW_FOLLOWER, ROW_LEADER, ROW_TOWER, ROW_RIVAL, ROW_PLAYER } Row;

static Row row_of(const Brawler *hen) {
    if (brawler_is_players(hen)) {
        return ROW_PLAYER;
    }
    if (hen->in_tower) {
        return ROW_TOWER;
    }
    if (hen->singled_out || (hen->menacing && brawler_stands_out(hen))) {
        return ROW_RIVAL;
    }
    if (hen->followers > 0 && hen->actor.offset.y > -TILE_UNITS) {
        return ROW_LEADER;
    }
    return brawler_is_buried(hen) ? ROW_BURIED : ROW_FOLLOWER;
}

/* A shadow cast on the crowd behind a player's hen lifts her off it. */
static void draw_halo(const Brawler *hen, const Moment *moment) {
    Vec2 middle = above(brawler_feet(hen, moment->blend), 11);
    brawl_kit_draw(moment->kit, BRAWL_HALO, upright(middle, 1, colour_faded(COLOUR_INK, 0.8F)));
}

static void draw_hen(const Brawler *hen, const Moment *moment) {
    bool leads = hen->actor.info.behaviour == BEHAVIOUR_LEADER;
    if (brawler_is_players(hen)) {
        draw_halo(hen, moment);
    }
    if (leads) {
        sign_draw_pole(hen, moment);
    }
    brawler_draw(hen, moment);
    if (!leads && !hen->in_tower && !moment->distant && !brawler_is_buried(hen)) {
        badge_draw(hen, moment);
    }
}

static void draw_marks(const Brawler *hen, const Moment *moment) {
    if (!moment->over && brawler_stands_out(hen) && (!moment->distant || hen->singled_out)) {
        brawler_draw_marks(hen, moment);
    }
}

typedef void HenDrawing(const Brawler *hen, const Moment *moment);

/* Row by row, for those in view. */
static void draw_rows(const Troupe *troupe, Row first, Row last, HenDrawing *draw,
                      const Moment *moment) {
    Box view = box_grown(canvas_visible(moment->kit->canvas), hen_reach);
    for (Row row = first; row <= last; row++) {
        for (int32_t i = 0; i < troupe->shown_count; i++) {
            const Brawler *hen = troupe->shown[i];
            Vec2 feet = hen->actor.now.feet;
            if (row_of(hen) == row && box_holds_place(view, feet)) {
                draw(hen, moment);
            }
        }
    }
}

void melee_draw_crowd(Melee *melee, float blend) {
    Troupe *troupe = &melee->troupe;
    troupe_cover(troupe, box_grown(canvas_visible(melee->kit.canvas), hen_reach));
    Moment moment = moment_of(melee, blend);
    for (int32_t i = 0; i < troupe->shown_count && !moment.distant; i++) {
        brawler_draw_shadow(troupe->shown[i], &troupe->room, &moment);
    }
    particles_draw(&melee->particles, false, blend);
    draw_rows(troupe, ROW_BURIED, ROW_RIVAL, draw_hen, &moment);
    particles_draw(&melee->particles, true, blend);
    draw_rows(troupe, ROW_BURIED, ROW_RIVAL, sign_draw_board, &moment);
    draw_rows(troupe, ROW_FOLLOWER, ROW_RIVAL, draw_marks, &moment);
}

void melee_draw_players(Melee *melee, float blend) {
    Moment moment = moment_of(melee, blend);
    markers_draw_reticules(&melee->markers, &melee->troupe, &moment);
    draw_rows(&melee->troupe, ROW_PLAYER, ROW_PLAYER, draw_hen, &moment);
    draw_rows(&melee->troupe, ROW_PLAYER, ROW_PLAYER, sign_draw_board, &moment);
    draw_rows(&melee->troupe, ROW_PLAYER, ROW_PLAYER, draw_marks, &moment);
}

void melee_draw_markers(Melee *melee, Viewpoint viewpoint, float blend) {
    Moment moment = moment_of(melee, blend);
    markers_draw(&melee->markers, &melee->troupe, &moment, viewpoint);
}
