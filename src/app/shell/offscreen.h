/* A scene drawn on a surface in memory by SDL's software renderer. It needs no display. */
#pragma once
#include "pecking/view/scene.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Font *font;
    Scene *scene;
} Offscreen;

/* The world must outlive it. After false the cause is in SDL_GetError, and nothing is open. */
bool offscreen_open(Offscreen *offscreen, const World *world, int width, int height);
void offscreen_close(Offscreen *offscreen);
