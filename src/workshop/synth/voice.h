/* The sound of one layer of one note. */
#pragma once
#include "workshop/synth/book.h"
#include <stddef.h>
#include <stdint.h>

enum { SAMPLE_RATE = 44100 };
#define TAU 6.283185307179586

typedef struct {
    const Layer *layer;
    double hz;
    double held;   /* seconds until the release */
    size_t frames; /* how long it sounds */
    size_t frame;
    double phase;                  /* in turns */
    double weights[MAX_HARMONICS]; /* of a tone's harmonics */
    double band, low;              /* the noise filter's memory */
    uint32_t random;
} Voice;

/* The pitch is in semitones, as a Note's. The seed picks the noise. */
Voice voice_begin(const Layer *layer, double pitch, double seconds, uint32_t seed);
/* The next of its frames. Every source is about as loud as a sine that peaks at the level. */
double voice_sample(Voice *voice);

/* From -1 to 1. */
double next_random(uint32_t *state);
