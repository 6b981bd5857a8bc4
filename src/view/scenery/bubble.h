/* The speech bubble in which a sign shows its text. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/sign_keys.h"

typedef struct {
    Canvas *canvas;
    Font *font;
    const Level *level;
    SpriteId tail;
    SignKeys keys;
} Bubble;

/* A missing sprite fails the canvas. */
Bubble bubble_load(Canvas *canvas, Font *font, const Level *level);

/* Draws in screen space. It fades in as `open` goes from 0 to 1. */
void bubble_draw(const Bubble *bubble, const Entity *sign, Viewpoint viewpoint, float open);
