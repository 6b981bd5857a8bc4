/* What characters do with themselves, as functions of time alone. */
#include "pecking/view/figures.h"
#include "view/actors/motion.h"

/* Neighbours always differ, and the pattern is too long to notice. */
Breed breed_of(int32_t number) {
    static const char pattern[] = "0120310210302013021032";
    return (Breed)(pattern[(uint32_t)number % (sizeof pattern - 1)] - '0');
}

/* Seconds into a habit that comes round about this often. No two characters keep time. */
static float into_habit(int32_t number, float seconds, float every) {
    float period = every * mix(0.8F, 1.3F, trait(number, TRAIT_TEMPER));
    return fraction(seconds / period + trait(number, TRAIT_RHYTHM)) * period;
}

static Eyes blinking(int32_t number, float seconds) {
    return into_habit(number, seconds, 3.1F) < 0.11F ? EYES_SHUT : EYES_OPEN;
}

static float rhythm(int32_t number, float seconds, float beats_per_second) {
    return FULL_TURN * fraction(seconds * beats_per_second + trait(number, TRAIT_RHYTHM));
}

HenPose hen_pose_idle(int32_t number, float seconds) {
    float t = into_habit(number, seconds, 8);
    float stoop = ramp(t, 0.4F, 0.55F) - ramp(t, 1.05F, 1.25F);
    float gaze_up = ramp(t, 4.6F, 4.8F) - ramp(t, 5.3F, 5.5F);
    return (HenPose){
        .breed = breed_of(number),
        .eyes = blinking(number, seconds),
        .looking_back = t > 2.6F && t < 3.4F,
        .sitting = 0.08F + 0.08F * sinf(rhythm(number, seconds, 0.7F)),
        .peck = stoop * (0.8F + 0.2F * sinf(t * 30)) - gaze_up * 0.6F,
    };
}

HenPose hen_pose_running(int32_t number, float seconds) {
    return (HenPose){.breed = breed_of(number),
                     .eyes = blinking(number, seconds),
                     .stride = 1,
                     .step = rhythm(number, seconds, 4)};
}

HenPose hen_pose_cheering(int32_t number, float seconds) {
    return (HenPose){.breed = breed_of(number),
                     .eyes = EYES_HAPPY,
                     .wings = 1,
                     .flap = rhythm(number, seconds, 5),
                     .peck = -0.6F};
}

HenPose hen_pose_asleep(int32_t number, float seconds) {
    float breath = sinf(rhythm(number, seconds, 0.35F));
    return (HenPose){.breed = breed_of(number),
                     .eyes = EYES_SHUT,
                     .sitting = 1,
                     .peck = 0.16F - 0.08F * breath,
                     .trailing = -0.5F + 0.2F * breath};
}

OwletPose owlet_pose_idle(int32_t number, float seconds) {
    float t = into_habit(number, seconds, 5);
    return (OwletPose){
        .eyes = blinking(number, seconds),
        .wings = 0.6F * arch((t - 3.2F) / 0.6F),
        .flap = rhythm(number, seconds, 6),
        .gaze = ramp(t, 0.4F, 0.55F) - 2 * ramp(t, 1.3F, 1.5F) + ramp(t, 2.3F, 2.45F),
    };
}
