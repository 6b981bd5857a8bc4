/* The landscape behind a level and the leaves before it. Everything is drawn in screen space. */
#pragma once
#include "view/scenery/kit.h"

typedef struct {
    Canvas *canvas;
    const ThemeArt *art;
    uint32_t salt;
    SpriteId sun, mote, leaves;
    Kit kits[THEME_MAX_LAYERS];
    int layer_count;
} Backdrop;

/* From where the landscape is seen. Heights are screen units from the top. */
typedef struct {
    float travel;   /* the camera's x in the world */
    float eye_line; /* where the level's usual ground is when the camera rests on it */
    float climb;    /* how far below the eye line that ground is now */
    float hidden;   /* terrain covers everything below this */
    float soil;     /* how deep the level goes under its usual ground */
    float seconds;
    float wind;  /* as in a Breeze */
    float blown; /* the wind, summed over those seconds */
    Sky sky;
} Vantage;

/* Each salt gives another landscape. A missing sprite fails the canvas. */
void backdrop_load(Backdrop *backdrop, Canvas *canvas, const ThemeArt *art, uint32_t salt);

/* Paints every pixel above vantage.hidden. */
void backdrop_draw(const Backdrop *backdrop, Vantage vantage);
void backdrop_draw_foreground(const Backdrop *backdrop, Vantage vantage);
