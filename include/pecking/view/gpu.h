/* Tells a graphics card from a program that imitates one. */
#pragma once
#include <SDL.h>
#include <stdbool.h>

/* False for SDL's software renderer, and for OpenGL on llvmpipe and the like.
 * Ask while it is the renderer that was last made or drawn with. */
bool renderer_has_gpu(SDL_Renderer *renderer);

/* By the name that OpenGL gives its device. */
bool gpu_is_imitated(const char *device);
