/* The ending's second shot: the flood of hens runs back through the worlds. */
#include "view/story/film.h"

enum { FLOOD_ROWS = 7, FLOOD_COLUMNS = 36, OWLETS = 6 };
static const SDL_Color back_rows = RGB_INIT(0xD0BCD0);
static const float flood_speed = 135, flood_zoom = 1.7F, seconds_a_world = 3.1F;

static float flood_x(float t) {
    return 60 - flood_speed * t;
}

/* How high it is piled, so far behind its leader. Each world adds to it. */
static float flood_height(float behind, float t) {
    float swell_of_it = 1 + 0.22F * sinf(behind * 0.035F - t * 3.2F);
    return mix(22, 66, ramp(t, 0, 10)) * ramp(behind, 10, 170) * swell_of_it;
}

static void play_flood(const Stage *stage, float head, float t) {
    for (int32_t row = FLOOD_ROWS - 1; row >= 0; row--) {
        float up = (float)row / (FLOOD_ROWS - 1);
        for (int32_t column = FLOOD_COLUMNS - 1; column >= 0; column--) {
            int32_t nth = scrambled(row * FLOOD_COLUMNS + column + 2);
            float behind = 20 + 11.5F * (float)column + 52 * up + 4 * sinf(t * 2 + (float)nth);
            float hop = arch(fraction(t * 1.1F + trait(nth, TRAIT_RHYTHM)) * 2.2F) * up * up;
            HenPose pose = hop > 0.1F ? hen_pose_cheering(nth, t) : hen_pose_running(nth, t);
            Placement hen = put(head + behind, -up * flood_height(behind, t) - 13 * hop, -1, 0);
            play_hen(stage, pose, tinted(hen, colour_mix(COLOUR_WHITE, back_rows, up)));
        }
    }
}

static void draw_flood(const Stage *stage, float t) {
    float edges[THEME_COUNT + 1] = {[THEME_COUNT] = VIEW_WIDTH};
    for (int theme = 1; theme < THEME_COUNT; theme++) {
        float entered_at = 0.9F + seconds_a_world * (float)(THEME_FACTORY - theme);
        edges[theme] = (t - entered_at) * flood_speed * flood_zoom;
    }
    stage_set_panels(stage, edges, (StageView){flood_x(t), flood_zoom, 308, 0}, t);
    float head = flood_x(t) + mix(60, -120, ramp(t, -1.5F, 2.5F));
    /* One fox has been swept up with them, and is put down in the orchard. */
    float behind = 190 + 90 * ramp(t, 2, 8) + 200 * ramp(t, 7, 9);
    play_fox(stage, fox_pose(FOE_GONE, 0, t),
             put(head + behind, -flood_height(behind, t) - 22 - 22 * arch(fraction(t * 1.5F)), 1,
                 t * 4.7F));
    play_flood(stage, head, t);
    for (int32_t nth = 0; nth < OWLETS; nth++) {
        float joined = ramp(t - 0.35F * (float)nth, 1.6F, 3.2F);
        Vec2 place = {head + 22 + 19 * (float)nth, -62 - 8 * (float)nth};
        play_flying_owlet(stage, nth, mix_places((Vec2){head - 60, -200}, place, joined), t);
    }
    HenPose leader = hen_pose_running(0, t);
    leader.leader = true;
    leader.looking_back = fraction(t / seconds_a_world) > 0.8F;
    play_hen(stage, leader, put(head, 0, -1.15F, 0));
    play_firefly(stage, put(head - 14, -36 + 3 * sinf(t * 4), -1, 0), 1, t);
}

static void sound_flood(const Soundtrack *track) {
    sound_at(track, 0.5F, EFFECT_MURMUR, 0.6F);
    sound_at(track, 2.6F, EFFECT_HOOT, 0.6F);
    sound_at(track, 3.5F, EFFECT_HOOT, 0.6F);
    sound_at(track, 5.5F, EFFECT_MURMUR, 0.6F);
    sound_at(track, 7.4F, EFFECT_YELP, 0.5F);
    sound_at(track, 9, EFFECT_CACKLE, 0.6F);
}

const Shot flood_shot = {11.2F, draw_flood, sound_flood};
