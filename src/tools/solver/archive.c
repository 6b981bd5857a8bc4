#include "tools/solver/archive.h"
#include <stdlib.h>

bool archive_create(Archive *archive, int32_t capacity) {
    *archive = (Archive){.records = calloc((size_t)capacity + 1, sizeof *archive->records),
                         .buckets = calloc((size_t)capacity, sizeof *archive->buckets),
                         .capacity = capacity};
    return archive->records && archive->buckets;
}

void archive_destroy(Archive *archive) {
    free(archive->records);
    free(archive->buckets);
}

/* More hens alone are not enough: the smaller flock may hold some that can no longer be fetched. */
static bool covers(const Gains *one, const Gains *other) {
    for (int32_t i = 0; i < GAIN_WORDS; i++) {
        if (other->deeds[i] & ~one->deeds[i]) {
            return false;
        }
    }
    return one->hens >= other->hens;
}

int32_t archive_enter(Archive *archive, uint64_t situation, Gains gains) {
    int32_t *link = &archive->buckets[situation % (uint64_t)archive->capacity];
    while (*link != NO_RECORD) {
        Record *record = &archive->records[*link];
        bool is_rival = record->situation == situation;
        if (is_rival && covers(&record->gains, &gains)) {
            return covers(&gains, &record->gains) ? *link : NO_RECORD;
        }
        if (is_rival && covers(&gains, &record->gains)) {
            record->outdone = true;
            *link = record->next;
        } else {
            link = &record->next;
        }
    }
    if (archive->count == archive->capacity) {
        return NO_RECORD;
    }
    *link = ++archive->count;
    archive->records[*link] = (Record){.situation = situation, .gains = gains};
    return *link;
}
