#include "tools/solver/agenda.h"
#include "tools/likeness.h"

enum {
    MOST_VISITS = 64,
    TILES_PER_RANK = 4,
    /* A cost is fields of bits, the weightiest first. */
    WORTH_SHIFT = 20,
    RANK_SHIFT = 48,
};

bool agenda_create(Agenda *agenda, int32_t capacity) {
    *agenda = (Agenda){0};
    /* One offer can make two records. */
    return archive_create(&agenda->archive, 2 * capacity) &&
           frontier_create(&agenda->greedy, capacity) &&
           frontier_create(&agenda->curious, capacity);
}

void agenda_destroy(Agenda *agenda) {
    archive_destroy(&agenda->archive);
    frontier_destroy(&agenda->greedy);
    frontier_destroy(&agenda->curious);
}

static void enqueue(Agenda *agenda, const Standing *standing, int32_t rank, int32_t node) {
    int64_t cost = standing->tiles_off - standing->worth * ((int64_t)1 << WORTH_SHIFT);
    frontier_push(&agenda->greedy, (Candidate){cost + rank * TILES_PER_RANK, node});
    frontier_push(&agenda->curious, (Candidate){cost + ((int64_t)rank << RANK_SHIFT), node});
}

int32_t agenda_offer(Agenda *agenda, const Standing *standing, bool patient, int32_t node) {
    Archive *archive = &agenda->archive;
    int32_t entry = archive_enter(archive, standing->situation, standing->gains);
    int32_t rank = 0;
    /* Waiting leaves her where she was, but it is the only way to each moment of a platform's. */
    if (patient && entry != NO_RECORD && archive->records[entry].visits > 0) {
        entry = archive_enter(archive, standing->moment, standing->gains);
        rank = 1;
    }
    Record *record = &archive->records[entry];
    if (entry == NO_RECORD || record->visits == MOST_VISITS ||
        !frontier_is_new(&agenda->curious, likeness_mix(standing->detail, entry))) {
        return NO_RECORD;
    }
    enqueue(agenda, standing, rank + record->visits++, node);
    return entry;
}

int32_t agenda_next(Agenda *agenda, Node *nodes) {
    Frontier *queue = agenda->turns++ % 2 ? &agenda->curious : &agenda->greedy;
    /* Both hold every node that is left, so either is empty only when none is. */
    while (queue->count > 0) {
        int32_t next = frontier_pop(queue);
        if (!nodes[next].explored && !agenda->archive.records[nodes[next].record].outdone) {
            nodes[next].explored = true;
            return next;
        }
    }
    return NO_NODE;
}
