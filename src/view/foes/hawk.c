/* The hawk: what each mood does to him, and how his parts hang together. */
#include "view/actors/joint.h"
#include "view/actors/motion.h"
#include "view/foes/species.h"

enum { BODY_HEIGHT = 10 };
static const SDL_Color far_side = RGB_INIT(0xC4B0D0);

/* How steeply he is going down, as an angle. */
static float descent_of(const FoeInfo *hawk) {
    return atan2f((float)hawk->velocity.y, fabsf((float)hawk->velocity.x) + PIXEL / 2.0F);
}

/* A few beats, and then a glide. */
static FoePose circling(const FoeInfo *hawk, float ticks) {
    float effort = ramp(sinf(ticks * 0.04F + (float)hawk->id), -0.2F, 0.4F);
    return (FoePose){.pitch = descent_of(hawk) * 0.35F,
                     .nod = 0.3F,
                     .hind = 1.2F,
                     .beat = mix(0.1F, 0.9F, effort),
                     .phase = 0.2F};
}

static FoePose closing_in(const FoeInfo *hawk, float ticks) {
    (void)ticks;
    return (FoePose){.gaze = GAZE_FIERCE,
                     .pitch = descent_of(hawk) * 0.4F,
                     .nod = 0.45F,
                     .hind = 1.2F,
                     .beat = 1,
                     .phase = 0.3F};
}

/* Reared back, with his talons out. */
static FoePose screeching(const FoeInfo *hawk, float ticks) {
    (void)hawk;
    return (FoePose){.gaze = GAZE_FIERCE,
                     .pitch = -0.7F,
                     .nod = 0.3F + 0.1F * sinf(ticks * 1.1F),
                     .jaw = 1,
                     .tail = -0.3F,
                     .hind = -0.7F,
                     .beat = 0.75F,
                     .phase = 0.6F};
}

static FoePose diving(const FoeInfo *hawk, float ticks) {
    (void)ticks;
    float descent = descent_of(hawk);
    return (FoePose){.gaze = GAZE_FIERCE,
                     .pitch = descent,
                     .stretch = 0.25F,
                     .nod = descent,
                     .jaw = 0.4F,
                     .fore = 1,
                     .hind = descent - 0.9F};
}

/* A hen is heavier than he thought. */
static FoePose carrying(const FoeInfo *hawk, float ticks) {
    (void)hawk, (void)ticks;
    return (FoePose){.gaze = GAZE_SMUG,
                     .pitch = -0.4F,
                     .nod = -0.25F,
                     .tail = -0.2F,
                     .beat = 1.1F,
                     .phase = 0.42F};
}

/* He cocks his head one way and then the other. */
static FoePose watching(const FoeInfo *hawk, float ticks) {
    (void)hawk;
    return (FoePose){.gaze = GAZE_WIDE,
                     .pitch = -0.3F,
                     .nod = 0.55F + 0.25F * clamped(4 * sinf(ticks * 0.07F), -1, 1),
                     .jaw = 0.3F,
                     .hind = 0.3F,
                     .beat = 0.8F,
                     .phase = 0.26F};
}

static FoePose fleeing(const FoeInfo *hawk, float ticks) {
    (void)ticks;
    return (FoePose){.gaze = GAZE_WIDE,
                     .pitch = descent_of(hawk) * 0.6F,
                     .stretch = 0.15F,
                     .nod = -0.35F,
                     .jaw = 0.8F,
                     .hind = 1.3F,
                     .beat = 1.1F,
                     .phase = 0.7F};
}

static FoePose stunned(const FoeInfo *hawk, float ticks) {
    (void)hawk;
    float sway = sinf(ticks * 0.12F);
    return (FoePose){.gaze = GAZE_DIZZY,
                     .sink = 2 * sway,
                     .pitch = -0.6F + 0.3F * sway,
                     .nod = 0.2F - 0.4F * sway,
                     .jaw = 0.5F,
                     .tail = -0.5F,
                     .fore = 0.65F,
                     .hind = 0.4F * sway,
                     .beat = 0.5F,
                     .phase = 0.25F};
}

