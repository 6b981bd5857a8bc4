/* The opening's second shot: the net leaks hens over all four worlds. */
#include "view/story/farmyard.h"
#include "view/story/film.h"

enum { NETTED = 14, DROPPED = 16 };

static Placement fleeing_ship(float t) {
    return put(-235 + 168 * t, -174 + 4 * sinf(t * 4), 0.52F, 0.05F * sinf(t * 4 + 1));
}

static Placement leaking_net(float t) {
    Vec2 ship = fleeing_ship(t - 0.05F).at;
    return put(ship.x, ship.y + 100, 1.5F, 0.2F + 0.08F * sinf(t * 5));
}

/* She flutters down, lands in a daze, and then does what a hen does at night. */
static void play_dropped_hen(const Stage *stage, int32_t nth, float t) {
    int32_t panel = nth / (DROPPED / THEME_COUNT);
    float x = -187 + 106.7F * (float)panel + 18 * (float)(nth % (DROPPED / THEME_COUNT));
    float dropped_at = (x - fleeing_ship(0).at.x) / 168;
    float falling = (t - dropped_at) / 0.75F;
    float facing = nth % 3 ? 0.9F : -0.9F;
    if (falling > 1) {
        HenPose pose = hen_pose_asleep(nth + 1, t);
        pose.eyes = falling < 2.2F ? EYES_DIZZY : pose.eyes;
        play_hen(stage, pose, squashed(put(x, 0, facing, 0), 0.4F * wobble(t, dropped_at + 0.75F)));
        play_spray(stage, dust_spray, (Vec2){x, -2}, t - dropped_at - 0.75F);
    } else if (falling > 0) {
        float y = leaking_net(dropped_at).at.y * (1 - falling * falling);
        play_hen(stage, hen_pose_panicking(nth + 1, t),
                 put(x + 12 * (falling - 1), y, facing, copysignf(FULL_TURN, facing) * falling));
    }
}

static void draw_scattering(const Stage *stage, float t) {
    static const float edges[] = {0, 160, 320, 480, 640};
    stage_set_panels(stage, edges, (StageView){0, 1.5F, 318, 1}, t);
    Placement net = leaking_net(t);
    play_airship(stage, fleeing_ship(t), knot_of(net), t);
    for (int32_t nth = 0; (float)nth < NETTED - t * 4; nth++) {
        play_hen(stage, hen_pose_panicking(nth, t), in_net(net, nth, t));
    }
    play_prop(stage, "airship/net", net);
    for (int32_t nth = 0; nth < DROPPED; nth++) {
        play_dropped_hen(stage, nth, t);
    }
}

static void sound_scattering(const Soundtrack *track) {
    sound_at(track, 0.4F, EFFECT_FALL, 0.5F);
    sound_at(track, 1.1F, EFFECT_THUD, 0.4F);
    sound_at(track, 1.75F, EFFECT_THUD, 0.4F);
    sound_at(track, 2.4F, EFFECT_THUD, 0.3F);
    sound_at(track, 3, EFFECT_THUD, 0.3F);
}

const Shot scattering_shot = {3.6F, draw_scattering, sound_scattering};
