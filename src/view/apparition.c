#include "pecking/view/apparition.h"
#include "pecking/sim/observe.h"
#include "view/actors/motion.h"

static const float longest_glide = 3 * TILE_UNITS;
static const float full_opacity = 0.62F;

Apparition apparition_of(const World *world) {
    MemberId leader = world_info(world).focus;
    if (leader == NO_MEMBER) {
        return (Apparition){0};
    }
    FlockInfo flock = flock_info_of(world, leader);
    Apparition ghost = {.feet = vec2_from_point(flock.feet),
                        .facing = (float)member_info(world, leader).facing,
                        .form = flock.form,
                        .presence = 1};
    ghost.wisp_count = flock.form == FORM_LINE ? SDL_min(flock.follower_count, MOST_WISPS) : 0;
    for (int i = 0; i < ghost.wisp_count; i++) {
        int32_t place = SDL_min(2 * i + 1, flock.follower_count - ghost.wisp_count + i);
        ghost.wisps[i] = vec2_from_point(member_info(world, flock.followers[place]).feet);
    }
    return ghost;
}

static float distance_between(Vec2 a, Vec2 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

Apparition apparition_between(const Apparition *older, const Apparition *newer, float blend) {
    Apparition ghost = *newer;
    if (distance_between(older->feet, newer->feet) < longest_glide) {
        ghost.feet = mix_places(older->feet, newer->feet, blend);
        for (int i = 0; i < SDL_min(older->wisp_count, newer->wisp_count); i++) {
            ghost.wisps[i] = mix_places(older->wisps[i], newer->wisps[i], blend);
        }
    }
    return ghost;
}

static float opacity_beside(const World *real, Apparition ghost) {
    Apparition leader = apparition_of(real);
    float apart = leader.presence > 0 ? distance_between(leader.feet, ghost.feet) : INFINITY;
    return ghost.presence * full_opacity * mix(0.25F, 1, ramp(apart, 6, 36));
}

static Placement floating(Apparition ghost, Vec2 feet, int nth, float opacity) {
    feet.y -= 2 + 1.2F * sinf(ghost.seconds * 5 - (float)nth);
    return (Placement){feet, {ghost.facing, 1}, 0, colour_faded(COLOUR_WHITE, opacity)};
}

void apparition_draw(const Painter *painter, Apparition ghost, const World *real,
                     Viewpoint viewpoint) {
    Canvas *canvas = painter->canvas;
    float opacity = opacity_beside(real, ghost);
    canvas_use_world(canvas, viewpoint);
    for (int i = ghost.wisp_count - 1; i >= 0; i--) {
        canvas_draw(canvas, canvas_sprite(canvas, "ghost/wisp"),
                    floating(ghost, ghost.wisps[i], i + 1, opacity * (0.8F - 0.2F * (float)i)));
    }
    canvas_draw(canvas, canvas_sprite(canvas, "ghost/hen"),
                floating(ghost, ghost.feet, 0, opacity));
    if (ghost.form != FORM_LINE) {
        Placement icon = floating(ghost, (Vec2){ghost.feet.x, ghost.feet.y - 36}, 0, 1);
        icon.tint = colour_faded(RGB_COLOUR(0x9CD8FF), opacity);
        figures_draw_form_icon(&painter->figures, ghost.form, icon);
    }
    canvas_use_screen(canvas);
}
