/* How wide the view is, for what keeps its size on screen at any zoom. */
#pragma once
#include "pecking/view/canvas.h"

/* World units to a screen unit, in the canvas's current world space: 1 / zoom. */
static inline float view_span(const Canvas *canvas) {
    return canvas_visible(canvas).w / canvas_size(canvas).x;
}
