/* The islands, and all that stands on them but the road. */
#pragma once
#include "view/map/survey.h"
#include "view/scenery/kit.h"

typedef enum { KIT_FIELDS, KIT_LANDMARKS, KIT_SET_PIECE, KIT_PROPS, KIT_PLANTS, KIT_COUNT } KitRole;

typedef struct {
    const Kit *kit;
    int piece;
    Placement placement;
    Box footing; /* the ground that it keeps to itself */
} Feature;

typedef struct {
    Canvas *canvas;
    const Survey *survey;
    Kit kits[THEME_COUNT][KIT_COUNT]; /* only the themes in use are loaded */
    Feature *features;                /* island by island, and on each from back to front */
    int32_t *firsts;                  /* each island's first feature, and then their count */
} Landscape;

/* Nothing is put where it would hide the road or a stop. The survey must outlive it.
 * False when out of memory. Free it even so. */
bool landscape_plant(Landscape *landscape, Canvas *canvas, const Survey *survey);
void landscape_free(Landscape *landscape);

void landscape_draw_ground(const Landscape *landscape, int32_t island);
void landscape_draw_features(const Landscape *landscape, int32_t island, float seconds);
