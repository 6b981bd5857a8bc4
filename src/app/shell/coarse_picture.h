/* Keeps a large window playable on a machine that cannot fill it in time, such as one with no
 * graphics card: the picture is then drawn at half its width and height, and stretched. */
#pragma once
#include <SDL.h>

/* Starts sharp when zeroed. */
typedef struct {
    SDL_Texture *texture; /* NULL while the picture is sharp */
    int ticks, frames;    /* since the pace was last judged */
} CoarsePicture;

/* Call before a frame whose pace matters, with the number of ticks that it had to run. */
void coarse_picture_judge(CoarsePicture *picture, SDL_Renderer *renderer, int ticks);

/* A frame's drawing goes between these two. */
void coarse_picture_begin(const CoarsePicture *picture, SDL_Renderer *renderer);
void coarse_picture_end(const CoarsePicture *picture, SDL_Renderer *renderer);

/* Frees the texture, and gives the sharp picture another chance. */
void coarse_picture_reset(CoarsePicture *picture);
