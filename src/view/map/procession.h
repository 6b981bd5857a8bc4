/* The firefly and her hens, who keep to the road. */
#pragma once
#include "view/map/survey.h"

enum { MOST_WALKERS = 7 };

typedef struct {
    float before, now; /* distances along the road, at the last two ticks */
    float facing;      /* -1 or 1, as she last moved along it */
} Walker;

typedef struct {
    Walker walkers[MOST_WALKERS]; /* the leader is first */
    int count;
    float speed;
} Procession;

Procession procession_at(float distance, int hens);
/* One tick toward a distance, the faster the farther it is. True when a foot comes down. */
bool procession_walk(Procession *procession, float goal);
Vec2 procession_head(const Procession *procession, const Survey *survey, float blend);
void procession_draw(const Procession *procession, const Survey *survey, const Painter *painter,
                     float seconds, float blend);
