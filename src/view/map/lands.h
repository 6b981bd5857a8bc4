/* What each world's island is made of, beyond the props and plants of its theme. */
#pragma once
#include "view/scenery/theme.h"

typedef struct {
    const char *ground; /* a sheet: two ends and two middles */
    SDL_Color road, verge;
    SDL_Color sea, deep_sea;
    /* Their sprites are in assets/sprites/map. */
    PieceSet landmarks; /* they stand in the bends that open to the back */
    PieceSet fields;    /* they lie in the bends that open to the front */
    PieceSet set_piece; /* it stands behind the last stop */
} LandArt;

const LandArt *land_art(Theme theme);
