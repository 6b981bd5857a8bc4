/* Which states are worth keeping, and in what order they are explored.
 *
 * A state is dropped if another has been in its situation with all that it has and more. Otherwise
 * its rank is how many have been there before it. No one order suits every level, so every state
 * waits in three queues, which take turns. */
#pragma once
#include "tools/search/frontier.h"
#include "tools/solver/standing.h"
#include "tools/solver/tree.h"

typedef enum {
    QUEUE_GREEDY,  /* digs at whatever stands between the richest flock and what it wants */
    QUEUE_CURIOUS, /* takes first what is least like anything before, so no dead end can hold it */
    QUEUE_ROAMING, /* brings the richest flock to the places found last, wherever they lead */
    QUEUE_COUNT,
} QueueKind;

typedef struct {
    Archive archive;
    Archive firsts; /* numbers places and situations in the order found, whatever the gains */
    Frontier queues[QUEUE_COUNT];
    int32_t turns;
} Agenda;

/* For so many nodes. False when out of memory; destroy it either way. */
bool agenda_create(Agenda *agenda, int32_t capacity);
void agenda_destroy(Agenda *agenda);

/* Whether it is worth keeping. If so it is queued under this number, and noted in the node. */
bool agenda_offer(Agenda *agenda, const Standing *standing, bool patient, Node *node,
                  int32_t number);

enum { NO_NODE = -1 };
/* The next to explore, which is marked so; or NO_NODE. */
int32_t agenda_next(Agenda *agenda, Node *nodes);
