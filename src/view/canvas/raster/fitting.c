#include "view/canvas/raster/fitting.h"
#include <math.h>
#include <stdbool.h>

/* Less than this, and it is taken for something that is changing size or sliding through itself. */
enum { USES_TO_FIT = 3 };
enum { LONGEST_SIDE = 2048, FARTHEST_PIXEL = 1 << 20 };

static bool is_whole(float value) {
    return fabsf(value) < FARTHEST_PIXEL && (float)(int)value == value;
}

static bool stands_on_whole_pixels(const SDL_Vertex quad[4]) {
    SDL_FPoint first = quad[0].position;
    SDL_FPoint last = quad[2].position;
    return quad[1].position.y == first.y && quad[3].position.x == first.x && is_whole(first.x) &&
           is_whole(first.y) && is_whole(last.x) && is_whole(last.y) && last.x > first.x &&
           last.y > first.y && last.x - first.x <= LONGEST_SIDE && last.y - first.y <= LONGEST_SIDE;
}

static Fit fit_of(const Picture *picture, const SDL_Vertex quad[4]) {
    SDL_FPoint from = quad[0].tex_coord;
    return (Fit){picture,
                 {from.x, from.y, quad[2].tex_coord.x - from.x, quad[2].tex_coord.y - from.y},
                 (int)(quad[2].position.x - quad[0].position.x),
                 (int)(quad[2].position.y - quad[0].position.y)};
}

static bool fits_as_it_is(Fit fit) {
    SDL_FRect part = fit.part;
    return part.w == (float)fit.width && part.h == (float)fit.height && is_whole(part.x) &&
           is_whole(part.y) && part.x >= 0 && part.x + part.w <= (float)fit.source->width &&
           part.y >= 0 && part.y + part.h <= (float)fit.source->height;
}

static bool same_fit(Fit one, Fit other) {
    return one.source == other.source && one.width == other.width && one.height == other.height &&
           one.part.x == other.part.x && one.part.y == other.part.y && one.part.w == other.part.w &&
           one.part.h == other.part.h;
}

static Uint32 hash_of(Fit fit) {
    const int parts[] = {fit.source->width, fit.source->height, (int)fit.part.x,
                         (int)fit.part.y,   fit.width,          fit.height};
    Uint32 hash = 0;
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        hash = (hash + (Uint32)parts[i]) * 0x9E3779B1U;
    }
    return hash >> 16;
}

static void forget(Fittings *fittings, Fitting *fitting) {
    if (fitting->picture) {
        fittings->texels -= fitting->fit.width * fitting->fit.height;
        SDL_free(fitting->picture);
    }
    *fitting = (Fitting){0};
}

static void forget_used_before(Fittings *fittings, Uint64 use) {
    for (int set = 0; set < FITTING_SETS; set++) {
        for (int way = 0; way < FITTING_WAYS; way++) {
            if (fittings->sets[set][way].last_use < use) {
                forget(fittings, &fittings->sets[set][way]);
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
static Fitting *look_up(Fittings *fittings, Fit fit) {
    Fitting *set = fittings->sets[hash_of(fit) % FITTING_SETS];
    Fitting *stalest = set;
    for (int way = 0; way < FITTING_WAYS; way++) {
        if (same_fit(set[way].fit, fit)) {
            return &set[way];
        }
        stalest = set[way].last_use < stalest->last_use ? &set[way] : stalest;
    }
    forget(fittings, stalest);
    stalest->fit = fit;
    return stalest;
}

/* NULL when out of memory. */
static Picture *filtered(Fit fit) {
    Picture *picture = picture_create_clear(fit.width, fit.height);
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        SDL_FPoint corner = {i == 1 || i == 2 ? 1.0F : 0, i >= 2 ? 1.0F : 0};
        quad[i] =
            (SDL_Vertex){{corner.x * (float)fit.width, corner.y * (float)fit.height},
                         {255, 255, 255, 255},
                         {fit.part.x + corner.x * fit.part.w, fit.part.y + corner.y * fit.part.h}};
    }
    if (picture) {
        raster_stamp(&(Sheet){picture->texels, fit.width, {0, 0, fit.width, fit.height}},
                     fit.source, quad);
        picture_measure_runs(picture);
    }
    return picture;
}

/* NULL while it is not worth having. */
static const Picture *fitted(Fittings *fittings, Fit fit) {
    Fitting *fitting = look_up(fittings, fit);
    fitting->last_use = ++fittings->uses;
    if (!fitting->picture && ++fitting->uses == USES_TO_FIT) {
        make_room(fittings, fit.width * fit.height);
        fitting->picture = filtered(fit);
        fittings->texels += fitting->picture ? fit.width * fit.height : 0;
    }
    return fitting->picture;
}

void fittings_paint(Fittings *fittings, const Sheet *sheet, const Picture *picture,
                    const SDL_Vertex quad[4]) {
    if (!stands_on_whole_pixels(quad)) {
        raster_stamp(sheet, picture, quad);
        return;
    }
    Fit fit = fit_of(picture, quad);
    if (fits_as_it_is(fit)) {
        raster_copy(sheet, picture, (SDL_Point){(int)fit.part.x, (int)fit.part.y}, quad);
        return;
    }
    const Picture *copy = fitted(fittings, fit);
    if (copy) {
        raster_copy(sheet, copy, (SDL_Point){0, 0}, quad);
    } else {
        raster_stamp(sheet, picture, quad);
    }
}

void fittings_clear(Fittings *fittings) {
    forget_used_before(fittings, SDL_MAX_UINT64);
}
