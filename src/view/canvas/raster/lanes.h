/* Arithmetic on four pixels at once. The compiler's vector types become SSE2, NEON or plain words.
 * A pixel is ARGB8888, with its colour multiplied by its alpha unless it is called straight. */
#pragma once
#include <SDL.h>
#include <stdbool.h>
#include <string.h>

enum { LANES = 4 };

typedef Uint32 Pixels __attribute__((vector_size(16)));
typedef Sint32 Wholes __attribute__((vector_size(16)));
typedef float Reals __attribute__((vector_size(16)));
/* Two channels of each pixel, with room to multiply them by up to 256. */
typedef Uint16 Pairs __attribute__((vector_size(16)));

/* What each channel is multiplied by, in 256ths. */
typedef struct {
    Pairs red_blue, alpha_green;
} Factors;

static inline Uint32 pixel_of(SDL_Color colour) {
    return (Uint32)colour.a << 24 | (Uint32)colour.r << 16 | (Uint32)colour.g << 8 | colour.b;
}

static inline Pixels four_of(Uint32 pixel) {
    return (Pixels){pixel, pixel, pixel, pixel};
}

static inline Pixels pixels_load(const Uint32 *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void pixels_store(Uint32 *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

/* All bits set in the first so many lanes, and none in the rest. */
static inline Pixels first_lanes(int count) {
    return (Pixels)((Wholes){0, 1, 2, 3} < count);
}

static inline Pairs red_blue(Pixels pixels) {
    return (Pairs)pixels & 0xFF;
}

static inline Pairs alpha_green(Pixels pixels) {
    return (Pairs)pixels >> 8;
}

/* One number a pixel, for both channels of a pair. */
static inline Pairs paired(Pixels numbers) {
    return (Pairs)(numbers | numbers << 16);
}

/* Puts channels that are in 256ths back together. */
static inline Pixels joined(Pairs red_and_blue, Pairs alpha_and_green) {
    return (Pixels)(red_and_blue >> 8 | (alpha_and_green & 0xFF00));
}

static inline Pixels modulated(Pixels pixels, Factors factors) {
    return joined(red_blue(pixels) * factors.red_blue, alpha_green(pixels) * factors.alpha_green);
}

static inline Pixels premultiplied(Pixels straight) {
    Pairs opacity = paired((straight >> 24) + 1);
    return modulated(straight | 0xFF000000U, (Factors){opacity, opacity});
}

/* White changes nothing, and white under a tint is exactly the tint. */
static inline Factors tint_of(Pixels straight) {
    Pixels tint = premultiplied(straight);
    return (Factors){red_blue(tint) + 1, alpha_green(tint) + 1};
}

/* No channel can carry into the next, since none is greater than its alpha. */
static inline Pixels over(Pixels top, Pixels under) {
    Pairs clearness = paired(256 - (top >> 24));
    return top + modulated(under, (Factors){clearness, clearness});
}

/* From `from` at 0 to `to` at 256. */
static inline Pixels mixed(Pixels from, Pixels to, Pairs amount) {
    Pairs rest = 256 - amount;
    return joined(red_blue(from) * rest + red_blue(to) * amount,
                  alpha_green(from) * rest + alpha_green(to) * amount);
}

/* Lays the first `count` of these on a row. The other lanes are written back unchanged. */
static inline void lay(Uint32 *row, Pixels pixels, int count) {
    pixels_store(row, over(pixels & first_lanes(count), pixels_load(row)));
}

/* Lays one colour, which is in every lane, on any number of pixels. */
static inline void lay_run(Uint32 *row, Pixels colour, int count) {
    int x = 0;
    if (colour[0] >> 24 == SDL_ALPHA_OPAQUE) {
        for (; x + LANES <= count; x += LANES) {
            pixels_store(row + x, colour);
        }
    } else {
        for (; x + LANES <= count; x += LANES) {
            pixels_store(row + x, over(colour, pixels_load(row + x)));
        }
    }
    if (x < count) {
        lay(row + x, colour, count - x);
    }
}
