#include "view/actors/fliers.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/flood/stature.h"
#include "view/actors/room.h"
#include "view/happenings.h"
#include "view/span.h"

static const float following_owlet_size = 0.85F;

static void fly(Flight *flight, Point to, Vec2 shift, bool at_once) {
    Vec2 at = {vec2_from_point(to).x + shift.x, vec2_from_point(to).y + shift.y};
    *flight = (Flight){at_once ? at : flight->at, at};
}

/* It trails a rising leader, and would hide her face. */
static Point clear_of_leader(const World *world, WorldInfo info) {
    Point firefly = info.firefly;
    if (info.focus != NO_MEMBER) {
        Point feet = member_info(world, info.focus).feet;
        float too_low = fmaxf((float)(firefly.y - feet.y + FIREFLY_HEIGHT), 0);
        float distance = hypotf((float)(firefly.x - feet.x), too_low) / TILE;
        firefly.y -= (int32_t)(too_low * 0.8F * (1 - ramp(distance, 2.5F, 6)));
    }
    return firefly;
}

/* From where the simulation has the firefly to where it is shown. The owlets go with it. */
static Vec2 shift_for_form(Fliers *fliers, const Actor *focus, Vec2 firefly, bool at_once) {
    bool formed = focus && (focus->seated || actor_is_leaping(focus));
    Vec2 goal = firefly;
    if (formed) {
        goal = focus->seated
                   ? focus->firefly
                   : (Vec2){focus->now.feet.x, focus->now.feet.y - (float)FIREFLY_HEIGHT / PIXEL};
    }
    bool arriving = at_once || fliers->formed == 0;
    fliers->by_form = mix_places(fliers->by_form, goal, arriving ? 1 : 0.3F);
    fliers->formed = ease(fliers->formed, formed ? 1 : 0, 1, at_once ? 1 : 0.06F);
    Vec2 shown = mix_places(firefly, fliers->by_form, fliers->formed);
    return (Vec2){shown.x - firefly.x, shown.y - firefly.y};
}

static void follow_world(Fliers *fliers, const Actor *focus, bool at_once) {
    WorldInfo info = world_info(fliers->world);
    Point firefly = clear_of_leader(fliers->world, info);
    Vec2 shift = shift_for_form(fliers, focus, vec2_from_point(firefly), at_once);
    fly(&fliers->firefly, firefly, shift, at_once);
    for (int32_t nth = 0; nth < info.owlets; nth++) {
        fly(&fliers->owlets[nth], world_owlet(fliers->world, nth), shift,
            at_once || nth >= fliers->owlet_count);
    }
    fliers->owlet_count = info.owlets;
    if (info.focus != NO_MEMBER) {
        float facing = (float)member_info(fliers->world, info.focus).facing;
        fliers->firefly_facing = ease(fliers->firefly_facing, facing, 1, at_once ? 2 : 0.3F);
    }
}

bool fliers_init(Fliers *fliers, const World *world) {
    size_t owlets = (size_t)level_count_entities(world_level(world), ENTITY_OWLET);
    *fliers = (Fliers){.world = world, .owlets = SDL_calloc(owlets + 1, sizeof(Flight))};
    if (!fliers->owlets) {
        return false;
    }
    follow_world(fliers, NULL, true);
    return true;
}

void fliers_free(Fliers *fliers) {
    SDL_free(fliers->owlets);
}

/* It never hangs quite still. */
static Vec2 hovering(Vec2 at, float seconds) {
    return (Vec2){at.x + 1.5F * sinf(seconds * 1.7F), at.y - 3 + 1.8F * sinf(seconds * 3.4F)};
}

void fliers_rewound(Fliers *fliers, const Actor *focus) {
    follow_world(fliers, focus, false);
}

void fliers_tick(Fliers *fliers, const Actor *focus, Particles *particles, int32_t tick) {
    follow_world(fliers, focus, happened(fliers->world, EVENT_RETRIED));
    Flight flight = fliers->firefly;
    bool moving = hypotf(flight.at.x - flight.before.x, flight.at.y - flight.before.y) > 0.8F;
    if (tick % (moving ? 3 : 16) == 0) {
        Vec2 lamp = hovering(flight.before, (float)tick / TICKS_PER_SECOND);
        lamp.x -= fliers->firefly_facing * 4;
        particles_emit(particles,
                       (Burst){PARTICLE_SPARK, 1, lamp, {0, 0.2F}, 0.45F, 0.65F, COLOUR_FIREFLY});
    }
}

void fliers_draw_idle_owlets(const Fliers *fliers, const Room *room, const Figures *figures,
                             float seconds) {
    const Level *level = world_level(fliers->world);
    Box visible = box_grown(canvas_visible(figures->canvas), TILE_UNITS);
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        Vec2 feet = vec2_from_point(feet_in_cell(entity->x, entity->y));
        if (entity->type != ENTITY_OWLET || world_entity_used(fliers->world, i) ||
            !box_holds_place(visible, feet)) {
            continue;
        }
        OwletPose pose = owlet_pose_idle(i, seconds);
        if (room_underfoot(room, feet, 1) > 0) {
            pose.wings = 1;
            feet.y += 1.5F * sinf(seconds * 3 + (float)i);
        }
        figures_draw_owlet(figures, pose, placed_at(feet));
    }
}

static void draw_following_owlet(const Fliers *fliers, const Figures *figures, int32_t nth,
                                 float blend, float seconds) {
    Flight flight = fliers->owlets[nth];
    Placement placement = placed_at(mix_places(flight.before, flight.at, blend));
    OwletPose pose = owlet_pose_idle(nth, seconds);
    pose.wings = 1;
    pose.gaze = clamped((fliers->firefly.at.x - flight.at.x) / 8, -1, 1);
    placement.at.y += 1.5F * sinf(seconds * 4 - (float)nth * 1.3F);
    placement.angle = clamped((flight.at.x - flight.before.x) * 0.1F, -0.3F, 0.3F);
    placement.scale = (Vec2){following_owlet_size, following_owlet_size};
    figures_draw_owlet(figures, pose, placement);
}

void fliers_draw_following_owlets(const Fliers *fliers, const Figures *figures, float blend,
                                  float seconds) {
    for (int32_t nth = fliers->owlet_count - 1; nth >= 0; nth--) {
        draw_following_owlet(fliers, figures, nth, blend, seconds);
    }
}

Placement fliers_place_firefly(const Fliers *fliers, const Canvas *canvas, float blend,
                               float seconds) {
    Flight flight = fliers->firefly;
    Placement placement = placed_at(hovering(mix_places(flight.before, flight.at, blend), seconds));
    /* It is the player, so it does not shrink as the view widens, unless that is a whole level. */
    float widening = widening_for((float)world_info(fliers->world).hens);
    float size = clamped(view_span(canvas) * 1.15F, 1, fmaxf(1.8F, 1.4F * widening));
    float facing = fliers->firefly_facing;
    placement.at.y -= (size - 1) * 16;
    placement.scale = (Vec2){copysignf(mix(0.5F, 1, fabsf(facing)), facing) * size, size};
    placement.angle = clamped((flight.at.y - flight.before.y) * 0.08F, -0.4F, 0.4F) * facing;
    return placement;
}
