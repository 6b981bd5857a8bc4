/* peers loop|chipmunk N: times one peer with N boxes, and prints a line of JSON. */
#include "chase.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WARM_UP_TICKS = 2, MOST_TICKS = 600, MOST_SECONDS = 10, MOST_BOXES = 1000000 };

typedef struct {
    int32_t ticks;
    double milliseconds; /* of the processor, in all */
} Spent;

static Spent time_ticks(const Peer *peer, void *crowd) {
    for (int32_t tick = 0; tick < WARM_UP_TICKS; tick++) {
        peer->step(crowd, tick);
    }
    Spent spent = {0};
    clock_t start = clock();
    while (spent.ticks < MOST_TICKS && spent.milliseconds < MOST_SECONDS * 1000) {
        peer->step(crowd, WARM_UP_TICKS + spent.ticks++);
        spent.milliseconds = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    }
    return spent;
}

static int measure(const Peer *peer, void *crowd, int32_t count) {
    Spent spent = time_ticks(peer, crowd);
    double moved = 0;
    for (int32_t i = 0; i < count; i++) {
        Spot spot = peer->spot(crowd, i);
        if (!chase_contains(spot)) {
            fprintf(stderr, "peers: box %d has gone through the ground or a wall\n", (int)i);
            return 1;
        }
        moved += fabs(spot.x - chase_start(i).x) / count;
    }
    /* Even the first, who doubles back, keeps up a third of the pace. */
    if (moved * 8 < spent.ticks * PACE) {
        fprintf(stderr, "peers: the boxes moved only %.1f pixels\n", moved);
        return 1;
    }
    printf("{\"peer\": \"%s\", \"members\": %d, \"ticks\": %d, \"tick_mean_ms\": %.5f, "
           "\"moved_px\": %.1f}\n",
           peer->name, (int)count, (int)spent.ticks, spent.milliseconds / spent.ticks, moved);
    return 0;
}

static const Peer *peer_named(const char *name) {
    if (strcmp(name, bare_loop_peer.name) == 0) {
        return &bare_loop_peer;
    }
    return strcmp(name, chipmunk_peer.name) == 0 ? &chipmunk_peer : NULL;
}

int main(int argc, char **argv) {
    const Peer *peer = argc == 3 ? peer_named(argv[1]) : NULL;
    char *end = NULL;
    long count = peer ? strtol(argv[2], &end, 10) : 0;
    if (count < 1 || count > MOST_BOXES || *end) {
        fprintf(stderr, "Usage: peers loop|chipmunk N, with N from 1 to %d\n", MOST_BOXES);
        return 2;
    }
    void *crowd = peer->create((int32_t)count);
    if (!crowd) {
        fputs("peers: out of memory\n", stderr);
        return 1;
    }
    int status = measure(peer, crowd, (int32_t)count);
    peer->destroy(crowd);
    return status;
}
