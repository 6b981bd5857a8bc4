/* Which states are worth keeping, and in what order they are explored.
 *
 * A state is dropped if another has been in its situation with all that it has and more. Otherwise
 * its rank is how many have been there before it. Two queues take turns: the greedy one digs at the
 * richest flock's nearest obstacle, and the curious one takes the lowest rank wherever it is, so
 * that no dead end can hold the search. */
#pragma once
#include "tools/frontier.h"
#include "tools/solver/standing.h"
#include "tools/solver/tree.h"

typedef struct {
    Archive archive;
    Frontier greedy, curious;
    int32_t turns;
} Agenda;

/* For so many nodes. False when out of memory; destroy it either way. */
bool agenda_create(Agenda *agenda, int32_t capacity);
void agenda_destroy(Agenda *agenda);

/* Queues it under this node's number and returns its record, or else returns NO_RECORD. */
int32_t agenda_offer(Agenda *agenda, const Standing *standing, bool patient, int32_t node);

enum { NO_NODE = -1 };
/* The next to explore, which is marked so; or NO_NODE. */
int32_t agenda_next(Agenda *agenda, Node *nodes);
