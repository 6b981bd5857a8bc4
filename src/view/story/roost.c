/* The ending's last shot: everyone goes to bed, and one fox has one more try. */
#include "pecking/view/painter.h"
#include "pecking/view/transition.h"
#include "view/story/film.h"

enum { OWLETS = 6, LODGERS = 170 };
static const float running_speed = 135;
static const float full_at = 5, straggler_at = 6.4F, leader_in_at = 7.6F, lights_out_at = 8.6F;
static const float sneak_at = 10.2F, pause_at = 12.2F, inside_at = 13.6F, lights_on_at = 14.6F;
static const float scuffle_at = 15.3F, thrown_at = 16.7F, peace_at = 18.6F, good_night_at = 20.6F;

/* She runs in from the right, and hops through the door at this time. */
static void play_lodger(const Stage *stage, int32_t nth, float size, float in_at, float t) {
    float to_go = (in_at - t) * running_speed;
    float hop = along(to_go, 46, 0);
    float piled = size < 1 ? 0 : 26 * trait(nth, TRAIT_LAYER) * ramp(to_go, 20, 150);
    if (to_go > 0) {
        HenPose pose = hop > 0 || size < 1 ? hen_pose_cheering(nth, t) : hen_pose_running(nth, t);
        play_hen(stage, pose,
                 put(to_go, -piled - (COOP_SILL + 3) * hop - 13 * arch(hop),
                     -size * ramp(to_go, -6, 10), 0));
    }
}

/* She sees them all in, waits for the last, and goes in herself. */
static void play_leader(const Stage *stage, float t) {
    float up = along(t, leader_in_at - 0.7F, leader_in_at);
    HenPose pose = t < full_at ? hen_pose_cheering(0, t) : (HenPose){0};
    if (up > 0) {
        pose = hen_pose_running(0, t);
    } else if (t > full_at) {
        pose.eyes = t < straggler_at ? EYES_OPEN : EYES_HAPPY;
        pose.stride = t < straggler_at - 0.5F ? 0.4F : 0;
        pose.step = t * 14;
    }
    pose.leader = true;
    if (up < 1) {
        float hop = t < full_at ? 5 * arch(fraction(t * 2)) : 0;
        play_hen(stage, pose,
                 put(-58 * (1 - up), -hop - COOP_SILL * along(up, 0.45F, 0.9F),
                     1.15F * ramp(up, 1.1F, 0.8F), 0));
    }
}

static float scuffling(float t) {
    return t > scuffle_at && t < thrown_at ? 1 : 0;
}

static Placement coop_foot(float t) {
    float stuffed = 0.2F * along(t, 0.5F, full_at) + (t < full_at ? 0.012F * sinf(t * 30) : 0);
    float squash = 0.06F * (wobble(t, straggler_at) + wobble(t, leader_in_at)) +
                   0.012F * sinf(t * 2.2F) + 0.09F * scuffling(t) * sinf(t * 27) -
                   0.2F * wobble(t, thrown_at);
    Placement foot =
        put(0, -7 * scuffling(t) * fabsf(sinf(t * 11)), 1, 0.08F * scuffling(t) * sinf(t * 17));
    return squashed(resized(foot, 1 + stuffed, 1 + stuffed / 4), squash);
}

static unsigned lights_at(float t) {
    if (t > lights_on_at && t < peace_at) {
        return LIT_ALL;
    }
    return (t < lights_out_at ? LIT_LEFT : 0U) | (t < lights_out_at + 0.4F ? LIT_RIGHT : 0U) |
           (t < lights_out_at + 0.8F ? LIT_DOOR : 0U);
}

/* They settle along the roof. Being owls, they are the only ones who see the fox come. */
static void play_owlet(const Stage *stage, int32_t nth, float t) {
    Joint coop = joint_at(coop_foot(t));
    float x = (nth % 2 ? 1.0F : -1.0F) * (10 + 5.5F * (float)(nth - nth % 2));
    Vec2 perch = hung(&coop, x, -81 + 0.835F * fabsf(x), 0).at;
    float landed = ramp(t - 0.3F * (float)nth, 0.6F, 3);
    if (landed < 1) {
        play_flying_owlet(stage, nth, mix_places((Vec2){220, -150}, perch, landed), t);
        return;
    }
    OwletPose pose = owlet_pose_idle(nth, t);
    if (t > sneak_at + 1 && t < thrown_at + 1) {
        pose = (OwletPose){scuffling(t) > 0 ? EYES_WINCING : EYES_OPEN, scuffling(t), t * 30,
                           t < inside_at ? -1 : -x / 30};
    } else if (t > thrown_at) {
        pose = (OwletPose){.eyes = t < peace_at ? EYES_HAPPY : EYES_SHUT};
    }
    figures_draw_owlet(&stage->figures, pose, put(perch.x, perch.y, 0.9F, 0));
}

/* He tiptoes up in a glove and a paper beak, stops to try a peck, and lets himself in. */
static void play_impostor(const Stage *stage, float t) {
    float up = along(t, inside_at - 0.6F, inside_at);
    float x = mix(-190, -62, along(t, sneak_at, pause_at)) * (1 - up);
    bool rehearsing = t > pause_at && up == 0;
    FoePose pose = fox_pose(FOE_PATROLLING, rehearsing ? 0 : 1, t);
    pose.gaze = rehearsing ? GAZE_SMUG : GAZE_SLY;
    pose.nod = rehearsing ? 0.9F * fabsf(sinf((t - pause_at) * 8)) : 0.15F * sinf(t * 14);
    if (up < 1) {
        Placement feet = put(x, -COOP_SILL * along(up, 0.3F, 0.9F), ramp(up, 1.1F, 0.6F), 0);
        play_fox(stage, pose, feet);
        play_prop(stage, "story/disguise", fox_species.head(&pose, feet));
    }
}