static FoePose bowled(const FoeInfo *hawk, float ticks) {
    (void)hawk, (void)ticks;
    return (FoePose){.gaze = GAZE_DIZZY,
                     .nod = -0.5F,
                     .jaw = 1,
                     .tail = 0.5F,
                     .hind = -0.6F,
                     .beat = 1,
                     .phase = 0.8F};
}

static FoePose hawk_pose(const FoeInfo *hawk) {
    static FoePose (*const poses[])(const FoeInfo *hawk, float ticks) = {
        [FOE_PATROLLING] = circling, [FOE_STALKING] = closing_in, [FOE_WARNING] = screeching,
        [FOE_ATTACKING] = diving,    [FOE_CARRYING] = carrying,   [FOE_WATCHING] = watching,
        [FOE_FLEEING] = fleeing,     [FOE_STUNNED] = stunned,     [FOE_GONE] = bowled,
    };
    return poses[hawk->mood](hawk, (float)hawk->mood_ticks);
}

/* Each downstroke lifts him. */
static Joint body_of(const FoePose *pose, Placement feet) {
    Joint talons = joint_at(feet);
    float lift = sinf(pose->phase + 0.6F) * pose->beat * 1.3F;
    return joint_at(hung(&talons, 0, pose->sink - BODY_HEIGHT + lift, pose->pitch));
}

static Placement hawk_head(const FoePose *pose, Placement feet) {
    Joint body = body_of(pose, feet);
    return hung(&body, 9 * (1 + pose->stretch), -3 + 1.6F * pose->fore, pose->nod - pose->pitch);
}

/* He has her by the back. */
static Placement hawk_grip(const FoePose *pose, Placement feet) {
    Joint body = body_of(pose, feet);
    Joint talons = joint_at(hung(&body, 0, 3, -pose->pitch));
    return hung(&talons, 0, 18.5F, 0.4F);
}

/* From the side, a beat is the wing shrinking to its edge and growing again below. */
static Placement wing_of(const FoePose *pose, const Joint *body, float lag) {
    float raised =
        mix(0.72F, 0.15F, fminf(pose->beat, 1)) + 0.85F * pose->beat * sinf(pose->phase - lag);
    raised = mix(raised, 0.9F, pose->fore);
    float sweep = lag * 0.9F - 1.15F * pose->fore - 0.2F * cosf(pose->phase) * pose->beat;
    float span = copysignf(fmaxf(fabsf(raised), 0.22F), raised);
    Placement wing = hung(body, 0.6F + 3 * lag, -1.6F, sweep * clamped(2 * raised, -1, 1));
    return resized(wing, 1 - 0.4F * pose->fore, span);
}

static void draw_hawk(const FoeKit *kit, const FoePose *pose, Placement feet) {
    Joint body = body_of(pose, feet);
    Joint head = joint_at(hawk_head(pose, feet));
    float length = 1 + pose->stretch;
    float talons = pose->hind - pose->pitch;
    foe_kit_draw(kit, HAWK_WING, tinted(wing_of(pose, &body, 0.45F), far_side));
    foe_kit_draw(kit, HAWK_LEG, tinted(hung(&body, 1.6F, 3.4F, talons - 0.25F), far_side));
    foe_kit_draw(kit, HAWK_TAIL,
                 resized(hung(&body, -7.4F * length, 0.4F, pose->tail), 1, 1 - pose->fore / 2));
    foe_kit_draw(kit, HAWK_LEG, hung(&body, -1.6F, 3.6F, talons));
    foe_kit_draw(kit, HAWK_BODY, resized(body.placement, length, 1 - pose->stretch / 2));
    foe_kit_draw(kit, HAWK_WING, wing_of(pose, &body, 0));
    foe_kit_draw(kit, HAWK_JAW, hung(&head, 3, 1.8F, pose->jaw * 0.85F));
    foe_kit_draw(kit, HAWK_HEAD, head.placement);
    foe_kit_draw_eye(kit, pose, hung(&head, 1.3F, -1, 0));
}

const Species hawk_species = {
    .name = "hawk",
    .pose = hawk_pose,
    .head = hawk_head,
    .grip = hawk_grip,
    .draw = draw_hawk,
    .home = HAWK_NEST,
    .alarm_height = 29,
    .dives = true,
    .middle = BODY_HEIGHT,
    .fluff = RGB_INIT(0xA87C84),
};
