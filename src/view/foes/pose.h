/* How a fox or a hawk holds himself. One set of joints serves both. */
#pragma once
#include "pecking/view/geometry.h"

typedef enum { GAZE_SLY, GAZE_FIERCE, GAZE_WIDE, GAZE_SMUG, GAZE_DIZZY, GAZE_COUNT } Gaze;

/* All zeros stands, or glides, facing right. Angles are radians, clockwise. */
typedef struct {
    Gaze gaze;
    float sink;    /* how far the body is lowered, in units */
    float pitch;   /* of the body: above 0 is nose down */
    float stretch; /* above 0 is long and thin */
    float nod;     /* of the head, from level */
    float jaw;     /* 1 is wide open */
    float tail;    /* above 0 is raised */
    float ears;    /* a fox's: 1 is laid flat */
    float tongue;  /* a fox's: 1 hangs right out */
    float fore;    /* a fox's front legs, swung back; a hawk's wings, where 1 is swept shut */
    float hind;    /* the hind legs or the talons, swung back */
    float beat;    /* how far the legs stride, or the wings flap */
    float phase;   /* where they are in that */
} FoePose;

/* The gaze is that of `to`. */
FoePose mix_foe_poses(FoePose from, FoePose to, float amount);
