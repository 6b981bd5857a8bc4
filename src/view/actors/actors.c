#include "view/actors/actors.h"
#include "pecking/view/palette.h"
#include "view/actors/bursts.h"
#include "view/actors/effects.h"
#include "view/actors/fanfare.h"
#include "view/actors/fliers.h"
#include "view/actors/flood/flood_art.h"
#include "view/actors/labels.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"
#include "view/span.h"

/* That of the largest Giant's hens, and of the leader of a crowd. */
static const float largest_scale = 1.4F;
static const float shadow_reach = 4 * TILE_UNITS;
/* Labels start above the firefly. */
static const float label_height = 42;
static const float label_size = 10;
/* More than the view moves in a tick. */
static const float stage_margin = 4 * TILE_UNITS;
/* In a crowded level, from this span on or with this many shown, a hen is one sprite. */
static const float distant_span = 1.55F;
enum { MOST_PUPPETS = 1100, MOST_PUPPETS_IN_LOW_DETAIL = 250 };

struct Actors {
    Canvas *canvas;
    Font *font;
    const World *world;
    Figures figures;
    SpriteId shadow, halo;
    FloodArt flood_art; /* only in a crowded level */
    bool distant;       /* in this picture, followers and sleepers are cutouts */
    Cast cast;
    Fliers fliers;
    Particles particles;
    Labels labels;
    Fanfare fanfare;
};

/* It has hens enough for a flood, and too many to follow those who are out of sight. */
static bool is_crowded(const World *world) {
    return world_info(world).hens > FLOOD_BEGINS;
}

static Box stage_for(const Canvas *canvas, const World *world, Viewpoint viewpoint) {
    return is_crowded(world) ? box_grown(seen_from(viewpoint, canvas_size(canvas)), stage_margin)
                             : BOUNDLESS_STAGE;
}

Actors *actors_create(Canvas *canvas, Font *font, const World *world, Viewpoint viewpoint) {
    Actors *actors = SDL_calloc(1, sizeof *actors);
    if (!actors || !cast_init(&actors->cast, world, stage_for(canvas, world, viewpoint)) ||
        !fliers_init(&actors->fliers, world)) {
        actors_destroy(actors);
        SDL_OutOfMemory();
        return NULL;
    }
    actors->canvas = canvas;
    actors->font = font;
    actors->world = world;
    actors->figures = figures_load(canvas, largest_scale);
    actors->shadow = canvas_sprite(canvas, "particle/shadow");
    actors->halo = canvas_sprite(canvas, "firefly/glow");
    if (is_crowded(world)) {
        actors->flood_art = flood_art_load(&actors->figures, world_info(world).hens);
    }
    particles_init(&actors->particles, canvas);
    if (!canvas_ok(canvas)) {
        actors_destroy(actors);
        return NULL;
    }
    return actors;
}

void actors_destroy(Actors *actors) {
    if (actors) {
        cast_free(&actors->cast);
        fliers_free(&actors->fliers);
        SDL_free(actors);
    }
}

/* The firefly's leader, or NULL. */
static const Actor *focus_of(const Actors *actors) {
    return cast_find(&actors->cast, world_info(actors->world).focus);
}

static void answer_events(Actors *actors) {
    EventList events = world_events(actors->world);
    float widening = widening_for(actors_looming(actors));
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        Vec2 at = vec2_from_point(event.at);
        if (event.kind == EVENT_RETRIED) {
            actors->particles.count = 0;
            actors->labels = (Labels){0};
            actors->fanfare = (Fanfare){0};
        } else if (event.kind == EVENT_FORM_UNLOCKED) {
            fanfare_begin(&actors->fanfare, (Form)event.amount);
        }
        const Actor *hen = cast_find(&actors->cast, event.hen);
        if (hen && hen->seated) {
            at = hen->now.feet;
        }
        bursts_of_event(&actors->particles, actors->world, event);
        labels_announce(&actors->labels, event,
                        (Vec2){at.x, at.y - label_height * (2 * widening - 1)});
    }
}

void actors_watch(Actors *actors, Viewpoint viewpoint) {
    actors->cast.stage = stage_for(actors->canvas, actors->world, viewpoint);
}

float actors_looming(const Actors *actors) {
    return floods_looming(actors->cast.floods, vec2_from_point(world_info(actors->world).firefly));
}

void actors_tick(Actors *actors) {
    if (is_crowded(actors->world)) {
        flood_art_prepare(&actors->flood_art);
    }
    particles_tick(&actors->particles, actors->world);
    labels_tick(&actors->labels);
    fanfare_tick(&actors->fanfare);
    cast_tick(&actors->cast);
    /* A won world is never stepped again, so its last events may still be listed. */
    if (actors->cast.won_ticks <= 1) {
        answer_events(actors);
    }
    effects_of_cast(&actors->particles, &actors->cast);
    fliers_tick(&actors->fliers, focus_of(actors), &actors->particles, actors->cast.clock);
}

void actors_rewound(Actors *actors) {
    cast_rewound(&actors->cast);
    particles_rewind(&actors->particles, -actors->cast.beat.ticks);
    labels_dismiss(&actors->labels);
    fanfare_dismiss(&actors->fanfare);
    fliers_rewound(&actors->fliers, focus_of(actors));
}

