/* Shows where a peck is aimed, at whom, and how far it is charged. */
#pragma once
#include "view/foes/foe.h"

/* Amounts run from 0 to 1. */
typedef struct {
    Vec2 point;
    float shown;  /* 0 with no leader, and after a win */
    float locked; /* how far the mark has closed on the target */
    float charge;
    float full_ticks; /* since the charge became full */
} ReticuleLook;

typedef struct {
    ReticuleLook before, now;
    int32_t target; /* or NO_FOE */
} Reticule;

/* Cuts to the aim as it is now. */
void reticule_place(Reticule *reticule, const World *world);
void reticule_follow(Reticule *reticule, const World *world);

/* The same for any aim, whose target may be a hen. */
void reticule_place_at(Reticule *reticule, AimInfo aim, bool shown);
void reticule_follow_aim(Reticule *reticule, AimInfo aim, bool shown);

typedef struct {
    const Vec2 *target; /* its middle, or NULL for none */
    float size;         /* of the marks round it; 1 fits a fox */
    SDL_Color point_colour, lock_colour;
} ReticuleStyle;

void reticule_draw_styled(const Reticule *reticule, const FoeKit *kit, ReticuleStyle style,
                          float blend);
/* `target` is that foe, or NULL for none. */
void reticule_draw(const Reticule *reticule, const FoeKit *kit, const Foe *target, float blend);
