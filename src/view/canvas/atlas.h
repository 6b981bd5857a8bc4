/* Packs pictures into a few large textures, so that most of a frame is one batch.
 * For the CPU, which gains nothing by that, it keeps them apart. */
#pragma once
#include "pecking/view/geometry.h"
#include "view/canvas/raster/picture.h"

enum { ATLAS_PAGE_SIDE = 2048, ATLAS_MAX_PAGES = 64, ATLAS_MAX_SHELVES = 2048 };
/* The longest side of a picture, inside its border. */
enum { ATLAS_MAX_PICTURE = ATLAS_PAGE_SIDE - 2 };

/* A row of pictures of about one height, filled from the left. */
typedef struct {
    int page;
    SDL_Rect room;
} Shelf;

/* Zeroed but for its renderer, it is empty and ready. */
typedef struct {
    SDL_Renderer *renderer; /* NULL for the CPU */
    Picture *pictures;
    SDL_Texture *pages[ATLAS_MAX_PAGES];
    int page_count;
    int last_page_used; /* pixel rows given to shelves */
    Shelf shelves[ATLAS_MAX_SHELVES];
    int shelf_count;
} Atlas;

/* Part of a texture, or of a picture, or empty. */
typedef struct {
    SDL_Texture *texture;
    const Picture *picture;
    Box uv; /* in fractions of a texture, or a picture's texels */
} AtlasRegion;

/* Copies in a picture from svg_rasterise; the region leaves out its border.
 * False on failure, with the cause in SDL_GetError. */
bool atlas_add(Atlas *atlas, const SDL_Surface *picture, AtlasRegion *region);

/* Destroys every texture and picture, which ends every region. */
void atlas_clear(Atlas *atlas);
