/* How a boss is shown. As with other foes, all but a little easing follows from his FoeInfo and the
 * clock, his defeat too, so a rewind puts him together again. */
#pragma once
#include "view/actors/joint.h"
#include "view/actors/motion.h"
#include "view/foes/bosses/kit.h"
#include "view/foes/foe.h"
#include "view/showdown.h"

/* One boss in one picture. */
typedef struct {
    const BossKit *kit;
    const FoeInfo *info;
    FoeLook look;
    float clock; /* in ticks */
    Vec2 ground; /* as showdown_ground */
} BossMoment;

struct BossArt {
    const char *title; /* for the HUD's bar */
    /* Where his mood wants his big parts, and the share of the way that they go each tick. */
    Rig (*rig)(const FoeInfo *info, RigPace *pace);
    void (*draw)(const BossMoment *boss);
    void (*draw_defeat)(const BossMoment *boss);
    /* What tells his mood from afar, in front of the hens. */
    void (*draw_signs)(const BossMoment *boss);

    bool flies;                    /* so he is drawn in front of the crowd */
    bool has_mark;                 /* a ring on the ground warns where his blow will land */
    bool feathered;                /* a hurt knocks feathers out of him, not scrap */
    bool stunned_by_pecks;         /* and not by his own misses */
    float blow_force, crash_force; /* as for quake: of his blow, and of his fall when beaten */
};

static inline Placement placed(Vec2 at, float size, float angle) {
    return (Placement){at, {size, size}, angle, COLOUR_WHITE};
}

/* A frame at a place, which faces the way that he does. He narrows to turn. */
static inline Joint facing_frame(const BossMoment *boss, Vec2 at, float angle) {
    float facing = boss->look.rig.facing;
    float width = copysignf(mix(0.3F, 1, fabsf(facing)), facing);
    return joint_at((Placement){at, {width, 1}, facing < 0 ? -angle : angle, COLOUR_WHITE});
}

/* From 0 when he is whole to 1 when he is beaten. */
static inline float wear_of(const FoeInfo *info) {
    return 1 - (float)info->lives / (float)SDL_max(info->full_lives, 1);
}

/* From 0 to 1 between two ticks of his mood, at a steady rate. */
static inline float act_of(const BossMoment *boss, float from, float to) {
    return clamped((boss->look.ticks - from) / (to - from), 0, 1);
}
