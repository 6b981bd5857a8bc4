/* Behind the islands: the sea, and across it the far shore and the sky of one world. */
#pragma once
#include "view/scenery/backdrop.h"

typedef struct {
    Backdrop shores[THEME_COUNT]; /* each is loaded when first seen; zeroed, none has been */
} Seascape;

typedef struct {
    Theme theme;
    float opacity; /* below 1 it fades in over another */
    float travel;  /* the camera's x */
    float horizon; /* screen units from the top */
    float seconds;
} SeaView;

/* Paints the whole canvas, and leaves it in screen space. */
void seascape_draw(Seascape *seascape, Canvas *canvas, SeaView view);
