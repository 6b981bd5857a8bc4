/* One world's scenery with nobody in it, at any hour, for a film to be played on. */
#pragma once
#include "view/scenery/backdrop.h"
#include "view/scenery/terrain.h"

/* Closed when zeroed. It must not be moved once it is open. */
typedef struct {
    Level *level;
    World *world;
    Backdrop backdrop;
    Terrain terrain;
    SpriteId moon, stars;
} Set;

typedef struct {
    Viewpoint viewpoint;
    float seconds;
    float night; /* from 0 for the world's own hour, to 1 */
} Moment;

/* It takes over the level, which is NULL if there was no memory for it. False on failure, with the
 * cause in SDL_GetError. Close it either way. */
bool set_open(Set *set, Canvas *canvas, Level *level, uint32_t salt);
void set_close(Set *set);

/* Makes these columns of one height: solid from this row down. */
void level_lay_ground(Level *level, int32_t left, int32_t right, int32_t row);

/* Paints the whole screen, and leaves the canvas in the level's space, in white light. */
void set_draw(const Set *set, Moment moment);
/* What lights the figures at such an hour. */
SDL_Color moonlight(float night);
/* A strip of bare paper down the screen, between two sets. It leaves the canvas in screen space. */
void gutter_draw(Canvas *canvas, float x);
