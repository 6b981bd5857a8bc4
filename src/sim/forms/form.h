/* What a flock can become. A form is one file that exports one FormRules; to add another, give it a
 * name in Form, a Button, and a row in form.c's table. Hens get into any form by gather.c. */
#pragma once
#include "sim/body.h"

typedef enum { REACTION_IGNORES, REACTION_HUNTS, REACTION_WATCHES, REACTION_FLEES } Reaction;

typedef struct {
    const char *name;
    uint16_t button;
    int32_t followers;
    int32_t all_hops_ticks; /* within which every hen starts her hop, however many there are */
    Hull hull;              /* once it is built; until then it is a hen's */
    int32_t jump_speed;     /* 0 if it cannot */
    int32_t braking;        /* the speed that it can shed in a tick */
    TileSet breaks;
    Reaction fox, hawk;
    bool moves_unbuilt;
    bool is_leapt_from; /* a jump ends it, and the leader jumps alone */
    bool collects;      /* hens, corn and owlets */
    bool pecks, bounces, flattens_foes;

    /* False when there is no room. Otherwise it may set up the flock's shape. */
    bool (*start)(World *world, Flock *flock);
    /* One tick of the body. It calls form_complete when it is ready, and sets shape.ending if it
     * cannot go on. */
    BodyStep (*move)(World *world, Flock *flock);
    /* Places the first so many followers, who are in it. */
    void (*arrange)(World *world, const Flock *flock, int32_t stacked);
    /* Puts those followers back on the trail, where `foot` is a crumb at the body. */
    void (*release)(World *world, Flock *flock, Cursor foot, int32_t stacked);

    /* Only for a form that is not one box over the body; else NULL. */
    Cells (*cells)(const Flock *flock);
    Point (*footing)(const Flock *flock);
} FormRules;

extern const FormRules line_form, tower_form, bridge_form, ball_form, kite_form, giant_form;

const FormRules *form_of(const Flock *flock);
/* The box that the flock collides as now. */
Hull form_hull(const Flock *flock);
/* The cells that it takes up. */
Cells form_cells(const Flock *flock);
/* Where its weight rests. */
Point form_footing(const Flock *flock);

static inline bool form_is_gathering(const Flock *flock) {
    return flock->form != FORM_LINE && !flock->shape.ending;
}

static inline bool form_can_move(const Flock *flock) {
    return flock->shape.built || form_of(flock)->moves_unbuilt;
}

/* The first form that the level allows whose button is among these; FORM_LINE if there is none. */
Form form_for_buttons(const Level *level, uint32_t buttons);
/* Whether a flock that takes orders is in it. Asking once for all keeps several leaders in step. */
bool form_is_held_by_any(const World *world, Form form);
/* Starts, calls off or refuses a form. A press in the air is kept for a landing just after. */
void form_toggle_if_told(World *world, Flock *flock);
void form_refuse(World *world, const Flock *flock, int32_t followers_needed);
void form_announce_unlocked(World *world, const Flock *flock, int32_t followers_before);

BodyStep form_move(World *world, Flock *flock);
/* Whether every follower is in it. */
bool form_is_whole(const World *world, const Flock *flock);
void form_complete(World *world, Flock *flock);

/* Makes the flock a line at once, wherever it is. */
void form_end(World *world, Flock *flock);
/* The same, but if the leader would fall into a hazard they all flutter to safe ground. */
void form_break_up(World *world, Flock *flock);
/* Breaks up one that has been called off, once its leader is down. */
void form_break_up_if_due(World *world, Flock *flock);
