/* The fox: what each mood does to him, and how his parts hang together. */
#include "pecking/sim/tuning.h"
#include "view/actors/joint.h"
#include "view/actors/motion.h"
#include "view/foes/species.h"

enum { BODY_HEIGHT = 10 };
static const float leg_length = 7.4F;
static const SDL_Color far_side = RGB_INIT(0xC4A8C0);

/* Units a tick. */
static float speed_of(const FoeInfo *fox) {
    return fabsf((float)fox->velocity.x) / PIXEL;
}

/* His steps quicken with his speed, up to a blur, and stop when he does. */
static FoePose on_the_move(const FoeInfo *fox, FoePose pose) {
    pose.beat *= ramp(speed_of(fox), 0, 0.3F);
    pose.phase = fminf(0.1F + speed_of(fox) * 0.17F, 0.6F);
    return pose;
}

/* Nose in the air while he trots; when he stops, it goes to the ground. */
static FoePose patrolling(const FoeInfo *fox, float ticks) {
    if (speed_of(fox) > 0) {
        return on_the_move(fox, (FoePose){.nod = -0.1F, .tail = 0.15F, .beat = 0.65F});
    }
    return (FoePose){.pitch = 0.16F,
                     .nod = 0.55F + 0.07F * sinf(ticks * 0.7F),
                     .tail = 0.4F + 0.2F * sinf(ticks * 0.13F)};
}

static FoePose stalking(const FoeInfo *fox, float ticks) {
    return on_the_move(fox, (FoePose){.sink = 2.4F,
                                      .pitch = 0.08F,
                                      .stretch = 0.14F,
                                      .nod = 0.06F,
                                      .tail = -0.3F + 0.06F * sinf(ticks * 0.2F),
                                      .ears = 0.5F,
                                      .tongue = 0.6F,
                                      .beat = 0.8F});
}

/* Chin down, rump up and wiggling, like a cat's. */
static FoePose crouching(const FoeInfo *fox, float ticks) {
    (void)fox;
    float wiggle = sinf(ticks * 0.8F);
    return (FoePose){.gaze = GAZE_FIERCE,
                     .sink = 1.6F,
                     .pitch = 0.42F + 0.07F * wiggle,
                     .stretch = -0.1F,
                     .nod = -0.05F,
                     .jaw = 0.25F,
                     .tail = 0.7F + 0.4F * wiggle,
                     .ears = 0.6F,
                     .fore = -0.3F};
}

static FoePose pouncing(const FoeInfo *fox, float ticks) {
    (void)fox;
    float flown = fminf(ticks / FOX_POUNCE_TICKS, 1);
    float pitch = mix(-0.7F, 0.6F, flown);
    return (FoePose){.gaze = GAZE_FIERCE,
                     .sink = -15 * arch(flown),
                     .pitch = pitch,
                     .stretch = 0.25F,
                     .nod = pitch / 2 - 0.1F,
                     .jaw = 1,
                     .tail = -0.3F,
                     .ears = 0.8F,
                     .fore = pitch - 1.3F,
                     .hind = pitch + 1.3F};
}

static FoePose carrying(const FoeInfo *fox, float ticks) {
    return on_the_move(fox, (FoePose){.gaze = GAZE_SMUG,
                                      .pitch = -0.16F,
                                      .nod = -0.25F,
                                      .jaw = 0.35F,
                                      .tail = 0.8F + 0.2F * sinf(ticks * 0.25F),
                                      .beat = 0.9F});
}

/* He sits, and his jaw drops. */
static FoePose watching(const FoeInfo *fox, float ticks) {
    (void)fox;
    float awe = ramp(ticks, 8, 24);
    return (FoePose){.gaze = GAZE_WIDE,
                     .sink = 0.8F,
                     .pitch = -0.85F,
                     .stretch = -0.14F,
                     .nod = -0.35F - 0.4F * awe + 0.05F * sinf(ticks * 0.06F),
                     .jaw = awe * (0.85F + 0.1F * sinf(ticks * 0.3F)),
                     .tail = 0.75F + 0.2F * sinf(ticks * 0.16F),
                     .tongue = awe,
                     .hind = -1.45F};
}

/* He starts with a jump, and cowers when he can run no further. */
static FoePose fleeing(const FoeInfo *fox, float ticks) {
    FoePose pose = {.gaze = GAZE_WIDE,
                    .sink = -7 * arch(ticks / 12),
                    .stretch = 0.2F,
                    .nod = -0.2F,
                    .jaw = 0.6F,
                    .tail = -0.45F,
                    .ears = 1,
                    .beat = 1.25F};
    if (speed_of(fox) == 0) {
        pose.sink += 3;
        pose.stretch = -0.18F + 0.08F * sinf(ticks * 1.7F);
        pose.nod = 0.3F;
        pose.jaw = 0.2F + 0.3F * sinf(ticks * 1.3F);
    }
    return on_the_move(fox, pose);
}

static FoePose stunned(const FoeInfo *fox, float ticks) {
    (void)fox;
    return (FoePose){.gaze = GAZE_DIZZY,
                     .sink = 4.4F,
                     .pitch = -0.12F,
                     .nod = 0.15F + 0.22F * sinf(ticks * 0.14F),
                     .jaw = 0.3F,
                     .tail = -0.2F,
                     .ears = 0.75F,
                     .tongue = 1,
                     .fore = -1.4F,
                     .hind = 1.4F,
                     .phase = 0.25F};
}

