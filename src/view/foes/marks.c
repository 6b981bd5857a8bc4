#include "view/foes/marks.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/painter.h"
#include "view/actors/joint.h"
#include "view/actors/motion.h"
#include "view/camera/subject.h"

enum { STARS = 3, SWEAT_DROPS = 2, CHEVRONS = 7 };

static Placement sized(Vec2 at, float size, float angle, float opacity) {
    return (Placement){at, {size, size}, angle, colour_faded(COLOUR_WHITE, opacity)};
}

static Placement head_of(const Foe *foe, const FoeLook *look) {
    return species_of(&foe->info)->head(&look->pose, foe_placement(foe, look));
}

static void draw_shadow(const FoeKit *kit, const World *world, const Foe *foe,
                        const FoeLook *look) {
    const float reach = 10 * TILE_UNITS;
    float height = floor_below(world, foe->info.feet, reach) - look->feet.y;
    float near = clamped(1 - height / reach, 0, 1);
    Placement shadow = sized((Vec2){look->feet.x, look->feet.y + height + 0.8F},
                             mix(0.6F, 1.1F, near) * look->size, 0, 0.47F * near);
    foe_kit_draw(kit, MARK_SHADOW, resized(shadow, 1.7F, 1));
}

/* Arrows stream along the dive to come: through the prey that he hovers beside, and beyond. */
static void draw_dive_line(const FoeKit *kit, const Foe *hawk, const FoeLook *look) {
    Vec2 from = foe_middle(hawk, look);
    float reach = 2.0F * HAWK_HOVER / PIXEL;
    Vec2 way = {(float)hawk->info.facing * reach, reach};
    Vec2 to = {from.x + way.x, from.y + way.y};
    float drawn = ramp(look->ticks, 0, 16);
    for (int i = 0; i < CHEVRONS; i++) {
        float along = ((float)i + fraction(look->ticks / 10)) / CHEVRONS;
        float opacity = ramp(along, 0.14F, 0.24F) * (1 - ramp(along, drawn - 0.2F, drawn));
        foe_kit_draw(kit, MARK_CHEVRON,
                     sized(mix_places(from, to, along), 1, atan2f(way.y, way.x), opacity));
    }
}

void marks_draw_captive(const FoeKit *kit, MemberId hen, float ticks, Placement grip) {
    HenPose pose = {.breed = breed_of(hen),
                    .eyes = fraction(ticks / 50) < 0.7F ? EYES_WIDE : EYES_WINCING,
                    .stride = 1,
                    .step = ticks * 0.6F,
                    .wings = 1,
                    .flap = ticks * 0.75F,
                    .peck = -0.6F,
                    .squawking = fraction(ticks / 18) < 0.6F};
    grip.angle += 0.12F * sinf(ticks * 0.45F);
    figures_draw_hen(&kit->figures, pose, grip);
}

/* They circle his head, so each is behind it for half the time. */
static void draw_stars(const FoeKit *kit, const Foe *foe, const FoeLook *look, bool in_front) {
    Vec2 head = head_of(foe, look).at;
    float size =
        ramp(look->ticks, 0, 8) * (1 - ramp(look->ticks, FOE_STUN_TICKS - 40, FOE_STUN_TICKS));
    for (int i = 0; i < STARS; i++) {
        float turn = look->ticks * 0.12F + FULL_TURN * (float)i / STARS;
        if ((sinf(turn) > 0) == in_front) {
            Vec2 at = {head.x + 10 * cosf(turn), head.y - 10 + 2.6F * sinf(turn)};
            foe_kit_draw(kit, MARK_STAR, sized(at, size * (0.42F + 0.08F * sinf(turn)), turn, 1));
        }
    }
}

static void draw_sweat(const FoeKit *kit, const Foe *foe, const FoeLook *look) {
    Vec2 head = head_of(foe, look).at;
    for (int i = 0; i < SWEAT_DROPS; i++) {
        float flown = fraction(look->ticks / 22 + (float)i / SWEAT_DROPS);
        Vec2 at = {head.x - look->facing * (3 + 13 * flown), head.y - 8 - 6 * arch(flown * 0.8F)};
        foe_kit_draw(
            kit, MARK_SWEAT,
            sized(at, 0.8F, look->facing * mix(2.4F, 0.8F, flown), 1 - ramp(flown, 0.6F, 1)));
    }
}

/* It springs up at once, and then throbs. */
static void draw_alarm(const FoeKit *kit, const Foe *foe, const FoeLook *look) {
    Vec2 head = head_of(foe, look).at;
    float size = ease_spring((look->ticks + 1) / 8) * (1 + 0.08F * sinf(look->ticks * 0.6F));
    Vec2 at = {head.x + 3 * look->facing, look->feet.y - species_of(&foe->info)->alarm_height};
    foe_kit_draw(kit, MARK_ALARM, sized(at, size, 0.1F * sinf(look->ticks * 0.45F), 1));
}

static void draw_cry(const FoeKit *kit, const Foe *foe, const FoeLook *look) {
    Joint head = joint_at(head_of(foe, look));
    float size = mix(0.6F, 1, fraction(look->ticks / 7));
    foe_kit_draw(kit, MARK_CRY, resized(hung(&head, 9.5F, 3.5F, 0.2F), size, size));
}

static bool is_screeching(const Foe *foe) {
    return species_of(&foe->info)->dives && foe->info.mood == FOE_WARNING;
}

void marks_draw_behind(const FoeKit *kit, const World *world, const Foe *foe, const FoeLook *look) {
    draw_shadow(kit, world, foe, look);
    if (foe->info.mood == FOE_STUNNED) {
        draw_stars(kit, foe, look, false);
    }
    if (foe->info.carried != NO_MEMBER) {
        marks_draw_captive(kit, foe->info.carried, look->ticks,
                           species_of(&foe->info)->grip(&look->pose, foe_placement(foe, look)));
    }
}

void marks_draw_in_front(const FoeKit *kit, const Foe *foe, const FoeLook *look) {
    if (is_screeching(foe)) {
        draw_dive_line(kit, foe, look);
        draw_cry(kit, foe, look);
    }
    if (foe->info.mood == FOE_WARNING) {
        draw_alarm(kit, foe, look);
    } else if (foe->info.mood == FOE_STUNNED) {
        draw_stars(kit, foe, look, true);
    } else if (foe->info.mood == FOE_FLEEING) {
        draw_sweat(kit, foe, look);
    }
}
