/* One frame of the ceremony. All that moves is a function of its time, so a skip is one step. */
#pragma once
#include "pecking/view/painter.h"
#include "pecking/view/teams.h"
#include "view/actors/motion.h"
#include "view/ceremony/hall.h"
#include "view/ceremony/schedule.h"

/* The MVPs are drawn this large. */
#define STAR_SCALE 3.0F

typedef struct {
    const Painter *painter;
    const Figures *large; /* crisp at STAR_SCALE */
    const Scoreboard *scoreboard;
    Hall hall;
    float time; /* in ticks from the bell */
} Show;

/* From 0 to 1, evenly, over so many ticks from a start. */
static inline float show_progress(const Show *show, int32_t start, int32_t ticks) {
    return clamped((show->time - (float)start) / (float)ticks, 0, 1);
}

static inline float show_seconds(const Show *show) {
    return show->time / TICKS_PER_SECOND;
}

static inline Placement placed_with(Vec2 at, float scale, float angle, SDL_Color tint) {
    return (Placement){at, {scale, scale}, angle, tint};
}

/* A sprite that is crisp up to a scale of `detail`. */
static inline void show_sprite(const Show *show, const char *name, float detail, Placement where) {
    Canvas *canvas = show->painter->canvas;
    canvas_draw(canvas, canvas_sprite_detailed(canvas, name, detail), where);
}

void show_result(const Show *show);
void show_board(const Show *show, int32_t team);
/* What the stage holds until the podiums: the key to the scores, then the count of votes. */
void show_programme(const Show *show);
void show_ballots(const Show *show, int32_t team);
void show_spotlights(const Show *show);
void show_podiums(const Show *show);
void show_award(const Show *show);
/* Where the MVP's feet end up. */
Vec2 show_podium_top(const Show *show, int32_t team);
void show_confetti(const Show *show, int32_t team);
