/* The Giant Chicken's animation: where her bones are at one moment. giant.c puts hens on them. */
#pragma once
#include "view/actors/layout.h"

typedef enum {
    BONE_BODY,
    BONE_NECK,
    BONE_HEAD,
    BONE_COMB,
    BONE_BEAK,
    BONE_JAW,
    BONE_WATTLE,
    BONE_WING,
    BONE_FAR_WING,
    BONE_PLUME,                  /* the highest of the tail's four */
    BONE_THIGH = BONE_PLUME + 4, /* from here on, the near one and then the far one */
    BONE_SHANK = BONE_THIGH + 2, /* at the ankle */
    BONE_FOOT = BONE_SHANK + 2,  /* at the sole */
    BONE_COUNT = BONE_FOOT + 2,
} GiantBone;

/* How much larger all is drawn on the bones from BONE_HEAD to BONE_WATTLE. */
#define GIANT_HEAD_SIZE 1.16F

typedef struct {
    Stand stand;
    Bone bones[BONE_COUNT];
    float shank_length[2];
    bool planted[2];
    float roar, kick, flight; /* how far she is into each, from 0 to 1 */
    float doze;               /* her eye shuts at 1 */
} GiantSkeleton;

GiantSkeleton giant_skeleton(const Bearing *bearing);
