/* How a shown hen looks at a moment between two ticks. */
#include "pecking/view/palette.h"
#include "view/actors/limbs.h"
#include "view/actors/motion.h"

Stance actor_stance(const Actor *actor, float blend) {
    const Stance *from = &actor->before;
    const Stance *to = &actor->now;
    return (Stance){
        .feet = mix_places(from->feet, to->feet, blend),
        .facing = mix(from->facing, to->facing, blend),
        .tilt = mix_angles(from->tilt, to->tilt, blend),
        .spin = mix_angles(from->spin, to->spin, blend),
        .dyed = mix(from->dyed, to->dyed, blend),
        .curled = mix(from->curled, to->curled, blend),
        .squash = mix(from->squash, to->squash, blend),
        .size = mix(from->size, to->size, blend),
        .shade = mix(from->shade, to->shade, blend),
        .step = mix(from->step, to->step, blend),
        .stride = mix(from->stride, to->stride, blend),
        .sitting = mix(from->sitting, to->sitting, blend),
        .tucked = mix(from->tucked, to->tucked, blend),
        .wings = mix(from->wings, to->wings, blend),
        .trailing = mix(from->trailing, to->trailing, blend),
    };
}

/* She idles only as far as she has nothing else to do. */
static HenPose pastime(const Actor *actor, const Stance *stance, float seconds) {
    HenPose pose = hen_pose_idle(actor->id, seconds);
    float ease_of_mind =
        actor->rest * (1 - stance->wings) * (1 - stance->stride) * (1 - stance->curled);
    pose.peck *= ease_of_mind * (pose.peck > 0 ? 1 - stance->sitting : 1);
    pose.looking_back &= ease_of_mind > 0.9F;
    return pose;
}

static HenPose expression(const Actor *actor, const Stance *stance, float seconds) {
    HenPose pose = {.breed = breed_of(actor->id)};
    switch (actor->role.mood) {
    case MOOD_CALM:
        return pastime(actor, stance, seconds);
    case MOOD_ASLEEP:
        return hen_pose_asleep(actor->id, seconds);
    case MOOD_GLAD:
        return hen_pose_cheering(actor->id, seconds);
    case MOOD_STARTLED:
        pose.eyes = EYES_WIDE;
        pose.peck = -0.4F;
        break;
    case MOOD_FEEDING:
        pose.eyes = EYES_HAPPY;
        pose.peck = 0.72F + 0.33F * sinf(seconds * 28);
        break;
    case MOOD_STRAINING:
        pose.eyes = trait(actor->id, TRAIT_TEMPER) < 0.5F ? EYES_WIDE : EYES_HAPPY;
        break;
    case MOOD_DIZZY:
        pose.eyes = EYES_DIZZY;
        pose.peck = 0.25F * sinf(seconds * 9 + trait(actor->id, TRAIT_RHYTHM) * FULL_TURN);
        break;
    case MOOD_WINCING:
        pose.eyes = EYES_WINCING;
        pose.squawking = true;
        break;
    case MOOD_GRIPPING:
        pose.eyes = trait(actor->id, TRAIT_TEMPER) < 0.6F ? EYES_FIERCE : EYES_OPEN;
        pose.peck = 0.55F;
        break;
    case MOOD_SNUG:
        pose.eyes = EYES_HAPPY;
        break;
    case MOOD_FIERCE:
        pose.eyes = EYES_FIERCE;
        break;
    case MOOD_SQUAWKING:
        pose.eyes = trait(actor->id, TRAIT_TEMPER) < 0.5F ? EYES_WIDE : EYES_WINCING;
        pose.squawking = true;
        pose.peck = -0.5F;
        break;
    case MOOD_WAITING:
        /* She peers up at the door, and now and then calls through it. */
        pose.eyes = EYES_WIDE;
        pose.squawking = fraction(seconds * 0.9F + trait(actor->id, TRAIT_RHYTHM)) < 0.25F;
        pose.peck = pose.squawking ? -1 : -0.6F;
        break;
    }
    return pose;
}

static Placement placement_of(const Stance *stance, float squash) {
    float size = stance->size;
    /* Never edge-on: a hen is plump from the front too. */
    float width = copysignf(mix(0.45F, 1, fabsf(stance->facing)), stance->facing);

    float angle = (stance->tilt + stance->spin) * (width < 0 ? -1.0F : 1);
    /* She tilts about her body, though she is placed by her feet. */
    return (Placement){
        .at = {stance->feet.x - sinf(angle) * HEN_MIDDLE * size,
               stance->feet.y - (1 - cosf(angle)) * HEN_MIDDLE * size},
        .scale = {size * width * (1 + 0.14F * squash), size * (1 - 0.16F * squash)},
        .angle = angle,
        .tint = colour_mix(COLOUR_WHITE, CROWD_SHADE, stance->shade),
    };
}

Placement actor_placement(const Actor *actor, float blend) {
    Stance stance = actor_stance(actor, blend);
    return placement_of(&stance, stance.squash);
}

Look actor_look(const Actor *actor, float blend, float seconds) {
    Stance stance = actor_stance(actor, blend);
    HenPose pose = expression(actor, &stance, seconds);
    /* A sleeper's tail rises and falls with her breath, and so does the rest of her. */
    float breath = actor->role.mood == MOOD_ASLEEP ? -1.5F * (pose.trailing + 0.5F) : 0;
    pose.leader = actor->info.behaviour == BEHAVIOUR_LEADER;
    pose.step = stance.step;
    pose.stride = stance.stride;
    pose.sitting =
        actor->role.mood == MOOD_CALM ? fmaxf(pose.sitting, stance.sitting) : stance.sitting;
    pose.curled = stance.curled;
    pose.dye = actor->dye;
    pose.dye.a = channel_mix(0, 255, stance.dyed);
    pose.tucked = stance.tucked;
    pose.wings = stance.wings;
    pose.flap = FULL_TURN * fraction(seconds * 7 + trait(actor->id, TRAIT_RHYTHM));
    pose.trailing += stance.trailing;
    return (Look){pose, placement_of(&stance, stance.squash + breath)};
}

void actor_draw(const Actor *actor, const Figures *figures, float blend, float seconds) {
    Look look = actor_look(actor, blend, seconds);
    figures_draw_hen(figures, look.pose, look.placement);
}

static Bustle bustle_of(const Actor *actor) {
    if (actor->role.mood == MOOD_ASLEEP) {
        return BUSTLE_ASLEEP;
    }
    if (actor->now.wings > 0.4F) {
        return BUSTLE_FLYING;
    }
    return actor->now.stride > 0.3F ? BUSTLE_RUNNING : BUSTLE_STANDING;
}

void actor_draw_cutout(const Actor *actor, const Cutouts *cutouts, float blend, float seconds) {
    static const float beats_per_second[BUSTLE_COUNT] = {4, 7, 0.3F, 0};
    Bustle bustle = bustle_of(actor);
    float phase = seconds * beats_per_second[bustle] + trait(actor->id, TRAIT_RHYTHM);
    float size = roundf(actor->now.size * 10) / 10;
    Placement placement = {mix_places(actor->before.feet, actor->now.feet, blend),
                           {copysignf(size, actor->now.facing), size},
                           0,
                           actor->now.shade > 0.5F ? CROWD_SHADE : COLOUR_WHITE};
    canvas_draw(cutouts->canvas, cutout_hen(cutouts, bustle, breed_of(actor->id), phase),
                placement);
}
