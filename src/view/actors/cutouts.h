/* Hens in one piece, singly and in clumps, for crowds too large or too far off for puppets.
 * They are pasted together from the puppets' own parts. All face right. */
#pragma once
#include "pecking/view/figures.h"

typedef enum { BUSTLE_RUNNING, BUSTLE_FLYING, BUSTLE_STANDING, BUSTLE_ASLEEP, BUSTLE_COUNT } Bustle;

enum { CUTOUT_FRAMES = 4, CLUMP_KINDS = 7, CLUMP_FRAMES = 2 };

/* Clumps that are placed this far apart, by their middles, make a crowd with no seam. */
#define CLUMP_WIDTH 39.0F
#define CLUMP_HEIGHT 29.0F

/* Plain data that lasts as long as the canvas. */
typedef struct {
    Canvas *canvas;
    SpriteId hens[BUSTLE_COUNT][BREED_COUNT][CUTOUT_FRAMES];
    SpriteId clumps[BUSTLE_COUNT][CLUMP_KINDS][CLUMP_FRAMES];
} Cutouts;

Cutouts cutouts_make(const Figures *figures);

/* Rasterises the nth of them for this zoom. False when there are not so many. */
bool cutouts_prepare(const Cutouts *cutouts, int32_t nth, float zoom);

/* `phase` counts strides or wingbeats. A hen is placed by her feet. */
SpriteId cutout_hen(const Cutouts *cutouts, Bustle bustle, Breed breed, float phase);
/* Any number picks a kind. */
SpriteId cutout_clump(const Cutouts *cutouts, Bustle bustle, uint32_t number, float phase);
