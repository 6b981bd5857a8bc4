/* The bright burst of a blow or an explosion. The player may have asked for none. */
#pragma once
#include "pecking/view/canvas.h"

/* As canvas_draw, but with flashes off it draws nothing. */
static inline void flash_draw(Canvas *canvas, SpriteId sprite, Placement placement) {
    if (!canvas_comforts(canvas).no_flashes) {
        canvas_draw(canvas, sprite, placement);
    }
}
