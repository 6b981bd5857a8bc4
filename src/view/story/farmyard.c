#include "view/story/farmyard.h"

void play_heroine_asleep(const Stage *stage, float squash, float t) {
    play_hen(stage, hen_pose_asleep(0, t),
             squashed(put(HAYSTACK_TOP.x, HAYSTACK_TOP.y, 1.1F, 0), squash));
    play_snores(stage, (Vec2){HAYSTACK_TOP.x + 7, HAYSTACK_TOP.y - 16}, t);
}

void play_yard(const Stage *stage, unsigned lit, float night, float shaken) {
    play_prop(stage, "farm/props/haystack", resized(put(HAYSTACK_TOP.x, 0, 1, 0), 1.1F, 0.8F));
    play_coop(stage, squashed(put(COOP_X, 0, 1, 0), shaken), lit, night);
}

Placement in_net(Placement net, int32_t nth, float t) {
    Joint joint = joint_at(net);
    float way = (float)nth * 2.4F;
    float out = 11 * sqrtf(((float)nth + 0.5F) / FARM_HENS);
    Placement hen =
        hung(&joint, cosf(way) * out, -7 + sinf(way) * out * 0.8F, 0.6F * sinf(t * 9 + way));
    return resized(hen, nth % 2 ? 0.42F : -0.42F, 0.42F);
}

Vec2 knot_of(Placement net) {
    Joint joint = joint_at(net);
    return hung(&joint, 0, -34, 0).at;
}
