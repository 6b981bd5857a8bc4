/* Hangs the parts of a puppet from one another. */
#pragma once
#include "pecking/view/canvas.h"
#include "pecking/view/palette.h"
#include <math.h>

/* A frame of reference that parts hang from. */
typedef struct {
    Placement placement;
    float sine, cosine;
} Joint;

static inline Joint joint_at(Placement placement) {
    return (Joint){placement, sinf(placement.angle), cosf(placement.angle)};
}

/* A place and a turn given in the joint's own frame, as if it faced right. */
static inline Placement hung(const Joint *joint, float x, float y, float turn) {
    Placement part = joint->placement;
    x *= part.scale.x;
    y *= part.scale.y;
    part.at.x += x * joint->cosine - y * joint->sine;
    part.at.y += x * joint->sine + y * joint->cosine;
    part.angle += part.scale.x < 0 ? -turn : turn;
    return part;
}

static inline Placement resized(Placement part, float x, float y) {
    part.scale = (Vec2){part.scale.x * x, part.scale.y * y};
    return part;
}

static inline Placement tinted(Placement part, SDL_Color by) {
    part.tint = colour_tinted(part.tint, by);
    return part;
}
