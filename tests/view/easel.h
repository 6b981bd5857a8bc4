/* A canvas on a surface in memory, for tests that look at pixels. It needs no display. */
#pragma once
#include "pecking/view/canvas.h"
#include "pecking/view/palette.h"

#define TEST_ASSETS PECKING_SOURCE_DIR "/assets"
/* What an easel is wiped to. No art uses it. */
#define EASEL_BLANK ((SDL_Color){255, 0, 255, 255})

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
} Easel;

/* Blank, with a frame begun. */
Easel easel_open(int width, int height);
void easel_close(Easel *easel);
/* Makes it blank again and begins a frame. */
void easel_wipe(Easel *easel);

/* How bright a colour is in greyscale, from 0 to 255. */
static inline int luminance(SDL_Color colour) {
    return (299 * colour.r + 587 * colour.g + 114 * colour.b) / 1000;
}

/* These end the frame, and fail the test if the canvas has failed. */
SDL_Color easel_pixel(Easel *easel, int x, int y);
int easel_count(Easel *easel, SDL_Color colour);
uint32_t easel_checksum(Easel *easel);
