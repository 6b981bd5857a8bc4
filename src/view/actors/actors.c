#include "view/actors/actors.h"
#include "pecking/view/palette.h"
#include "view/actors/effects.h"
#include "view/actors/fliers.h"
#include "view/actors/labels.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

/* The closest that the camera comes, with a leader's extra size. */
static const float largest_scale = 1.4F;
static const float shadow_reach = 4 * TILE_UNITS;
/* Labels start above the firefly. */
static const float label_height = 42;

struct Actors {
    Canvas *canvas;
    Font *font;
    const World *world;
    Figures figures;
    SpriteId shadow, halo;
    Cast cast;
    Fliers fliers;
    Particles particles;
    Labels labels;
};

Actors *actors_create(Canvas *canvas, Font *font, const World *world) {
    Actors *actors = SDL_calloc(1, sizeof *actors);
    if (!actors || !cast_init(&actors->cast, world) || !fliers_init(&actors->fliers, world)) {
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

static void answer_events(Actors *actors) {
    EventList events = world_events(actors->world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        Vec2 at = vec2_from_point(event.at);
        if (event.kind == EVENT_RETRIED) {
            actors->particles.count = 0;
            actors->labels = (Labels){0};
        }
        effects_of_event(&actors->particles, actors->world, event);
        labels_announce(&actors->labels, event, (Vec2){at.x, at.y - label_height});
    }
}

void actors_tick(Actors *actors) {
    particles_tick(&actors->particles, actors->world);
    labels_tick(&actors->labels);
    cast_tick(&actors->cast);
    /* A won world is never stepped again, so its last events may still be listed. */
    if (actors->cast.won_ticks <= 1) {
        answer_events(actors);
    }
    effects_of_cast(&actors->particles, &actors->cast);
    fliers_tick(&actors->fliers, &actors->particles, actors->cast.tick);
}

static void draw_shadow(const Actors *actors, const Actor *hen, float blend) {
    Vec2 feet = mix_places(hen->before.feet, hen->now.feet, blend);
    float height = room_underfoot(&actors->cast.room, feet, shadow_reach);
    bool on_other_hens = hen->info.pose == POSE_STACKED || (hen->offset.y < 0 && !hen->role.exact);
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
    Placement placement = {{feet.x, feet.y - 14}, {1.2F, 1.1F}, 0, ink};
    canvas_draw(actors->canvas, actors->halo, placement);
    canvas_draw(actors->canvas, actors->halo, placement);
}

typedef void HenDrawing(const Actors *actors, const Actor *hen, float blend);

static void draw_hen(const Actors *actors, const Actor *hen, float blend) {
    actor_draw(hen, &actors->figures, blend, cast_seconds(&actors->cast, blend));
}

/* For those of the cast from `first` up to `end` who are in view. */
static void draw_each(const Actors *actors, HenDrawing *draw, int32_t first, int32_t end,
                      float blend) {
    Box visible = box_grown(canvas_visible(actors->canvas), 2 * TILE_UNITS);
    for (int32_t i = first; i < end; i++) {
        const Actor *hen = actors->cast.shown[i];
        Vec2 feet = hen->now.feet;
        if (hen->now.size > 0 && boxes_overlap(visible, (Box){feet.x, feet.y, 0, 0})) {
            draw(actors, hen, blend);
        }
    }
}

void actors_draw(Actors *actors, float blend) {
    const Cast *cast = &actors->cast;
    const Figures *figures = &actors->figures;
    float seconds = cast_seconds(cast, blend);
    Placement firefly = fliers_place_firefly(&actors->fliers, actors->canvas, blend, seconds);

    draw_each(actors, draw_shadow, 0, cast->shown_count, blend);
    particles_draw(&actors->particles, false, blend);
    fliers_draw_idle_owlets(&actors->fliers, &cast->room, figures, seconds);
    draw_each(actors, draw_hen, 0, cast->first_leader, blend);
    draw_each(actors, draw_halo, cast->first_leader, cast->shown_count, blend);
    figures_draw_glow(figures, seconds, firefly);
    fliers_draw_following_owlets(&actors->fliers, figures, blend, seconds);
    draw_each(actors, draw_hen, cast->first_leader, cast->shown_count, blend);
    particles_draw(&actors->particles, true, blend);
    figures_draw_unlit_firefly(figures, seconds, firefly);
    labels_draw(&actors->labels, actors->canvas, actors->font, blend);
}
