/* The opening's last shot: a firefly wakes the one hen who is left. */
#include "view/story/farmyard.h"
#include "view/story/film.h"

/* She wakes on the tune's last chord. */
static const float first_tap = 1.2F, second_tap = 1.7F, wake_at = 2.2F;
static const float see_at = 3.3F, resolve_at = 4.1F, leap_at = 4.6F, land_at = 5;

static Vec2 heroine_feet(float t) {
    float down = along(t, leap_at, land_at);
    float hop = 15 * arch((t - wake_at) / 0.4F) + 20 * arch(down);
    float run = fmaxf(t - leap_at, 0);
    return (Vec2){HAYSTACK_TOP.x + 85 * run + 45 * run * run, HAYSTACK_TOP.y * (1 - down) - hop};
}

static HenPose heroine_pose(float t) {
    HenPose pose = {.leader = true, .eyes = EYES_WIDE};
    if (t < wake_at + 0.4F) {
        pose = hen_pose_panicking(0, t);
    } else if (t < see_at) {
        pose = hen_pose_cheering(0, t * 0.3F);
    } else if (t < resolve_at) {
        pose.squawking = t < see_at + 0.4F;
        pose.trailing = ramp(t, resolve_at, see_at);
    } else {
        pose =
            t < land_at ? (HenPose){.wings = t > leap_at, .flap = t * 40} : hen_pose_running(0, t);
        pose.eyes = EYES_FIERCE;
    }
    pose.leader = true;
    return pose;
}

static Placement waking_firefly(float t) {
    float away = ramp(t, first_tap - 0.15F, -0.5F);
    float tap = arch((t - first_tap) / 0.26F + 0.5F) + arch((t - second_tap) / 0.26F + 0.5F) +
                arch((t - wake_at) / 0.26F + 0.5F);
    float up = ramp(t, wake_at, wake_at + 0.4F);
    Vec2 hen = t < leap_at ? HAYSTACK_TOP : heroine_feet(t + 0.1F);
    return put(hen.x + 22 - 10 * tap + 110 * away - 6 * up,
               hen.y - 21 + 7 * tap - 30 * away + 14 * away * sinf(t * 8) - 10 * up + sinf(t * 5),
               t < see_at - 0.3F ? -0.9F : 0.9F, -0.5F * tap);
}

static void draw_dawn(const Stage *stage, float t) {
    float wide = ramp(t, 2.6F, 3.5F);
    float night = mix(0.48F, 0, ramp(t, 0.3F, 2.8F));
    stage_set(stage, THEME_FARM,
              (StageView){mix(-96, -36, wide), mix(2.7F, 2.05F, wide), 305, night}, t);
    play_yard(stage, 0, night, 0);
    for (int32_t nth = 0; nth < FARM_HENS; nth++) {
        float x = mix(-75, 120, trait(nth, TRAIT_LAYER));
        play_prop(stage, "particle/feather",
                  tinted(put(x, -1.5F, nth % 2 ? 1 : -1, trait(nth, TRAIT_SIDE) - 0.5F),
                         breed_colour(breed_of(nth))));
    }
    Vec2 feet = heroine_feet(t);
    if (t < wake_at) {
        play_heroine_asleep(stage, 0.15F * (wobble(t, first_tap) + wobble(t, second_tap)), t);
    } else {
        float squash = 0.25F * (wobble(t, wake_at + 0.4F) + wobble(t, land_at) - wobble(t, see_at) +
                                swell(t, resolve_at, leap_at - 0.1F, leap_at - 0.05F, leap_at));
        play_hen(stage, heroine_pose(t), squashed(put(feet.x, feet.y, 1.1F, 0), squash));
    }
    play_spray(stage, spark_spray, (Vec2){HAYSTACK_TOP.x + 4, HAYSTACK_TOP.y - 22}, t - wake_at);
    play_spray(stage, dust_spray, heroine_feet(land_at), t - land_at);
    play_alarm(stage, (Vec2){feet.x - 2, feet.y - 28}, t - see_at);
    play_firefly(stage, waking_firefly(t), 1, t);
}

static void sound_dawn(const Soundtrack *track) {
    sound_at(track, first_tap, EFFECT_PECK, 0.5F);
    sound_at(track, second_tap, EFFECT_PECK, 0.6F);
    sound_at(track, wake_at, EFFECT_PROMOTE, 0.6F);
    sound_at(track, see_at, EFFECT_SQUAWK, 0.6F);
    sound_at(track, leap_at, EFFECT_JUMP, 0.6F);
    sound_at(track, land_at, EFFECT_LAND, 0.6F);
}

const Shot dawn_shot = {6.2F, draw_dawn, sound_dawn};
