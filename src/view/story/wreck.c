/* The ending's first shot: the Giant's last kick, and what was inside the machine. */
#include "pecking/view/painter.h"
#include "view/story/film.h"

enum { CAPTIVES = 150, SMOKE_PUFFS = 9 };
static const float kick_at = 1.3F, burst_at = 3.2F, freed_at = 4, roar_at = 4.8F;
static const float machine_x = 78, recoil = 30;

static GiantPose giant_pose(float t) {
    return (GiantPose){.x = -112 + 78 * fminf(t, kick_at - 0.12F),
                       .pace = ramp(t, kick_at, kick_at - 0.25F),
                       .squash = 0.6F * wobble(t, burst_at),
                       .since_kick = t - kick_at,
                       .since_roar = t - roar_at};
}

/* One part, and where it is thrown to when the machine bursts. */
typedef struct {
    const char *sprite;
    Vec2 at, thrown_to;
    float height, turn, seconds;
} Scrap;

static const Scrap scraps[] = {
    {"machine/chimney", {-30, -92}, {-95, -11}, 150, -FULL_TURN * 1.25F, 1.3F},
    {"machine/hammer", {-62, -34}, {-72, -22}, 6, -1.45F, 0.4F},
    {"machine/treads", {0, 0}, {0, 3}, 8, 0.04F, 0.3F},
    {"machine/wheel", {-38, -15}, {-260, -13}, 60, -FULL_TURN * 3, 2.2F},
    {"machine/wheel", {38, -15}, {68, -13}, 90, FULL_TURN, 1},
    {"machine/wheel", {0, -15}, {-36, -10}, 40, -FULL_TURN, 0.8F},
    {"machine/boiler", {0, -62}, {-4, -40}, 26, 0.28F, 0.55F},
    {"machine/hatch", {-22, -56}, {-52, -12}, 190, FULL_TURN * 3, 1.6F},
};

/* It rocks back from the kick, and then shakes harder and swells until it bursts. */
static Joint machine_foot(float t) {
    float strain = t < burst_at ? along(t, kick_at + 0.5F, burst_at) : 0;
    float back = 1 - powf(1 - along(t, kick_at, kick_at + 0.6F), 3);
    Placement foot = put(machine_x + recoil * back + 2 * strain * sinf(t * 60), 0, -1,
                         0.2F * arch((t - kick_at) / 0.45F));
    return joint_at(resized(foot, 1 + 0.14F * strain * strain, 1 + 0.1F * strain * strain));
}

static void play_driver(const Stage *stage, const Joint *foot, float t) {
    const Vec2 vanishes = {200, -205};
    float flown = along(t, burst_at, burst_at + 1.1F);
    Placement cab = hung(foot, 14, -96, flown * 14);
    cab.at = mix_places(cab.at, vanishes, flown * (2 - flown));
    cab.at.y -= 30 * arch(flown);
    Joint seat = joint_at(resized(cab, 1 - flown, 1 - flown));
    FoePose driver = fox_pose(t < kick_at ? FOE_CARRYING : FOE_FLEEING, 0, t - kick_at);
    if (flown < 1) {
        fox_species.draw(&stage->foes, &driver, resized(hung(&seat, -2, -7, 0), 1.2F, 1.2F));
        play_prop(stage, "machine/cab", seat.placement);
    }
    play_twinkle(stage, vanishes, t - burst_at - 1.1F);
}

static void play_machine(const Stage *stage, float t) {
    Joint foot = machine_foot(t);
    play_driver(stage, &foot, t);
    for (int nth = 0; nth < 3; nth++) {
        float sprung_at = 2 + 0.4F * (float)nth;
        Placement spring = hung(&foot, 48 - 46 * (float)nth, t < burst_at ? -84 : -52,
                                0.9F - 0.8F * (float)nth + 0.5F * wobble(t, sprung_at));
        play_prop(stage, "machine/spring", resized(spring, 1, ease_spring((t - sprung_at) * 5)));
    }
    for (size_t i = 0; i < SDL_arraysize(scraps); i++) {
        const Scrap *scrap = &scraps[i];
        float flown = along(t, burst_at, burst_at + scrap->seconds);
        Vec2 at = mix_places(scrap->at, scrap->thrown_to, flown);
        Placement part = hung(&foot, at.x, at.y - scrap->height * arch(flown), scrap->turn * flown);
        play_prop(stage, scrap->sprite, tinted(part, colour_mix(COLOUR_WHITE, COLOUR_MIST, flown)));
    }
}

