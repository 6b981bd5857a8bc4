/* Paints a picture a row at a time, by walking the line that the row makes across its texels. */
#include "view/canvas/raster/quad.h"
#include <math.h>

/* Places among texels are fixed point, and are whole at a texel's centre. */
enum { SHIFT = 16, ONE = 1 << SHIFT, FRACTION = ONE - 1 };
/* Beyond this a place, with a few steps added, would overflow. No picture is so large. */
enum { FARTHEST_TEXEL = 8192 };
/* A picture that shrinks more than this, in texels a pixel, is too thin to see. */
enum { LONGEST_STEP = 4096 };
/* A run shorter than this, in pixels, is quicker filtered. */
enum { SHORTEST_RUN = 8 };

/* One coordinate in the picture, as it changes over the sheet. */
typedef struct {
    float first;        /* at the top left pixel of the quad's bounds */
    float across, down; /* its change from pixel to pixel */
    float least, most;  /* at the quad's edges */
    float pixels_per_texel;
} Axis;

typedef struct {
    const Picture *picture;
    Axis u, v;
    int du, dv; /* the axes' `across` in fixed point */
    Factors tint;
} Stamp;

/* What is left of a row. */
typedef struct {
    Uint32 *pixels;
    int count;
    int u, v;
} Walk;

/* `side` is the edge of the quad along which the coordinate changes, and `other` the other. */
static Axis axis_along(SDL_FPoint side, SDL_FPoint other, float from, float to, SDL_FPoint first) {
    float rate = (to - from) / (side.x * other.y - side.y * other.x);
    Axis axis = {.across = other.y * rate, .down = -other.x * rate};
    axis.least = from - 0.5F;
    axis.most = to - 0.5F;
    axis.first = axis.least + first.x * axis.across + first.y * axis.down;
    axis.pixels_per_texel = fabsf(axis.across) > 1.0F / ONE ? 1 / axis.across : 0;
    return axis;
}

static bool is_visible(const Axis *axis) {
    return fabsf(axis->across) < LONGEST_STEP && fabsf(axis->down) < LONGEST_STEP;
}

/* Narrows a row's pixels to those at which the coordinate is inside the quad. */
static inline void narrow(const Axis *axis, float first, int *start, int *end) {
    if (axis->pixels_per_texel == 0) {
        *end = first < axis->least - 0.01F || first > axis->most + 0.01F ? *start : *end;
        return;
    }
    float one = (axis->least - first) * axis->pixels_per_texel + 0.5F;
    float other = (axis->most - first) * axis->pixels_per_texel + 0.5F;
    *start = pixel_from(SDL_min(one, other), *start, *end);
    *end = pixel_from(SDL_max(one, other), *start, *end);
}

/* Whether both a texel and the next can be read here. */
static inline bool is_within(Sint64 place, int size) {
    return place >= 0 && place < (Sint64)(size - 1) * ONE;
}

static inline bool can_read(const Stamp *stamp, Walk walk, int steps) {
    return is_within(walk.u + (Sint64)steps * stamp->du, stamp->picture->width) &&
           is_within(walk.v + (Sint64)steps * stamp->dv, stamp->picture->height);
}

static inline __attribute__((always_inline)) Walk
walk_of_row(const Sheet *sheet, const Stamp *stamp, SDL_Rect box, int row) {
    float u = stamp->u.first + (float)row * stamp->u.down;
    float v = stamp->v.first + (float)row * stamp->v.down;
    int start = 0;
    int end = box.w;
    if (stamp->u.down != 0 || stamp->v.across != 0) {
        narrow(&stamp->u, u, &start, &end);
        narrow(&stamp->v, v, &start, &end);
    }
    u += (float)start * stamp->u.across;
    v += (float)start * stamp->v.across;
    if (start == end || !(fabsf(u) + fabsf(v) < FARTHEST_TEXEL)) {
        return (Walk){0};
    }
    Walk walk = {sheet_at(sheet, box.x + start, box.y + row), end - start, (int)(u * ONE),
                 (int)(v * ONE)};
    /* The picture's border absorbs rounding, except in a freak of a quad. */
    return can_read(stamp, walk, 0) && can_read(stamp, walk, walk.count - 1) ? walk : (Walk){0};
}

static inline void advance(const Stamp *stamp, Walk *walk, int steps) {
    *walk = (Walk){walk->pixels + steps, walk->count - steps, walk->u + steps * stamp->du,
                   walk->v + steps * stamp->dv};
}

static inline int texel_index(const Stamp *stamp, int u, int v) {
    return (v >> SHIFT) * stamp->picture->width + (u >> SHIFT);
}

typedef Uint64 Twins __attribute__((vector_size(16)));

/* The texel at each of two places, each followed by its right neighbour. */
static inline Pixels twins_at(const Uint32 *one, const Uint32 *other) {
    Uint64 twins[2];
    memcpy(&twins[0], one, sizeof *twins);
    memcpy(&twins[1], other, sizeof *twins);
    return (Pixels)(Twins){twins[0], twins[1]};
}