static void play_eviction(const Stage *stage, float t) {
    const Vec2 door = {0, -22};
    const Vec2 moon = {-85, -68};
    float flown = along(t, thrown_at, thrown_at + 1.2F);
    if (flown > 0 && flown < 1) {
        Vec2 at = mix_places(door, moon, flown);
        play_fox(
            stage, fox_pose(FOE_GONE, 0, t),
            put(at.x - 40 * arch(flown), at.y - 34 * arch(flown), 1.4F * (1 - flown), -15 * flown));
    }
    play_twinkle(stage, moon, t - thrown_at - 1.2F);
    /* Only his disguise comes down again. */
    float fallen = along(t, thrown_at, peace_at);
    if (fallen > 0) {
        play_prop(stage, "story/disguise",
                  put(-62 * fallen + 6 * sinf(fallen * 12.6F),
                      mix(door.y, -5, fallen) - 44 * arch(fallen), 1, 0.5F * sinf(fallen * 12.6F)));
    }
    for (int nth = 0; nth < 4; nth++) {
        play_spray(stage, feather_spray, (Vec2){nth % 2 ? 22 : -22, -30},
                   t - mix(scuffle_at, thrown_at, (float)nth / 3));
    }
}

/* The last light to go out is the firefly's. */
static void play_last_light(const Stage *stage, StageView view, float t) {
    Joint coop = joint_at(coop_foot(t));
    float settled = ramp(t, leader_in_at - 0.5F, lights_out_at + 1);
    Vec2 at = mix_places((Vec2){-52, -38 + 3 * sinf(t * 4)}, hung(&coop, 0, -103, 0).at, settled);
    play_firefly(stage, put(at.x, at.y, 1, 0), ramp(t, good_night_at + 0.3F, good_night_at), t);
    float closed = ramp(t, peace_at + 0.6F, good_night_at - 0.4F);
    if (closed > 0) {
        Box page = stage_page(stage);
        Vec2 centre = {box_centre(page).x + (at.x - view.x) * view.zoom,
                       page.y + view.ground + at.y * view.zoom};
        canvas_use_screen(stage->canvas);
        iris_draw(stage->canvas, centre,
                  mix(iris_widest(stage->canvas, centre), 46, closed) *
                      ramp(t, good_night_at + 1, good_night_at + 0.6F));
    }
}

static void draw_roost(const Stage *stage, float t) {
    float near = ramp(t, 3, 9);
    StageView view = {mix(50, -10, near), mix(1.8F, 2.15F, near), 308, ramp(t, 2, lights_out_at)};
    stage_set(stage, THEME_FARM, view, t);
    play_coop(stage, coop_foot(t), lights_at(t), view.night);
    for (int32_t nth = 0; nth < OWLETS; nth++) {
        play_owlet(stage, nth, t);
    }
    for (int32_t nth = LODGERS; nth > 0; nth--) {
        play_lodger(stage, nth, 1, full_at * (float)nth / LODGERS, t);
    }
    play_lodger(stage, 3, 0.65F, straggler_at, t);
    play_leader(stage, t);
    if ((t > lights_out_at + 1 && t < inside_at + 0.3F) || t > peace_at + 0.3F) {
        play_snores(stage, (Vec2){44, -38}, t);
    }
    if (t > sneak_at) {
        play_impostor(stage, t);
    }
    play_alarm(stage, (Vec2){0, -40}, t - lights_on_at);
    play_eviction(stage, t);
    play_last_light(stage, view, t);
}

static void sound_roost(const Soundtrack *track) {
    sound_at(track, 0.5F, EFFECT_MURMUR, 0.6F);
    sound_at(track, 3, EFFECT_HOOT, 0.5F);
    sound_at(track, straggler_at, EFFECT_COUNT_HEN, 0.7F);
    sound_at(track, leader_in_at, EFFECT_COUNT_HEN, 0.7F);
    sound_at(track, lights_out_at + 0.8F, EFFECT_SLEEP, 0.5F);
    sound_at(track, pause_at + 0.2F, EFFECT_PECK, 0.5F);
    sound_at(track, pause_at + 0.6F, EFFECT_GROWL, 0.4F);
    sound_at(track, lights_on_at, EFFECT_SQUAWK, 0.7F);
    sound_at(track, scuffle_at, EFFECT_FLURRY, 0.8F);
    sound_at(track, scuffle_at + 0.4F, EFFECT_BONK, 0.8F);
    sound_at(track, scuffle_at + 0.7F, EFFECT_YELP, 0.8F);
    sound_at(track, scuffle_at + 1, EFFECT_BONK, 0.8F);
    sound_at(track, thrown_at, EFFECT_FOX_ROUTED, 0.9F);
    sound_at(track, peace_at, EFFECT_COO, 0.6F);
    sound_at(track, good_night_at, EFFECT_MOVE, 0.6F);
}

const Shot roost_shot = {21.8F, draw_roost, sound_roost};
