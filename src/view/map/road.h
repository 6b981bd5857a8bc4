/* The road as far as it has grown, with its stops, bridges and gates. */
#pragma once
#include "view/map/survey.h"

typedef struct {
    const Painter *painter;
    const Survey *survey;
    const MapStop *stops;
    /* How far it has grown. This runs on a little past `end`, to time the last stop's opening. */
    float grown;
    float end;
    int32_t goal; /* the stop that is chosen */
    float seconds;
} Road;

/* How far past a stop the road grows while that stop opens. */
#define OPENING_LENGTH 60.0F

/* From back to front, each for one island and the bridge after it. Hens go before the last. */
void road_draw_surface(const Road *road, int32_t island);
void road_draw_bridge(const Road *road, int32_t island);
void road_draw_stops(const Road *road, int32_t island);
void road_draw_gateway(const Road *road, int32_t island);