static inline Pixels mixed_across(const Uint32 *texels, const int at[LANES], Pairs amount) {
    Pixels first = twins_at(texels + at[0], texels + at[1]);
    Pixels second = twins_at(texels + at[2], texels + at[3]);
    return mixed(__builtin_shufflevector(first, second, 0, 2, 4, 6),
                 __builtin_shufflevector(first, second, 1, 3, 5, 7), amount);
}

static inline Pairs fractions(int first, int step) {
    Wholes places = (Wholes){0, step, 2 * step, 3 * step} + first;
    return paired((Pixels)places >> (SHIFT - 8) & 0xFF);
}

/* The texels under the next four pixels. Past the walk's end they are nonsense. */
static inline __attribute__((always_inline)) Pixels sample(const Stamp *stamp, Walk walk) {
    const Uint32 *texels = stamp->picture->texels;
    int first = texel_index(stamp, walk.u, walk.v);
    const int at[LANES] = {
        first, walk.count > 1 ? texel_index(stamp, walk.u + stamp->du, walk.v + stamp->dv) : first,
        walk.count > 2 ? texel_index(stamp, walk.u + 2 * stamp->du, walk.v + 2 * stamp->dv) : first,
        walk.count > 3 ? texel_index(stamp, walk.u + 3 * stamp->du, walk.v + 3 * stamp->dv)
                       : first};
    Pairs across = fractions(walk.u, stamp->du);
    return mixed(mixed_across(texels, at, across),
                 mixed_across(texels + stamp->picture->width, at, across),
                 fractions(walk.v, stamp->dv));
}

/* How many pixels from here are sure to have one colour. */
static inline int run_length(const Stamp *stamp, Walk walk) {
    Runs runs = stamp->picture->runs[texel_index(stamp, walk.u, walk.v)];
    int texels = stamp->du > 0 ? runs.right : -runs.left;
    if (texels == 0) {
        return 1;
    }
    float length = (float)texels * stamp->u.pixels_per_texel;
    if (stamp->dv != 0) {
        int to_next_row = (stamp->dv > 0 ? FRACTION : 0) - (walk.v & FRACTION);
        float in_this_row = (float)to_next_row / ONE * stamp->v.pixels_per_texel;
        length = SDL_min(length, in_this_row);
    }
    return SDL_min((int)length + 1, walk.count);
}

static inline void paint_row(const Stamp *stamp, Walk walk) {
    while (walk.count > 0) {
        int length = run_length(stamp, walk);
        if (length < SHORTEST_RUN) {
            length = SDL_min(walk.count, LANES);
            lay(walk.pixels, modulated(sample(stamp, walk), stamp->tint), length);
        } else {
            Uint32 texel = stamp->picture->texels[texel_index(stamp, walk.u, walk.v)];
            if (texel != 0) {
                lay_run(walk.pixels, modulated(four_of(texel), stamp->tint), length);
            }
        }
        advance(stamp, &walk, length);
    }
}

static void paint_shaded_row(const Stamp *stamp, Walk walk, Shade shade) {
    for (int x = 0; walk.count > 0; x += LANES) {
        lay(walk.pixels, modulated(sample(stamp, walk), tint_of(shade_at(shade, x))), walk.count);
        advance(stamp, &walk, SDL_min(walk.count, LANES));
    }
}

static SDL_FPoint from_origin(const SDL_Vertex quad[4], SDL_FPoint point) {
    return (SDL_FPoint){point.x - quad[0].position.x, point.y - quad[0].position.y};
}

void raster_stamp(const Sheet *sheet, const Picture *picture, const SDL_Vertex quad[4]) {
    SDL_Rect box = quad_bounds(sheet, quad);
    SDL_FPoint top = from_origin(quad, quad[1].position);
    SDL_FPoint side = from_origin(quad, quad[3].position);
    SDL_FPoint first = from_origin(quad, (SDL_FPoint){(float)box.x + 0.5F, (float)box.y + 0.5F});
    Axis u = axis_along(top, side, quad[0].tex_coord.x, quad[2].tex_coord.x, first);
    Axis v = axis_along(side, top, quad[0].tex_coord.y, quad[2].tex_coord.y, first);
    if (SDL_RectEmpty(&box) || !is_visible(&u) || !is_visible(&v)) {
        return;
    }
    const Stamp stamp = {picture,
                         u,
                         v,
                         (int)(u.across * ONE),
                         (int)(v.across * ONE),
                         tint_of(four_of(pixel_of(quad[0].color)))};
    if (has_one_colour(quad)) {
        for (int row = 0; row < box.h; row++) {
            fetch_ahead(sheet, box, box.y + row);
            paint_row(&stamp, walk_of_row(sheet, &stamp, box, row));
        }
        return;
    }
    Shading shading = shading_from(quad, box.x, box.y);
    for (int row = 0; row < box.h; row++, shading_descend(&shading)) {
        paint_shaded_row(&stamp, walk_of_row(sheet, &stamp, box, row), shading.row);
    }
}
