/* Draws floods. */
#pragma once
#include "view/actors/cutouts.h"
#include "view/actors/flood/floods.h"

/* Plain data that lasts as long as the canvas. */
typedef struct {
    Cutouts cutouts;
    SpriteId feather, dust;
} FloodArt;

FloodArt flood_art_load(const Figures *figures);
/* In the canvas's current world space. Draw the ground afterward: it hides their ragged edges. */
void floods_draw(const Floods *floods, const FloodArt *art, float blend, float seconds);
