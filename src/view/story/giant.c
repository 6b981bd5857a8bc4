/* The Giant as she is laid out in play, with no world behind her. */
#include "view/actors/formation.h"
#include "view/story/players.h"

enum { HENS = 68 };
/* In a film she kicks and roars more slowly. */
static const float ticks_a_second = 0.6F * TICKS_PER_SECOND;
static const float all_the_room = 200, long_ago = 1000;

static Bearing bearing_of(GiantPose pose, float seconds) {
    return (Bearing){.form = FORM_GIANT,
                     .followers = HENS,
                     .seconds = seconds * 0.3F, /* too slow for her to start a pastime */
                     .base = {pose.x, 0},
                     .facing = 1,
                     .travelled = pose.x,
                     .speed = {1.3F * pose.pace, 0},
                     .filled = 1,
                     .risen.value = 1,
                     .squash.value = pose.squash,
                     .since_roar =
                         pose.since_roar < 0 ? long_ago : pose.since_roar * ticks_a_second,
                     .since_kick = pose.since_kick * ticks_a_second + 2,
                     .headroom = BEARING_SIGHT,
                     .walls = {all_the_room, all_the_room},
                     .grounded = true};
}

static void play_seat(const Stage *stage, const Seat *seat, int32_t nth, bool leads, float t) {
    Actor actor = {.id = nth, .fresh = true};
    actor_sit(&actor, seat);
    Look look = actor_look(&actor, 1, t);
    look.pose.breed = seat->breed == ANY_BREED ? look.pose.breed : seat->breed;
    look.pose.leader = leads;
    figures_draw_hen(&stage->figures, look.pose, look.placement);
}

/* The lowest layer of hens or props above this one; INFINITY when there is none. */
static float next_layer(const Layout *layout, float done) {
    float next = INFINITY;
    for (int32_t i = 0; i < layout->prop_count + layout->seat_count; i++) {
        float layer = i < layout->prop_count ? layout->props[i].layer
                                             : layout->seats[i - layout->prop_count].layer;
        next = layer > done ? fminf(next, layer) : next;
    }
    return next;
}

static void play_layers(const Stage *stage, const Layout *giant, float t) {
    float layer = -INFINITY;
    while ((layer = next_layer(giant, layer)) < INFINITY) {
        for (int32_t i = 0; i < giant->prop_count; i++) {
            if (giant->props[i].layer == layer) {
                play_prop(stage, giant->props[i].sprite, giant->props[i].placement);
            }
        }
        for (int32_t i = 0; i < giant->seat_count; i++) {
            if (giant->seats[i].layer == layer) {
                play_seat(stage, &giant->seats[i], i, false, t);
            }
        }
    }
    play_seat(stage, &giant->leader, 0, true, t);
}

void play_giant(const Stage *stage, GiantPose pose, float seconds) {
    Bearing bearing = bearing_of(pose, seconds);
    Layout giant = {0};
    giant_formation.lay_out(&giant, &bearing);
    play_layers(stage, &giant, seconds);
    play_firefly(stage, put(giant.firefly.x, giant.firefly.y, 1, 0), 1, seconds);
}
