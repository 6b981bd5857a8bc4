/* A stretch of sound in memory. */
#pragma once
#include <stddef.h>

/* Stereo floats, left first. */
typedef struct {
    float *samples;
    size_t frames;
} Sound;

static inline Sound sound_in(void *bytes, size_t size) {
    return (Sound){bytes, size / (2 * sizeof(float))};
}