static void play_smoke(const Stage *stage, float t) {
    for (int32_t nth = 0; nth < SMOKE_PUFFS; nth++) {
        float age = (t - burst_at) * 0.5F - (float)nth / SMOKE_PUFFS;
        float risen = age > 0 ? fraction(age) : 0;
        Placement puff = put(machine_x + recoil + 20 + 40 * risen + 8 * sinf((float)nth * 2),
                             -60 - 120 * risen, 0.7F + 1.3F * risen, (float)nth);
        play_prop(stage, "boss/smoke", tinted(puff, colour_faded(COLOUR_MIST, arch(risen) * 0.8F)));
    }
}

/* They come out in a fountain, and make for home as they land. */
static void play_captive(const Stage *stage, int32_t nth, float t) {
    const float flight = 0.9F;
    float age = t - freed_at - 3.6F * (float)nth / CAPTIVES;
    float flown = along(age, 0, flight);
    float x = machine_x + recoil + mix(-120, 40, trait(nth, TRAIT_SIDE)) * flown -
              135 * fmaxf(age - flight, 0);
    float y = -66 * (1 - flown) - mix(50, 120, trait(nth, TRAIT_LAYER)) * arch(flown);
    if (age > 0) {
        HenPose pose = flown < 1 ? hen_pose_cheering(nth, t) : hen_pose_running(nth, t);
        play_hen(stage, pose,
                 put(x, y, -ramp(age, -0.1F, 0.15F), 0.6F * (0.5F - flown) * (flown < 1)));
    }
}

static void draw_wreck(const Stage *stage, float t) {
    const Spray smoke = {"boss/smoke", 16, 85, -25, 2, 1.1F, RGB_INIT(0xFFF1D6)};
    const Spray bolts = {"particle/spark", 26, 150, 70, 1.7F, 1.1F, RGB_INIT(0xFFB02E)};
    bool steady = canvas_comforts(stage->canvas).no_shake;
    float jolt = steady ? 0 : 4 * wobble(t, kick_at) + 8 * wobble(t, burst_at);
    float zoom = mix(mix(1.5F, 1.7F, ramp(t, kick_at, burst_at)), 1.4F, ramp(t, burst_at, 3.7F));
    stage_set(stage, THEME_FACTORY, (StageView){20 + 15 * ramp(t, 0, 3), zoom, 312 + jolt, 0}, t);
    play_smoke(stage, t);
    play_machine(stage, t);
    play_giant(stage, giant_pose(t), t);
    for (int32_t nth = 0; nth < CAPTIVES; nth++) {
        play_captive(stage, nth, t);
    }
    float bang = swell(t, kick_at - 0.02F, kick_at + 0.04F, kick_at + 0.15F, kick_at + 0.3F);
    play_bang(stage, put(machine_x - 48, -38, 0.8F * bang, t));
    play_spray(stage, smoke, (Vec2){machine_x + recoil, -60}, t - burst_at);
    play_spray(stage, bolts, (Vec2){machine_x + recoil, -60}, t - burst_at);
}

static void sound_wreck(const Soundtrack *track) {
    sound_at(track, 0.3F, EFFECT_FOOTFALL, 0.7F);
    sound_at(track, 0.8F, EFFECT_FOOTFALL, 0.7F);
    sound_at(track, kick_at, EFFECT_BOSS_HURT, 0.9F);
    sound_at(track, 2, EFFECT_BOING, 0.5F);
    sound_at(track, 2.4F, EFFECT_BOING, 0.6F);
    sound_at(track, 2.8F, EFFECT_BOING, 0.7F);
    sound_at(track, burst_at, EFFECT_BOSS_STRUCK, 1);
    sound_at(track, 3.3F, EFFECT_FOX_ROUTED, 0.7F);
    sound_at(track, freed_at, EFFECT_FLURRY, 0.7F);
    sound_at(track, roar_at, EFFECT_ROAR, 0.7F);
}

const Shot wreck_shot = {7.2F, draw_wreck, sound_wreck};
