/* A world's scenery with no actors and no camera, on an easel of one pixel to the unit. */
#pragma once
#include "pecking/sim/rewind.h"
#include "support/sketch.h"
#include "view/easel.h"
#include "view/scenery/devices/devices.h"
#include "view/scenery/terrain.h"
#include "view/scenery/things.h"
#include "view/scenery/weather/weather.h"

/* The row in which things stand on a meadow. */
enum { MEADOW_ROW = MEADOW_FLOOR - 1 };

typedef struct {
    World *world;
    Rewind *rewind;
    Easel easel;
    Font *font;
    Viewpoint viewpoint; /* at first, on the meadow's leader */
    Clock clock;
    Terrain terrain;
    Things things;
    Devices devices;
    Elements elements;
} Diorama;

/* It takes over the level. */
Diorama *diorama_open(Level *level);
void diorama_close(Diorama *diorama);

void diorama_play(Diorama *diorama, unsigned buttons, int32_t ticks);
/* Goes back three ticks at a time, as far as it can, and then rests there. */
void diorama_rewind(Diorama *diorama);

/* Each wipes the easel first. */
void diorama_draw_devices(Diorama *diorama, float blend);
void diorama_draw_blocks(Diorama *diorama);
/* Terrain, things and devices. */
void diorama_draw_all(Diorama *diorama);

/* How many pixels have been painted in these cells. */
int diorama_painted(Diorama *diorama, CellRange cells);
