/* For each situation, the flocks that have been in it and that no other has outdone there. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { GAIN_WORDS = 2, GAIN_BITS = 64 * GAIN_WORDS };

/* What a run has achieved, of which more is taken to be no worse. */
typedef struct {
    uint64_t deeds[GAIN_WORDS]; /* a bit for each heap woken, door opened, foe routed and so on */
    int32_t hens;
} Gains;

typedef struct {
    uint64_t situation;
    Gains gains;
    int32_t visits;
    int32_t next; /* in its bucket */
    bool outdone;
} Record;

typedef struct {
    Record *records; /* the first is not used, so that 0 is none */
    int32_t *buckets;
    int32_t count, capacity;
} Archive;

enum { NO_RECORD = 0 };

/* False when out of memory; destroy it either way. */
bool archive_create(Archive *archive, int32_t capacity);
void archive_destroy(Archive *archive);

/* The record of just these gains in this situation, which is made if need be and marks those that
 * it outdoes. NO_RECORD if they are outdone themselves, or the archive is full. */
int32_t archive_enter(Archive *archive, uint64_t situation, Gains gains);
