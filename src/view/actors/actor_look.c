/* How a shown hen looks at a moment between two ticks. */
#include "pecking/view/palette.h"
#include "view/actors/actor.h"
#include "view/actors/motion.h"

/* Deep in a crowd a hen is tinted toward this, so that the front rows stand out. */
static const SDL_Color crowd_shade = RGB_INIT(0xBC9CB6);

static const float body_height = 7;

Stance actor_stance(const Actor *actor, float blend) {
    const Stance *from = &actor->before;
    const Stance *to = &actor->now;
    return (Stance){
        .feet = mix_places(from->feet, to->feet, blend),
        .facing = mix(from->facing, to->facing, blend),
        .tilt = mix(from->tilt, to->tilt, blend),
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
    float ease_of_mind = actor->rest * (1 - stance->wings) * (1 - stance->stride);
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
    }
    return pose;
}

static Placement placement_of(const Stance *stance, float squash) {
    float size = stance->size;
    /* Never edge-on: a hen is plump from the front too. */
    float width = copysignf(mix(0.45F, 1, fabsf(stance->facing)), stance->facing);

    float angle = width < 0 ? -stance->tilt : stance->tilt;
    /* She tilts about her body, though she is placed by her feet. */
    return (Placement){
        .at = {stance->feet.x - sinf(angle) * body_height * size,
               stance->feet.y - (1 - cosf(angle)) * body_height * size},
        .scale = {size * width * (1 + 0.14F * squash), size * (1 - 0.16F * squash)},
        .angle = angle,
        .tint = colour_mix(COLOUR_WHITE, crowd_shade, stance->shade),
    };
}

void actor_draw(const Actor *actor, const Figures *figures, float blend, float seconds) {
    Stance stance = actor_stance(actor, blend);
    HenPose pose = expression(actor, &stance, seconds);
    /* A sleeper's tail rises and falls with her breath, and so does the rest of her. */
    float breath = actor->role.mood == MOOD_ASLEEP ? -1.5F * (pose.trailing + 0.5F) : 0;
    pose.leader = actor->info.behaviour == BEHAVIOUR_LEADER;
    pose.step = stance.step;
    pose.stride = stance.stride;
    pose.sitting =
        actor->role.mood == MOOD_CALM ? fmaxf(pose.sitting, stance.sitting) : stance.sitting;
    pose.tucked = stance.tucked;
    pose.wings = stance.wings;
    pose.flap = FULL_TURN * fraction(seconds * 7 + trait(actor->id, TRAIT_RHYTHM));
    pose.trailing += stance.trailing;
    figures_draw_hen(figures, pose, placement_of(&stance, stance.squash + breath));
}
