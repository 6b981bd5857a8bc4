/* Plays a piece into samples. The same piece always gives the same ones. */
#pragma once
#include "workshop/synth/voice.h"

typedef struct {
    int16_t *samples; /* interleaved, for the caller to free; NULL when out of memory */
    size_t frames;
    int channels;
} Recording;

/* A tune is stereo and exactly one loop long. An effect is mono and ends when it dies away. */
Recording mixdown(const Piece *piece, int variant);

typedef struct {
    Recording of[MAX_STEMS]; /* as many as the piece has */
} Stems;

/* A tune's stems, which add up to its mixdown. */
Stems mixdown_stems(const Piece *tune);
