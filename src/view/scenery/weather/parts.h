/* The parts of weather.h's passes. */
#pragma once
#include "pecking/view/dice.h"
#include "pecking/view/palette.h"
#include "view/scenery/weather/weather.h"

enum { FLASH_TICKS = 42, CHANGE_TICKS = 90 };

/* One speck in each cell of an endless grid, which slides over the screen. */
typedef struct {
    uint32_t salt;
    Vec2 spacing;
    Vec2 slid;
    float margin; /* how far a speck's drawing reaches */
} Swarm;

/* `at` is in screen space, and the dice are this speck's own for as long as it lasts. */
typedef void SpeckPainter(const Outlook *outlook, Vec2 at, Dice *dice);

/* swarm.c */
void swarm_draw(const Outlook *outlook, Swarm swarm, SpeckPainter *painter);

/* skies.c */
Sky sky_between(const Sky *from, const Sky *to, float change);

/* wind.c */
void draw_wind(const Outlook *outlook);
void draw_gust(const Outlook *outlook);

/* rain.c */
void find_roofs(int16_t *roofs, const Level *level);
/* The row on whose top the rain lands, or one far below the level. */
int32_t rain_floor(const Elements *elements, int32_t column);
void draw_far_rain(const Outlook *outlook);

/* overcast.c */
void draw_overcast(const Outlook *outlook, float eye_line);
/* From 0 to 1. It rises once and fades, and does not flicker. */
float flash_of(const Elements *elements, float ticks);
