/* Pieces of a world's scenery, for small pictures of its levels. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/canvas.h"

typedef enum {
    /* 176 by 54, anchored at its bottom centre, with its floor 7 up. The farm's leaves its sky
     * clear, for the caller to fill. */
    POSTCARD_VIEW,
    /* These are anchored on the floor. */
    POSTCARD_CLIFF,
    POSTCARD_GAP,
    POSTCARD_SPIKES,
} PostcardPiece;

/* As canvas_sprite. */
SpriteId postcard_sprite(Canvas *canvas, Theme theme, PostcardPiece piece);
