#include "view/actors/actors.h"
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
    particles_tick(&actors->particles);
    labels_tick(&actors->labels);
    cast_tick(&actors->cast);
    /* A won world is never stepped again, so its last events may still be listed. */
    if (actors->cast.won_ticks <= 1) {
        answer_events(actors);
    }
    effects_of_cast(&actors->particles, &actors->cast);
    fliers_tick(&actors->fliers, &actors->particles, actors->cast.tick);
}

static bool is_seen(const Actor *hen, Box visible) {
    return hen->now.size > 0 &&
           boxes_overlap(visible, (Box){hen->now.feet.x, hen->now.feet.y, 0, 0});
}

static void draw_shadow(const Actors *actors, const Actor *hen, float blend) {
    Vec2 feet = mix_places(hen->before.feet, hen->now.feet, blend);
    float height = room_underfoot(world_level(actors->world), feet, shadow_reach);
    float near = 1 - height / shadow_reach;
    float size = mix(0.5F, 1, near) * hen->now.size;
    SDL_Color tint = {255, 255, 255, (Uint8)(120 * near)};
    canvas_draw(actors->canvas, actors->shadow,
                (Placement){{feet.x, feet.y + height + 0.8F}, {size, size}, 0, tint});
}

/* A light behind a leader lifts her off the crowd. */
static void draw_halo(const Actors *actors, const Actor *leader, float blend) {
    const Cast *cast = &actors->cast;
    float crowd = ramp((float)(cast->first_leader - cast->sleeper_count), 20, 80);
    Vec2 feet = mix_places(leader->before.feet, leader->now.feet, blend);
    SDL_Color tint = {0xFF, 0xF7, 0xA0, (Uint8)(255 * crowd)};
    canvas_draw(actors->canvas, actors->halo,
                (Placement){{feet.x, feet.y - 11}, {1.15F, 1.15F}, 0, tint});
}

void actors_draw(Actors *actors, float blend) {
    const Cast *cast = &actors->cast;
    Box visible = box_grown(canvas_visible(actors->canvas), 2 * TILE_UNITS);
    float seconds = cast_seconds(cast, blend);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        const Actor *hen = cast->shown[i];
        if (hen->offset.y > -3 && hen->info.pose != POSE_STACKED && is_seen(hen, visible)) {
            draw_shadow(actors, hen, blend);
        }
    }
    particles_draw(&actors->particles, false, blend);
    fliers_draw_idle_owlets(&actors->fliers, &actors->figures, seconds);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        const Actor *hen = cast->shown[i];
        if (!is_seen(hen, visible)) {
            continue;
        }
        if (i >= cast->first_leader) {
            draw_halo(actors, hen, blend);
        }
        actor_draw(hen, &actors->figures, blend, seconds);
    }
    particles_draw(&actors->particles, true, blend);
    fliers_draw(&actors->fliers, &actors->figures, blend, seconds);
    labels_draw(&actors->labels, actors->canvas, actors->font, blend);
}
