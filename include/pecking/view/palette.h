/* The colours that every world shares. A world's own are in its theme. */
#pragma once
#include <SDL.h>
#include <stdbool.h>

/* RGB_INIT is for static tables, RGB_COLOUR for expressions. */
#define RGB_INIT(hex)                                                                              \
    { (hex) >> 16 & 0xFF, (hex) >> 8 & 0xFF, 0xFF & (hex), 0xFF }
#define RGB_COLOUR(hex) ((SDL_Color)RGB_INIT(hex))

#define COLOUR_WHITE RGB_COLOUR(0xFFFFFF) /* as a tint, it changes nothing */
#define COLOUR_INK RGB_COLOUR(0x3B2238)
#define COLOUR_CREAM RGB_COLOUR(0xFFF8E7)
#define COLOUR_COMB RGB_COLOUR(0xEE4444)
#define COLOUR_CORN RGB_COLOUR(0xFFC83D)
#define COLOUR_FIREFLY RGB_COLOUR(0xFFF7A0)
#define COLOUR_GLOW RGB_COLOUR(0xFFE04A)
#define COLOUR_LEAF RGB_COLOUR(0xC9E866)

/* From `from` at 0 to `to` at 1. An amount outside that range counts as the nearer end. */
static inline Uint8 channel_mix(Uint8 from, Uint8 to, float amount) {
    return (Uint8)((float)from + (float)(to - from) * SDL_clamp(amount, 0.0F, 1.0F));
}

static inline SDL_Color colour_mix(SDL_Color from, SDL_Color to, float amount) {
    return (SDL_Color){channel_mix(from.r, to.r, amount), channel_mix(from.g, to.g, amount),
                       channel_mix(from.b, to.b, amount), channel_mix(from.a, to.a, amount)};
}

/* The colour with its alpha scaled by an opacity from 0 to 1. */
static inline SDL_Color colour_faded(SDL_Color colour, float opacity) {
    colour.a = channel_mix(0, colour.a, opacity);
    return colour;
}

/* What a sprite of this colour shows when drawn with this tint. */
static inline SDL_Color colour_tinted(SDL_Color colour, SDL_Color tint) {
    return (SDL_Color){(Uint8)(colour.r * tint.r / 255), (Uint8)(colour.g * tint.g / 255),
                       (Uint8)(colour.b * tint.b / 255), (Uint8)(colour.a * tint.a / 255)};
}

static inline bool same_colour(SDL_Color a, SDL_Color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}
