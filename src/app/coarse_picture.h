/* Keeps a large window playable on a machine that cannot fill it in time, such as one with no
 * graphics card: the picture is then drawn at half its width and height, and stretched. */
#pragma once
#include <SDL.h>

/* Starts sharp when zeroed. */
typedef struct {
    SDL_Texture *texture; /* NULL while the picture is sharp */
    int ticks, frames;    /* since the pace was last judged */
} CoarsePicture;

/* A frame's drawing goes between these two. `ticks` is how many the frame had to run. */
void coarse_picture_begin(CoarsePicture *picture, SDL_Renderer *renderer, int ticks);
void coarse_picture_end(const CoarsePicture *picture, SDL_Renderer *renderer);

/* Frees the texture, and gives the sharp picture another chance. */
void coarse_picture_reset(CoarsePicture *picture);
