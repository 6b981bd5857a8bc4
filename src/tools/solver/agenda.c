#include "tools/solver/agenda.h"
#include "tools/search/likeness.h"

enum { MOST_VISITS = 64, TILES_PER_RANK = 4 };

bool agenda_create(Agenda *agenda, int32_t capacity) {
    *agenda = (Agenda){0};
    /* One offer can make two records in each. */
    bool made = archive_create(&agenda->archive, 2 * capacity) &&
                archive_create(&agenda->firsts, 2 * capacity);
    for (int32_t i = 0; i < QUEUE_COUNT && made; i++) {
        made = frontier_create(&agenda->queues[i], capacity);
    }
    return made;
}

void agenda_destroy(Agenda *agenda) {
    archive_destroy(&agenda->archive);
    archive_destroy(&agenda->firsts);
    for (int32_t i = 0; i < QUEUE_COUNT; i++) {
        frontier_destroy(&agenda->queues[i]);
    }
}

/* Orders by the first, then by more worth, then by the last. Each fits well within its bits. */
static int64_t cost_of(int32_t first, int32_t worth, int32_t last) {
    return first * ((int64_t)1 << 50) - worth * ((int64_t)1 << 24) + last;
}

static void enqueue(Agenda *agenda, const Standing *standing, int32_t rank, int32_t node) {
    int32_t known = agenda->firsts.count;
    int32_t place = archive_enter(&agenda->firsts, standing->place, (Gains){0});
    int32_t situation = archive_enter(&agenda->firsts, standing->situation, (Gains){0});
    int32_t staleness = rank + (place <= known) + (situation <= known);
    int64_t costs[QUEUE_COUNT] = {
        [QUEUE_GREEDY] = cost_of(0, standing->worth, standing->tiles_off + rank * TILES_PER_RANK),
        [QUEUE_CURIOUS] = cost_of(staleness, standing->worth, standing->tiles_off),
        [QUEUE_ROAMING] = cost_of(rank / 2, standing->worth, -place),
    };
    for (int32_t i = 0; i < QUEUE_COUNT; i++) {
        frontier_push(&agenda->queues[i], (Candidate){costs[i], node});
    }
}

bool agenda_offer(Agenda *agenda, const Standing *standing, bool patient, Node *node,
                  int32_t number) {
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
        !frontier_is_new(agenda->queues, likeness_mix(standing->detail, entry))) {
        return false;
    }
    node->record = entry;
    node->thorough = record->visits > 0 || number == ROOT;
    enqueue(agenda, standing, rank + record->visits++, number);
    return true;
}

int32_t agenda_next(Agenda *agenda, Node *nodes) {
    Frontier *queue = &agenda->queues[agenda->turns++ % QUEUE_COUNT];
    /* Each holds every node that is left, so one is empty only when none is. */
    while (queue->count > 0) {
        int32_t next = frontier_pop(queue);
        if (!nodes[next].explored && !agenda->archive.records[nodes[next].record].outdone) {
            nodes[next].explored = true;
            return next;
        }
    }
    return NO_NODE;
}