static FoePose bowled(const FoeInfo *fox, float ticks) {
    (void)fox, (void)ticks;
    return (FoePose){.gaze = GAZE_DIZZY,
                     .nod = -0.4F,
                     .jaw = 1,
                     .tail = 0.6F,
                     .tongue = 1,
                     .fore = -0.8F,
                     .hind = 0.8F,
                     .beat = 0.6F,
                     .phase = 0.7F};
}

static FoePose fox_pose(const FoeInfo *fox) {
    static FoePose (*const poses[])(const FoeInfo *fox, float ticks) = {
        [FOE_PATROLLING] = patrolling, [FOE_STALKING] = stalking, [FOE_WARNING] = crouching,
        [FOE_ATTACKING] = pouncing,    [FOE_CARRYING] = carrying, [FOE_WATCHING] = watching,
        [FOE_FLEEING] = fleeing,       [FOE_STUNNED] = stunned,   [FOE_GONE] = bowled,
    };
    return poses[fox->mood](fox, (float)fox->mood_ticks);
}

static Joint body_of(const FoePose *pose, Placement feet) {
    Joint ground = joint_at(feet);
    float bounce = fabsf(cosf(pose->phase)) * pose->beat * 1.2F;
    float rock = sinf(pose->phase) * pose->beat * pose->beat * 0.07F;
    return joint_at(
        hung(&ground, -2, pose->sink - BODY_HEIGHT - bounce + pose->beat, pose->pitch + rock));
}

static Placement fox_head(const FoePose *pose, Placement feet) {
    Joint body = body_of(pose, feet);
    /* Laid-back ears go with a lowered neck. */
    float bob = sinf(2 * pose->phase) * pose->beat * 0.5F;
    return hung(&body, 8.5F * (1 + pose->stretch) + pose->ears, -5.4F + 2.4F * pose->ears + bob,
                pose->nod - pose->pitch);
}

/* He has her by the tail. */
static Placement fox_grip(const FoePose *pose, Placement feet) {
    Joint head = joint_at(fox_head(pose, feet));
    return hung(&head, 11.5F, 13.5F, 0.45F);
}

/* A leg too long for the room under its hip slants until its paw is on the ground. */
static void draw_leg(const FoeKit *kit, const FoePose *pose, Placement feet, bool front,
                     bool near) {
    Joint body = body_of(pose, feet);
    float along = (front ? 5.4F : -5.6F) * (1 + pose->stretch) + (near ? -0.6F : 1.6F);
    float room = BODY_HEIGHT - pose->sink - along * sinf(pose->pitch) - 2.4F * cosf(pose->pitch);
    float swing = sinf(pose->phase + (front == near ? 0 : FULL_TURN / 2)) * pose->beat;
    float turn = (front ? pose->fore : pose->hind) + swing;
    float length = clamped(room / leg_length / fmaxf(cosf(turn), 0.1F), 0.7F,
                           1.1F + fmaxf(-pose->pitch, 0) / 2);
    float slant = acosf(clamped(room / (leg_length * length), 0, 1));
    turn = fabsf(turn) < slant ? copysignf(slant, turn) : turn;
    Placement leg = resized(hung(&body, along, 2.4F, turn - pose->pitch), 1, length);
    foe_kit_draw(kit, FOX_LEG, near ? leg : tinted(leg, far_side));
}

static void draw_head(const FoeKit *kit, const FoePose *pose, Placement placement) {
    Joint head = joint_at(placement);
    Joint jaw = joint_at(hung(&head, 0.8F, 2.5F, pose->jaw * 0.8F - 0.08F));
    foe_kit_draw(kit, FOX_EAR,
                 tinted(hung(&head, 1.8F, -3.6F, 0.3F - pose->ears * 0.75F), far_side));
    foe_kit_draw(kit, FOX_EAR, hung(&head, -2.2F, -3.4F, -0.2F - pose->ears * 0.95F));
    foe_kit_draw(kit, FOX_JAW, jaw.placement);
    Placement tongue = resized(hung(&jaw, 4.2F, 0, 0), 1, pose->tongue);
    tongue.angle = 0;
    foe_kit_draw(kit, FOX_TONGUE, tongue);
    foe_kit_draw(kit, FOX_HEAD, placement);
    foe_kit_draw_eye(kit, pose, hung(&head, 1.7F, -1.5F, 0));
}

static void draw_fox(const FoeKit *kit, const FoePose *pose, Placement feet) {
    Joint body = body_of(pose, feet);
    float length = 1 + pose->stretch;
    float swish = sinf(2 * pose->phase - 1) * pose->beat * 0.13F;
    draw_leg(kit, pose, feet, false, false);
    draw_leg(kit, pose, feet, true, false);
    foe_kit_draw(kit, FOX_TAIL, hung(&body, -8 * length, -1, pose->tail + swish));
    draw_leg(kit, pose, feet, false, true);
    draw_leg(kit, pose, feet, true, true);
    foe_kit_draw(kit, FOX_BODY, resized(body.placement, length, 1 - pose->stretch / 2));
    foe_kit_draw(kit, FOX_HAUNCH, hung(&body, -5.2F * length, 0.4F, 0));
    draw_head(kit, pose, fox_head(pose, feet));
}

const Species fox_species = {
    .name = "fox",
    .pose = fox_pose,
    .head = fox_head,
    .grip = fox_grip,
    .draw = draw_fox,
    .home = FOX_DEN,
    .alarm_height = 24,
    .raises_dust = true,
    .middle = BODY_HEIGHT,
    .fluff = RGB_INIT(0xE8622C),
};
