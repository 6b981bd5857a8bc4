/* What a Stampede draws over its stages and in its menus, in screen space. */
#pragma once
#include "app/stampede/drive.h"

/* The clock warns when so little is left. A flock that has arrived is counted up for so long. */
enum { HURRY_TICKS = 5 * TICKS_PER_SECOND, COUNT_UP_TICKS = 40 };

/* The flock, the clock, the stage and the score to beat. */
void dashboard_draw(const Painter *painter, const Drive *drive, float blend);
/* The road from a handful of hens to the full flock, on which every doubling is as long. */
void road_draw(const Painter *painter, Box box, int32_t hens, float seconds);

void banner_draw_opening(const Painter *painter, const Drive *drive, float seconds);
/* At a coop, or out of time, so many ticks ago. */
void banner_draw_ending(const Painter *painter, const Stampede *run, float ticks);
/* Stars and hens that rain over the whole picture. */
void confetti_draw(const Painter *painter, float seconds);
