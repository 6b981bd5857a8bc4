#include "view/foes/foe.h"
#include "view/actors/motion.h"
#include "view/foes/bosses/boss.h"

/* The share of the way to a new pose that his joints go each tick. */
static const float suppleness = 0.35F;
static const float turning_speed = 0.4F;
/* Further than this in one step is a cut. */
static const float longest_step = 4 * TILE_UNITS;
enum { ROUT_TICKS = 56 };

/* Routed, he flies off end over end, and dwindles into the distance. */
static void bowl_away(FoeLook *look, float way) {
    float flown = fminf(look->ticks / ROUT_TICKS, 1);
    float slowed = 1 - (1 - flown) * (1 - flown);
    look->feet.x += way * 9 * TILE_UNITS * slowed;
    look->feet.y -= 6 * TILE_UNITS * slowed + TILE_UNITS * arch(flown);
    look->spin = way * 4 * FULL_TURN * slowed;
    look->size = 1 - flown * flown;
}

static FoeLook look_called_for(const Foe *foe, RigPace *pace) {
    const BossArt *boss = species_of(&foe->info)->boss;
    FoeLook look = {.feet = vec2_from_point(foe->info.feet),
                    .facing = (float)foe->info.facing,
                    .size = 1,
                    .ticks = (float)foe->info.mood_ticks,
                    .pose = species_of(&foe->info)->pose(&foe->info),
                    .mark = vec2_from_point(foe->info.strike)};
    if (boss) {
        look.rig = boss->rig(&foe->info, pace);
    } else if (foe->info.mood == FOE_GONE) {
        bowl_away(&look, foe->thrown);
    }
    return look;
}

void foe_place(Foe *foe, FoeInfo info) {
    *foe = (Foe){.info = info, .thrown = (float)-info.facing};
    foe->now = look_called_for(foe, &(RigPace){0});
    foe->now.pose.phase = FULL_TURN * trait(info.id, TRAIT_RHYTHM);
    foe->before = foe->now;
}

void foe_follow(Foe *foe, FoeInfo info, int32_t ticks) {
    bool same_mood = info.mood == foe->info.mood;
    foe->info = info;
    foe->before = foe->now;
    RigPace pace = {0};
    FoeLook look = look_called_for(foe, &pace);
    float phase = foe->before.pose.phase + look.pose.phase * clamped((float)ticks, -2, 2);
    look.pose = mix_foe_poses(foe->before.pose, look.pose, suppleness);
    look.pose.phase = remainderf(phase, FULL_TURN);
    look.facing = ease(foe->before.facing, look.facing, 1, turning_speed);
    foe->now = look;
    if (hypotf(look.feet.x - foe->before.feet.x, look.feet.y - foe->before.feet.y) > longest_step) {
        foe->before = look;
        return;
    }
    foe->now.rig = rig_eased(foe->before.rig, look.rig, pace, SDL_max(SDL_abs(ticks), 1));
    if (!same_mood) {
        foe->before.ticks = look.ticks;
        foe->before.mark = look.mark;
    }
}

FoeLook foe_look(const Foe *foe, float blend) {
    const FoeLook *before = &foe->before;
    const FoeLook *now = &foe->now;
    return (FoeLook){.feet = mix_places(before->feet, now->feet, blend),
                     .facing = mix(before->facing, now->facing, blend),
                     .spin = mix(before->spin, now->spin, blend),
                     .size = mix(before->size, now->size, blend),
                     .ticks = mix(before->ticks, now->ticks, blend),
                     .pose = mix_foe_poses(before->pose, now->pose, blend),
                     .rig = mix_rigs(before->rig, now->rig, blend),
                     .mark = mix_places(before->mark, now->mark, blend)};
}

Vec2 foe_middle(const Foe *foe, const FoeLook *look) {
    return (Vec2){look->feet.x, look->feet.y - species_of(&foe->info)->middle};
}

Placement foe_placement(const Foe *foe, const FoeLook *look) {
    float below = species_of(&foe->info)->middle * look->size;
    Vec2 middle = foe_middle(foe, look);
    Placement placement =
        placed_at((Vec2){middle.x - below * sinf(look->spin), middle.y + below * cosf(look->spin)});
    /* He narrows to turn, but never to nothing. */
    float width = copysignf(mix(0.45F, 1, fabsf(look->facing)), look->facing);
    placement.scale = (Vec2){width * look->size, look->size};
    placement.angle = look->spin;
    return placement;
}
