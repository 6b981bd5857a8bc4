#include "view/canvas/svg.h"
#include <SDL_image.h>

#define ALPHA_BITS 0xFF000000U
enum { FAINT_ALPHA = 12 };

bool svg_view_box(const char *svg, Box *view_box) {
    const char *attribute = SDL_strstr(svg, "viewBox=");
    return attribute &&
           SDL_sscanf(attribute, "viewBox=%*c%f %f %f %f", &view_box->x, &view_box->y, &view_box->w,
                      &view_box->h) == 4 &&
           view_box->w > 0 && view_box->h > 0;
}

static Uint32 *row_of(SDL_Surface *surface, int y) {
    return (Uint32 *)surface->pixels + y * (surface->pitch / (int)sizeof(Uint32));
}

static bool is_faint(Uint32 pixel) {
    return pixel >> 24 < FAINT_ALPHA;
}

static void lend_colour_to_neighbours(SDL_Surface *picture, int x, int y) {
    Uint32 colour = row_of(picture, y)[x] & ~ALPHA_BITS;
    for (int near_y = y - 1; near_y <= y + 1; near_y++) {
        Uint32 *row = row_of(picture, near_y);
        for (int near_x = x - 1; near_x <= x + 1; near_x++) {
            row[near_x] = is_faint(row[near_x]) ? (row[near_x] & ALPHA_BITS) | colour : row[near_x];
        }
    }
}

/* Filtering mixes in the colour of clear pixels, and the loader leaves those black, or nearly so
 * where rounding has eaten a faint one's colour. That would rim every shape with dark specks. */
static void bleed_colour(SDL_Surface *picture) {
    for (int y = 1; y < picture->h - 1; y++) {
        const Uint32 *row = row_of(picture, y);
        for (int x = 1; x < picture->w - 1; x++) {
            if (!is_faint(row[x])) {
                lend_colour_to_neighbours(picture, x, y);
            }
        }
    }
}

static void repeat_edge_into_border(SDL_Surface *picture) {
    for (int y = 1; y < picture->h - 1; y++) {
        Uint32 *row = row_of(picture, y);
        row[0] = row[1];
        row[picture->w - 1] = row[picture->w - 2];
    }
    size_t row_size = (size_t)picture->pitch;
    SDL_memcpy(row_of(picture, 0), row_of(picture, 1), row_size);
    SDL_memcpy(row_of(picture, picture->h - 1), row_of(picture, picture->h - 2), row_size);
}

SDL_Surface *svg_rasterise(const char *svg, int width) {
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)SDL_strlen(svg));
    if (!stream) {
        return NULL;
    }
    SDL_Surface *plain = IMG_LoadSizedSVG_RW(stream, width, 0);
    SDL_RWclose(stream);
    if (!plain) {
        return NULL;
    }
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, plain->w + 2, plain->h + 2, 32, SDL_PIXELFORMAT_ARGB8888);
    if (picture) {
        SDL_SetSurfaceBlendMode(plain, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(plain, NULL, picture, &(SDL_Rect){1, 1, 0, 0});
        bleed_colour(picture);
        repeat_edge_into_border(picture);
    }
    SDL_FreeSurface(plain);
    return picture;
}
