#include "view/canvas/raster/fitting.h"
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* A shape that is asked for fewer times is probably changing, and a copy of it would be wasted. */
enum { USES_TO_FIT = 3 };
enum { LONGEST_SIDE = 2048, FARTHEST_PIXEL = 1 << 20 };

static bool is_near(float value) {
    return fabsf(value) < FARTHEST_PIXEL;
}

static bool is_whole(float value) {
    return is_near(value) && (float)(int)value == value;
}

static bool is_on_a_pixel(SDL_FPoint point) {
    return is_whole(point.x) && is_whole(point.y);
}

static SDL_Point edge_to(const SDL_Vertex quad[4], int corner) {
    return (SDL_Point){(int)(quad[corner].position.x - quad[0].position.x),
                       (int)(quad[corner].position.y - quad[0].position.y)};
}

static Fit fit_of(const Picture *picture, const SDL_Vertex quad[4]) {
    SDL_FPoint from = quad[0].tex_coord;
    return (Fit){picture,
                 {from.x, from.y, quad[2].tex_coord.x - from.x, quad[2].tex_coord.y - from.y},
                 edge_to(quad, 1),
                 edge_to(quad, 3)};
}

/* About its first corner. */
static SDL_Rect bounds_of(const Fit *fit) {
    return (SDL_Rect){SDL_min(fit->top.x, 0) + SDL_min(fit->side.x, 0),
                      SDL_min(fit->top.y, 0) + SDL_min(fit->side.y, 0),
                      abs(fit->top.x) + abs(fit->side.x), abs(fit->top.y) + abs(fit->side.y)};
}

static bool fits_as_it_is(const Fit *fit) {
    SDL_FRect part = fit->part;
    return fit->top.y == 0 && fit->side.x == 0 && part.w == (float)fit->top.x && part.w > 0 &&
           part.h == (float)fit->side.y && part.h > 0 && is_whole(part.x) && is_whole(part.y) &&
           part.x >= 0 && part.x + part.w <= (float)fit->source->width && part.y >= 0 &&
           part.y + part.h <= (float)fit->source->height;
}

static bool same_fit(const Fit *one, const Fit *other) {
    return one->source == other->source && one->top.x == other->top.x &&
           one->top.y == other->top.y && one->side.x == other->side.x &&
           one->side.y == other->side.y && one->part.x == other->part.x &&
           one->part.y == other->part.y && one->part.w == other->part.w &&
           one->part.h == other->part.h;
}

static Uint32 hash_of(const Fit *fit) {
    const int parts[] = {(int)(uintptr_t)fit->source,
                         (int)fit->part.x,
                         (int)fit->part.y,
                         fit->top.x,
                         fit->top.y,
                         fit->side.x,
                         fit->side.y};
    Uint32 hash = 0;
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        hash = (hash + (Uint32)parts[i]) * 0x9E3779B1U;
    }
    return hash >> 16;
}

static void forget(Fittings *fittings, Fitting *fitting) {
    if (fitting->picture) {
        fittings->texels -= fitting->picture->width * fitting->picture->height;
        SDL_free(fitting->picture);
    }
    *fitting = (Fitting){0};
}

static void forget_used_before(Fittings *fittings, Uint64 use) {
    for (int set = 0; set < FITTING_SETS; set++) {
        for (int way = 0; way < FITTING_WAYS; way++) {
            Fitting *fitting = &fittings->sets[set][way];
            if (fitting->uses > 0 && fitting->last_use < use) {
                forget(fittings, fitting);
            }
        }
    }
}

/* Forgets the stalest, in ever more recent halves, until there is room. */
static void make_room(Fittings *fittings, int texels) {
    for (Uint64 age = fittings->uses / 2; fittings->texels + texels > FITTINGS_MOST_TEXELS;
         age /= 2) {
        forget_used_before(fittings, fittings->uses - age);
    }
}

/* Its entry, which takes the place of its set's stalest if it is new. */
static Fitting *look_up(Fittings *fittings, const Fit *fit) {
    Fitting *set = fittings->sets[hash_of(fit) % FITTING_SETS];
    Fitting *stalest = set;
    for (int way = 0; way < FITTING_WAYS; way++) {
        if (same_fit(&set[way].fit, fit)) {
            return &set[way];
        }
        stalest = set[way].last_use < stalest->last_use ? &set[way] : stalest;
    }
    forget(fittings, stalest);
    stalest->fit = *fit;
    return stalest;
}

/* NULL when out of memory. */
static Picture *filtered(const Fit *fit) {
    static const SDL_Point corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    SDL_Rect box = bounds_of(fit);
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        SDL_Point at = corners[i];
        quad[i] = (SDL_Vertex){
            {(float)(at.x * fit->top.x + at.y * fit->side.x - box.x),
             (float)(at.x * fit->top.y + at.y * fit->side.y - box.y)},
            {255, 255, 255, 255},
            {fit->part.x + (float)at.x * fit->part.w, fit->part.y + (float)at.y * fit->part.h}};
    }
    Picture *picture = picture_create_clear(box.w, box.h);
    if (picture) {
        raster_stamp(&(Sheet){picture->texels, box.w, {0, 0, box.w, box.h}}, fit->source, quad);
        picture_measure_runs(picture);
    }
    return picture;
}

/* NULL while it is not worth having. */
static const Picture *fitted(Fittings *fittings, const Fit *fit) {
    SDL_Rect box = bounds_of(fit);
    if (SDL_RectEmpty(&box) || box.w > LONGEST_SIDE || box.h > LONGEST_SIDE ||
        !is_near(fit->part.x) || !is_near(fit->part.y)) {
        return NULL;
    }
    Fitting *fitting = look_up(fittings, fit);
    fitting->last_use = ++fittings->uses;
    if (!fitting->picture && ++fitting->uses >= USES_TO_FIT) {
        make_room(fittings, box.w * box.h);
        fitting->picture = filtered(fit);
        fittings->texels += fitting->picture ? box.w * box.h : 0;
    }
    return fitting->picture;
}

void fittings_paint(Fittings *fittings, const Sheet *sheet, const Picture *picture,
                    const SDL_Vertex quad[4]) {
    if (!is_on_a_pixel(quad[0].position) || !is_on_a_pixel(quad[1].position) ||
        !is_on_a_pixel(quad[3].position)) {
        raster_stamp(sheet, picture, quad);
        return;
    }
    Fit fit = fit_of(picture, quad);
    SDL_Point corner = {(int)quad[0].position.x, (int)quad[0].position.y};
    if (fits_as_it_is(&fit)) {
        raster_copy(sheet, picture,
                    (SDL_Point){corner.x - (int)fit.part.x, corner.y - (int)fit.part.y}, quad);
        return;
    }
    const Picture *copy = fitted(fittings, &fit);
    SDL_Rect box = bounds_of(&fit);
    if (copy) {
        raster_copy(sheet, copy, (SDL_Point){corner.x + box.x, corner.y + box.y}, quad);
    } else {
        raster_stamp(sheet, picture, quad);
    }
}

void fittings_clear(Fittings *fittings) {
    forget_used_before(fittings, SDL_MAX_UINT64);
}
