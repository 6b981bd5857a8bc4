#include "view/story/players.h"
#include "pecking/view/painter.h"
#include "view/flash.h"

static const float prop_detail = 1.5F;
static const SDL_Color lamplight = RGB_INIT(0xFFD35C), dark_inside = RGB_INIT(0x241C44);

const Spray feather_spray = {"particle/feather", 16, 60, 30, 1.1F, 1.8F, RGB_INIT(0xFFF8E7)};
const Spray dust_spray = {"particle/dust", 5, 16, -2, 0.6F, 0.5F, RGB_INIT(0xFFF1D6)};
const Spray spark_spray = {"particle/spark", 9, 20, 2, 0.9F, 0.6F, RGB_INIT(0xFFE04A)};

static SpriteId sprite_named(const Stage *stage, const char *name) {
    return canvas_sprite_detailed(stage->canvas, name, prop_detail);
}

void play_prop(const Stage *stage, const char *sprite, Placement placement) {
    canvas_draw(stage->canvas, sprite_named(stage, sprite), placement);
}

void play_bang(const Stage *stage, Placement placement) {
    flash_draw(stage->canvas, sprite_named(stage, "boss/bang"), placement);
}

static void play_glowing(const Stage *stage, const char *sprite, Placement placement) {
    canvas_draw_glowing(stage->canvas, sprite_named(stage, sprite), placement);
}

static void play_shadow(const Stage *stage, Placement feet, float width) {
    Placement shadow = put(feet.at.x, 0.3F, width * feet.scale.y, 0);
    shadow.tint = colour_faded(COLOUR_WHITE, 1 + feet.at.y / 12);
    foe_kit_draw(&stage->foes, MARK_SHADOW, shadow);
}

void play_hen(const Stage *stage, HenPose pose, Placement feet) {
    play_shadow(stage, feet, 1);
    figures_draw_hen(&stage->figures, pose, feet);
}

void play_fox(const Stage *stage, FoePose pose, Placement feet) {
    play_shadow(stage, feet, 1.6F);
    fox_species.draw(&stage->foes, &pose, feet);
}

void play_flying_owlet(const Stage *stage, int32_t nth, Vec2 at, float t) {
    OwletPose pose = {EYES_HAPPY, 1, t * 26 + (float)nth, -1};
    figures_draw_owlet(&stage->figures, pose,
                       put(at.x, at.y + 3 * sinf(t * 5 + (float)nth), 1, -0.15F));
}

void play_firefly(const Stage *stage, Placement centre, float glow, float seconds) {
    canvas_use_light(stage->canvas, COLOUR_WHITE);
    figures_draw_glow(&stage->figures, seconds, tinted(centre, colour_faded(COLOUR_WHITE, glow)));
    figures_draw_unlit_firefly(&stage->figures, seconds, tinted(centre, moonlight(1 - glow)));
}

FoePose fox_pose(FoeMood mood, float pace, float seconds) {
    float ticks = fmaxf(seconds, 0) * TICKS_PER_SECOND;
    FoeInfo fox = {.type = ENTITY_FOX,
                   .mood = mood,
                   .mood_ticks = (int32_t)ticks,
                   .velocity.x = (int32_t)(pace * PIXEL)};
    FoePose pose = fox_species.pose(&fox);
    pose.phase *= ticks;
    return pose;
}

HenPose hen_pose_panicking(int32_t number, float seconds) {
    HenPose pose = hen_pose_cheering(number, seconds * 1.6F);
    pose.eyes = EYES_WIDE;
    pose.squawking = fraction(seconds * 3 + trait(number, TRAIT_TEMPER)) < 0.6F;
    pose.stride = 1;
    pose.step = pose.flap;
    return pose;
}

static void play_opening(const Stage *stage, const char *sprite, Placement placement, bool lit,
                         float night) {
    play_glowing(stage, sprite, tinted(placement, lit ? lamplight : dark_inside));
    if (lit) {
        Placement glow = tinted(resized(placement, 0.7F, 0.7F), colour_faded(lamplight, night / 2));
        play_glowing(stage, "sky/glow", glow);
    }
}

