/* The look of a ghost: a pale leader with no legs, a few wisps for her tail, and her form's icon.
 */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/painter.h"

enum { MOST_WISPS = 3 };

typedef struct {
    Vec2 feet, wisps[MOST_WISPS];
    int wisp_count;
    float facing;
    Form form;
    float presence; /* from 0, when there is nothing to draw, to 1 */
    float seconds;
} Apparition;

/* Of the flock under the firefly. */
Apparition apparition_of(const World *world);
/* It does not glide across a retry or a change of flock. */
Apparition apparition_between(const Apparition *older, const Apparition *newer, float blend);

/* Over the scene of the real world, whose leader she fades for. Leaves the canvas in screen space.
 */
void apparition_draw(const Painter *painter, Apparition ghost, const World *real,
                     Viewpoint viewpoint);
