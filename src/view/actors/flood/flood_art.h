/* Draws floods. */
#pragma once
#include "view/actors/cutouts.h"
#include "view/actors/flood/floods.h"

/* Plain data that lasts as long as the canvas. */
typedef struct {
    Cutouts cutouts;
    SpriteId feather, dust;
    float widest_zoom;
    int32_t prepared;
} FloodArt;

/* For a level of so many hens, whose flood may widen the view. */
FloodArt flood_art_load(const Figures *figures, int32_t hens);
/* Call on each tick. It rasterises one cutout and one piece of scenery for a view that is yet
 * to widen: all of them at once would take several frames. */
void flood_art_prepare(FloodArt *art);
/* In the canvas's current world space. Draw the ground afterward: it hides their ragged edges. */
void floods_draw(const Floods *floods, const FloodArt *art, float blend, float seconds);