void play_coop(const Stage *stage, Placement foot, unsigned lit, float night) {
    Joint coop = joint_at(foot);
    play_prop(stage, "things/coop", foot);
    play_opening(stage, "story/pane", hung(&coop, -18.5F, -28, 0), lit & LIT_LEFT, night);
    play_opening(stage, "story/pane", hung(&coop, 18.5F, -28, 0), lit & LIT_RIGHT, night);
    play_opening(stage, "story/doorway", hung(&coop, 0, -COOP_SILL, 0), lit & LIT_DOOR, night);
}

static void play_rope(const Stage *stage, Vec2 from, Vec2 to, float thickness) {
    Vec2 way = {to.x - from.x, to.y - from.y};
    float length = hypotf(way.x, way.y);
    int32_t pieces = (int32_t)(length / 16) + 1;
    for (int32_t i = 0; i < pieces; i++) {
        Vec2 at = mix_places(from, to, (float)i / (float)pieces);
        Vec2 scale = {length / (float)pieces / 15.5F, thickness};
        play_prop(stage, "airship/rope",
                  (Placement){at, scale, atan2f(way.y, way.x), COLOUR_WHITE});
    }
}

void play_airship(const Stage *stage, Placement middle, Vec2 knot, float seconds) {
    Joint balloon = joint_at(middle);
    Joint gondola = joint_at(hung(&balloon, 0, 66, 0.03F * sinf(seconds * 2)));
    for (int side = -1; side <= 1; side += 2) {
        play_rope(stage, hung(&balloon, 38 * (float)side, 28, 0).at,
                  hung(&gondola, 30 * (float)side, 0, 0).at, middle.scale.y * 0.7F);
    }
    play_rope(stage, hung(&gondola, 0, 14, 0).at, knot, middle.scale.y);
    play_prop(stage, "airship/balloon", middle);
    FoePose captain = fox_pose(FOE_CARRYING, 0, seconds);
    Placement feet = resized(hung(&gondola, 6, 7, 0), 1.2F, 1.2F);
    Joint head = joint_at(fox_species.head(&captain, feet));
    fox_species.draw(&stage->foes, &captain, feet);
    play_prop(stage, "airship/hat", hung(&head, -0.5F, -4, -0.1F));
    play_prop(stage, "airship/gondola", gondola.placement);
    play_prop(stage, "airship/propeller",
              resized(hung(&gondola, -51, 8, 0), 1, cosf(seconds * 26)));
}

void play_spray(const Stage *stage, Spray spray, Vec2 from, float age) {
    float through = age / spray.seconds;
    if (through <= 0 || through >= 1) {
        return;
    }
    SpriteId sprite = sprite_named(stage, spray.sprite);
    float out = 1 - powf(1 - through, 4);
    for (int32_t i = 0; i < spray.count; i++) {
        float way = trait(i, TRAIT_LAYER) * FULL_TURN;
        float reach = spray.reach * mix(0.35F, 1, trait(i, TRAIT_SIDE)) * out;
        float size = spray.size * mix(0.7F, 1.2F, trait(i, TRAIT_SHOWN)) * ramp(through, 1, 0.6F);
        float y = from.y + sinf(way) * reach * 0.8F + spray.fall * through * through;
        Placement speck =
            put(from.x + cosf(way) * reach, fminf(y, 0), size, way + sinf(age * 5 + way));
        canvas_draw(stage->canvas, sprite, tinted(speck, spray.tint));
    }
}

void play_snores(const Stage *stage, Vec2 from, float seconds) {
    for (int nth = 0; nth < 3; nth++) {
        float risen = fraction(seconds * 0.35F + (float)nth / 3);
        Placement snore = put(from.x + 7 * risen + 1.5F * sinf(risen * 9), from.y - 18 * risen,
                              mix(0.35F, 0.9F, risen), 0.2F);
        play_glowing(stage, "particle/snore",
                     tinted(snore, colour_faded(COLOUR_CREAM, arch(risen))));
    }
}

void play_alarm(const Stage *stage, Vec2 foot, float age) {
    float size = 0.6F * ease_spring(age / 0.2F) * ramp(age, 0.8F, 0.65F);
    if (size > 0) {
        play_glowing(stage, "foe/alarm", put(foot.x, foot.y, size, 0));
    }
}

void play_twinkle(const Stage *stage, Vec2 at, float age) {
    if (arch(age / 0.7F) > 0) {
        play_glowing(stage, "icons/star", put(at.x, at.y, 0.7F * arch(age / 0.7F), age * 6));
    }
}
