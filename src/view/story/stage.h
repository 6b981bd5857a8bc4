/* Where the opening and the ending are played: level ground in each world, seen on a page of 640 by
 * 360 in the middle of the screen. Figures stand on y = 0. */
#pragma once
#include "view/actors/joint.h"
#include "view/foes/species.h"
#include "view/story/set.h"

typedef struct {
    Canvas *canvas;
    Figures figures;
    FoeKit foes;
    Set sets[THEME_COUNT];
    float left, right; /* the part of the page that this shot may paint */
} Stage;

typedef struct {
    float x;      /* what is in the middle of the page */
    float zoom;   /* of the figures; scenery is a third smaller */
    float ground; /* how far down the page it is */
    float night;
} StageView;

/* Starts from zeroed memory. False on failure, with the cause in SDL_GetError. Close it even so. */
bool stage_open(Stage *stage, Canvas *canvas);
void stage_close(Stage *stage);

/* The page, in screen units. */
Box stage_page(const Stage *stage);
/* Keeps drawing between these places across the page. False if that leaves nothing. */
bool stage_keep_to(const Stage *stage, float left, float right);
/* Paints the scenery, and leaves the canvas in the figures' space and light. */
void stage_set(const Stage *stage, Theme theme, StageView view, float seconds);
/* The worlds side by side, each from its edge to the next, with a gutter between. Then as above. */
void stage_set_panels(const Stage *stage, const float edges[THEME_COUNT + 1], StageView view,
                      float seconds);

/* A negative size faces left. */
static inline Placement put(float x, float y, float size, float angle) {
    return (Placement){{x, y}, {size, fabsf(size)}, angle, COLOUR_WHITE};
}

/* Above 0 is short and wide. */
static inline Placement squashed(Placement placement, float squash) {
    return resized(placement, 1 + squash, 1 - squash);
}

/* From 0 to 1 at a steady rate. */
static inline float along(float t, float from, float to) {
    return clamped((t - from) / (to - from), 0, 1);
}

/* A wobble of up to 1 that is struck at `from`, and dies away. */
static inline float wobble(float t, float from) {
    return t > from ? sinf((t - from) * 22) * expf((from - t) * 6) : 0;
}
