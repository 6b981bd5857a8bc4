/* A theme's set of pieces, loaded and ready to scatter. */
#pragma once
#include "pecking/view/dice.h"
#include "view/scenery/part.h"

typedef struct {
    Canvas *canvas;
    const PieceSet *set;
    int count;
    SpriteId sprites[SET_MAX_PIECES][PIECE_MAX_PARTS];
    Box boxes[SET_MAX_PIECES]; /* what each piece covers about its anchor */
    float reach;               /* the farthest that any piece goes from its anchor */
} Kit;

/* A missing sprite fails the canvas. */
void kit_load(Kit *kit, Canvas *canvas, const ThemeArt *art, const PieceSet *set);

/* The piece for a place in an endless row. Pieces are dealt from one shuffled deck after another,
 * so all of them turn up and half the deck goes by before any comes again. */
int kit_deal(const Kit *kit, uint32_t salt, int32_t place);

/* At full size or smaller by up to the share `shrink`, and mirrored half the time. */
Placement scattered_at(Vec2 at, float shrink, Dice *dice);

void kit_draw(const Kit *kit, int piece, Placement placement, Breeze breeze);

/* The quotient rounded down, for places left of and above the origin. */
static inline int32_t floor_divide(int32_t value, int32_t divisor) {
    return (value < 0 ? value - (divisor - 1) : value) / divisor;
}