static void draw_shadow(const Actors *actors, const Actor *hen, float blend) {
    Vec2 feet = mix_places(hen->before.feet, hen->now.feet, blend);
    if (hen->seated && feet.y > hen->anchor.y + 1) {
        return;
    }
    feet.y =
        fminf(feet.y, mix(hen->anchor.y - hen->anchor_step.y - hen->ride.y, hen->anchor.y, blend));
    float height = room_underfoot(&actors->cast.room, feet, shadow_reach);
    bool on_other_hens =
        hen->seated || hen->info.pose == POSE_STACKED || (hen->offset.y < 0 && !hen->role.exact);
    if (on_other_hens && height > 3) {
        return;
    }
    float near = 1 - height / shadow_reach;
    float size = mix(0.5F, 1, near) * hen->now.size;
    SDL_Color tint =
        colour_faded(COLOUR_WHITE, 0.47F * near * (1 - hen->now.shade) / (1 + hen->load));
    canvas_draw(actors->canvas, actors->shadow,
                (Placement){{feet.x, feet.y + height + 0.8F}, {size, size}, 0, tint});
}

/* A shadow cast on the crowd behind a leader lifts her off it. */
static void draw_halo(const Actors *actors, const Actor *leader, float blend) {
    Vec2 feet = mix_places(leader->before.feet, leader->now.feet, blend);
    SDL_Color ink = colour_faded(COLOUR_INK, leader->engulfed);
    float size = fmaxf(leader->now.size / largest_scale, 1);
    float spread = size * size;
    Placement placement = {{feet.x, feet.y - 14 * spread}, {1.2F * spread, 1.1F * spread}, 0, ink};
    canvas_draw(actors->canvas, actors->halo, placement);
    canvas_draw(actors->canvas, actors->halo, placement);
}

typedef void HenDrawing(const Actors *actors, const Actor *hen, float blend);

static void draw_hen(const Actors *actors, const Actor *hen, float blend) {
    float seconds = cast_seconds(&actors->cast, blend);
    if (actors->distant && !hen->seated && hen != focus_of(actors)) {
        actor_draw_cutout(hen, &actors->flood_art.cutouts, blend, seconds);
    } else {
        actor_draw(hen, &actors->figures, blend, seconds);
    }
}

/* For those of the cast from `first` up to `end` who are in view. */
static void draw_each(const Actors *actors, HenDrawing *draw, int32_t first, int32_t end,
                      float blend) {
    Box visible = box_grown(canvas_visible(actors->canvas), 2 * TILE_UNITS);
    for (int32_t i = first; i < end; i++) {
        const Actor *hen = actors->cast.shown[i];
        Vec2 feet = hen->now.feet;
        if (hen->now.size > 0 && box_holds_place(visible, feet)) {
            draw(actors, hen, blend);
        }
    }
}

static void draw_followers_and_props(const Actors *actors, float blend) {
    const Cast *cast = &actors->cast;
    int32_t drawn = 0;
    for (int32_t i = 0; i < cast->props.count; i++) {
        const ShownProp *prop = &cast->props.items[i];
        draw_each(actors, draw_hen, drawn, prop->behind, blend);
        drawn = prop->behind;
        prop_draw(prop, &actors->figures, blend);
    }
    draw_each(actors, draw_hen, drawn, cast->first_leader, blend);
}

/* From afar only the firefly's leader, who is the last, has a shadow and a halo. */
static int32_t first_in_detail(const Actors *actors, int32_t first) {
    return actors->distant ? SDL_max(actors->cast.shown_count - 1, first) : first;
}

void actors_draw_floods(Actors *actors, float blend) {
    if (is_crowded(actors->world)) {
        Cast *cast = &actors->cast;
        cast_cover(cast, canvas_visible(actors->canvas));
        int32_t puppets =
            canvas_low_detail(actors->canvas) ? MOST_PUPPETS_IN_LOW_DETAIL : MOST_PUPPETS;
        actors->distant = view_span(actors->canvas) >= distant_span || cast->shown_count > puppets;
        floods_draw(cast->floods, &actors->flood_art, blend, cast_seconds(cast, blend));
    }
}

void actors_draw_crowd(Actors *actors, float blend) {
    const Cast *cast = &actors->cast;
    const Figures *figures = &actors->figures;
    float seconds = cast_seconds(cast, blend);

    draw_each(actors, draw_shadow, first_in_detail(actors, 0), cast->shown_count, blend);
    particles_draw(&actors->particles, false, blend);
    fliers_draw_idle_owlets(&actors->fliers, &cast->room, figures, seconds);
    draw_followers_and_props(actors, blend);
}

void actors_draw_leaders(Actors *actors, float blend) {
    const Cast *cast = &actors->cast;
    const Figures *figures = &actors->figures;
    float seconds = cast_seconds(cast, blend);
    Placement firefly = fliers_place_firefly(&actors->fliers, actors->canvas, blend, seconds);
    bool has_firefly = world_info(actors->world).hens > 0; /* the editor's arenas have none */

    draw_each(actors, draw_halo, first_in_detail(actors, cast->first_leader), cast->shown_count,
              blend);
    if (has_firefly) {
        figures_draw_glow(figures, seconds, firefly);
    }
    fliers_draw_following_owlets(&actors->fliers, figures, blend, seconds);
    draw_each(actors, draw_hen, cast->first_leader, cast->shown_count, blend);
    particles_draw(&actors->particles, true, blend);
    if (has_firefly) {
        figures_draw_unlit_firefly(figures, seconds, firefly);
    }
    fanfare_draw(&actors->fanfare, figures, actors->font, firefly.at, blend);
    labels_draw(&actors->labels, actors->canvas, actors->font,
                label_size * fmaxf(view_span(actors->canvas) / 1.25F, 1), blend);
}

void actors_draw(Actors *actors, float blend) {
    actors_draw_floods(actors, blend);
    actors_draw_crowd(actors, blend);
    actors_draw_leaders(actors, blend);
}
