/* One moment of a form: a seat for each hen who is seen, and the props between them. */
#pragma once
#include "view/actors/actor.h"

enum { MOST_SEATS = 96, MOST_PROPS_IN_A_FORM = 32 };

/* A drawing that is no hen, such as the down that shows between them. */
typedef struct {
    const char *sprite;
    Placement placement;
    float layer; /* it is behind the seats of this layer and of higher ones */
} Prop;

/* Seats and props are given as if the form stood at the origin and faced right. This says where it
 * really is. */
typedef struct {
    Vec2 at;
    float facing; /* passes through 0 as it turns */
    float size;
    float squash; /* as a hen's */
} Stand;

typedef struct {
    Stand stand;            /* set it before adding anything */
    Seat seats[MOST_SEATS]; /* a flock of n fills the first n */
    int32_t seat_count;
    Prop props[MOST_PROPS_IN_A_FORM];
    int32_t prop_count;
    Vec2 inside;  /* in the world: where the hens with no seat vanish */
    Seat leader;  /* of size 0 when she walks on her own feet */
    float sag;    /* how far those then sink */
    Vec2 firefly; /* in the world, for a leader who has a seat */
} Layout;

/* A place and a turn, clockwise, that other things hang from. */
typedef struct {
    Vec2 at;
    float turn;
} Bone;

Bone bone_on(Bone parent, float x, float y, float turn);

/* Where a place in the form is in the world. */
Vec2 stand_place(Stand stand, Vec2 place);
/* Puts a seat on a bone. One with a `facing` of -1 looks backward. */
Seat layout_fit(const Layout *layout, Bone bone, Seat seat);
/* The same, and adds it. */
void layout_add_seat(Layout *layout, Bone bone, Seat seat);
/* On the floor under its base, fading with height. */
void layout_add_shadow(Layout *layout, const Bearing *bearing, float width);
/* Returns it, for the caller to tint. */
Prop *layout_add_prop(Layout *layout, const char *sprite, Bone bone, Vec2 scale, float layer);
