/* The opening's first shot. On its tune the foxes come in at 8 seconds, and pounce at 12. */
#include "view/story/farmyard.h"
#include "view/story/film.h"

enum { FOXES = 3 };
static const float creep_at = 7.6F, stir_at = 10.3F, pounce_at = 12, sweep_at = 12.45F;
static const float ship_waits_at = -62, ship_acceleration = 150;

static Placement raiding_ship(float t) {
    float gone = fmaxf(t - sweep_at, 0);
    return put(mix(-390, ship_waits_at, ramp(t, 7.2F, 11.8F)) + ship_acceleration * gone * gone,
               -196 + 3 * sinf(t * 1.7F) - 24 * ramp(t, 13.4F, 14.4F), 0.8F,
               -0.1F * ramp(t, 13, 14));
}

static Placement raiding_net(float t) {
    float lowered = along(t, pounce_at, sweep_at - 0.1F) - 0.8F * ramp(t, 13.45F, 14.3F);
    return put(raiding_ship(t - 0.06F).at.x, mix(-98, -2, lowered * lowered),
               mix(1, 2.1F, along(t, pounce_at, sweep_at)),
               0.3F * ramp(t, sweep_at, 13.3F) + 0.05F * sinf(t * 2));
}

static Placement roost_of(int32_t nth) {
    static const Vec2 on_coop[] = {{-21, -64}, {19, -66}, {24, -12}};
    if (nth < (int32_t)SDL_arraysize(on_coop)) {
        return put(COOP_X + on_coop[nth].x, on_coop[nth].y, nth ? -1 : 1, 0);
    }
    /* Two heaps, each of five hens under four. */
    int32_t place = (nth - 3) % 9;
    float x = (nth < 12 ? -64.0F : 72.0F) + (place < 4 ? 6.5F : -52) + 13 * (float)place;
    return put(x, place < 4 ? -8 : 0, trait(nth, TRAIT_SIDE) < 0.5F ? -1 : 1, 0);
}

static void play_sleeper(const Stage *stage, int32_t nth, float t) {
    Placement hen = roost_of(nth);
    float woken = t - pounce_at - 0.25F * trait(nth, TRAIT_TEMPER);
    if (woken < 0) {
        HenPose pose = hen_pose_asleep(nth + 1, t);
        /* The nearest to the foxes half wakes, sees nothing amiss, and drops off again. */
        float stirring = nth == 7 ? swell(t, stir_at, stir_at + 0.15F, 11.1F, 11.4F) : 0;
        pose.eyes = stirring > 0.5F ? EYES_OPEN : pose.eyes;
        pose.sitting -= stirring * 0.8F;
        pose.peck -= stirring * 0.6F;
        play_hen(stage, pose, nth == 7 ? put(hen.at.x, hen.at.y, -1, 0) : hen);
        return;
    }
    float caught_at = sweep_at + sqrtf(fmaxf(hen.at.x - ship_waits_at, 4) / ship_acceleration);
    float caught = ramp(t, caught_at - 0.2F, caught_at + 0.1F);
    Placement netted = in_net(raiding_net(t), nth, t);
    hen.at.x += 14 * sinf(woken * 5) * hen.scale.x;
    hen.at.y -= mix(18, 48, trait(nth, TRAIT_LAYER)) * arch(fraction(woken / 0.6F));
    hen.at = mix_places(hen.at, netted.at, caught);
    play_hen(stage, hen_pose_panicking(nth + 1, t), caught < 1 ? hen : netted);
}

static void play_raider(const Stage *stage, int32_t nth, float t) {
    /* A step to each note of the bassoon, and none while a hen is looking. */
    float steps = (fminf(t, stir_at) + clamped(t - 11.3F, 0, 0.34F) - creep_at) * 1.5F;
    float crept = floorf(steps) + ramp(fraction(steps), 0, 0.7F);
    float x = -222 - 34 * (float)nth + 28 * crept;
    FoePose pose = fox_pose(FOE_STALKING, 0.5F, t);
    pose.phase = crept * FULL_TURN;
    if (t > stir_at && t < 11.3F) {
        /* Frozen, with one paw in the air. */
        pose = (FoePose){.gaze = GAZE_WIDE, .pitch = -0.3F, .tail = 0.9F, .fore = -1.2F};
    } else if (t > pounce_at + 0.45F) {
        pose = fox_pose(FOE_CARRYING, 2.5F, t + (float)nth);
    } else if (t > pounce_at) {
        pose = fox_pose(FOE_ATTACKING, 0, t - pounce_at);
    } else if (t > 11.64F) {
        pose = fox_pose(FOE_WARNING, 0, t);
    }
    float chase = fmaxf(t - pounce_at, 0);
    play_fox(stage, pose, put(x + 150 * chase + 40 * chase * chase, 0, 1.1F, 0));
}

static void draw_raid(const Stage *stage, float t) {
    float wide = ramp(t, 7.2F, 10.5F);
    StageView view = {.x = mix(mix(40, 0, ramp(t, 0, 8)), -20, wide),
                      .zoom = mix(mix(1.7F, 2.05F, ramp(t, 1, 8)), 1.3F, wide),
                      .ground = mix(470, 305, ramp(t, -0.6F, 3.6F)) + 12 * wide,
                      .night = 1};
    stage_set(stage, THEME_FARM, view, t);
    unsigned lit = t < 4 ? LIT_ALL : t < 5 ? LIT_DOOR | LIT_RIGHT : t < 6 ? LIT_DOOR : 0;
    play_yard(stage, lit, 1, 0.08F * wobble(t, pounce_at));
    play_heroine_asleep(stage, 0, t);
    play_airship(stage, raiding_ship(t), knot_of(raiding_net(t)), t);
    for (int32_t nth = 0; nth < FARM_HENS; nth++) {
        play_sleeper(stage, nth, t);
    }
    if (t < pounce_at) {
        play_snores(stage, (Vec2){-30, -24}, t + 1);
        play_snores(stage, (Vec2){104, -24}, t + 2.2F);
    }
    play_prop(stage, "airship/net", raiding_net(t));
    for (int32_t nth = 0; t > creep_at - 1 && nth < FOXES; nth++) {
        play_raider(stage, nth, t);
    }
    play_spray(stage, feather_spray, (Vec2){-40, -30}, t - pounce_at);
    play_spray(stage, feather_spray, (Vec2){95, -30}, t - 13.3F);
}

static void sound_raid(const Soundtrack *track) {
    sound_at(track, 2, EFFECT_TAWNY_OWL, 0.4F);
    sound_at(track, stir_at, EFFECT_COO, 0.6F);
    sound_at(track, pounce_at, EFFECT_POUNCE, 0.8F);
    sound_at(track, 12.2F, EFFECT_FLURRY, 0.8F);
    sound_at(track, 12.7F, EFFECT_SNATCH, 0.7F);
    sound_at(track, 13.3F, EFFECT_SQUAWK, 0.7F);
}

const Shot raid_shot = {14.2F, draw_raid, sound_raid};
