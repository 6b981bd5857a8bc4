/* Weighted A* over snapshots. Only explored states keep one; the rest are a parent and a move. */
#include "pecking/tools/search.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/tools/timing.h"
#include "tools/search/frontier.h"
#include "tools/search/likeness.h"
#include "tools/search/moves.h"
#include "tools/search/quest.h"

enum {
    /* A tick still to go counts this much more than one spent: quicker to find, nearly as good. */
    GREED = 2,
    PATIENCE = 32,    /* so many ticks of waiting for a platform cost one */
    ROUT_WORTH = 90,  /* in ticks: a foe who is gone cannot spoil the next leg */
    DOOM_DELAY = 600, /* a fall that looks hopeless is put off, not given up */
    LONGEST_MOVE_TICKS = 4 * TICKS_PER_SECOND,
    NO_NODE = -1,
};

typedef struct {
    int32_t parent;
    Move move;
    int32_t ticks, cost, priority;
    Progress progress;
    uint64_t key;
    void *snapshot;
} Node;

typedef struct {
    Quest quest;
    Frontier frontier;
    Node *nodes;
    int32_t node_count;
    int32_t nearest_distance;
    Leg leg;
} Search;

typedef enum { MOVE_FAILED, MOVE_PLAYED, MOVE_ARRIVED } MoveResult;

static uint64_t key_of(const Search *search, const Node *node) {
    uint64_t key = likeness_key(search->quest.world, node->move.buttons);
    return likeness_mix(likeness_mix(key, node->progress.cells_passed), node->progress.tiles_gone);
}

/* Holds the node's buttons for so many more ticks. Arriving cuts that short. */
static MoveResult hold(const Search *search, Node *node, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        node->move.ticks++;
        if (!quest_step(&search->quest, &node->progress, node->move.buttons)) {
            return MOVE_FAILED;
        }
        if (quest_has_arrived(&search->quest, node->progress)) {
            return MOVE_ARRIVED;
        }
    }
    return MOVE_PLAYED;
}

/* A move goes on until it has made a difference, or what is slow would never be seen to happen:
 * a Ball's first roll, a platform's pause, a floor's return. */
static MoveResult play(const Search *search, int32_t parent, Move move, Node *node) {
    const Node *from = &search->nodes[parent];
    *node = (Node){.parent = parent, .move = move, .progress = from->progress};
    node->move.ticks = 0;
    world_restore(search->quest.world, from->snapshot);
    MoveResult result = MOVE_PLAYED;
    do {
        result = hold(search, node, move.ticks);
        node->key = result == MOVE_FAILED ? 0 : key_of(search, node);
    } while (result == MOVE_PLAYED && node->key == from->key &&
             node->move.ticks < LONGEST_MOVE_TICKS);
    node->ticks = from->ticks + node->move.ticks;
    int32_t spent =
        move.patient ? node->ticks / PATIENCE - from->ticks / PATIENCE : node->move.ticks;
    node->cost = from->cost + move.fuss + spent;
    return result;
}

static bool keep_snapshot(Search *search, Node *node) {
    node->snapshot = malloc(world_snapshot_size(search->quest.world));
    if (node->snapshot) {
        world_save(search->quest.world, node->snapshot);
    } else {
        search->leg.outcome = SEARCH_OUT_OF_MEMORY;
    }
    return node->snapshot != NULL;
}

/* From the leg's start to this node, and then so many empty ones. For the caller to free. */
static Input *inputs_to(Search *search, const Node *last, int32_t more_ticks) {
    Input *inputs = calloc((size_t)last->ticks + (size_t)more_ticks + 1, sizeof *inputs);
    if (!inputs) {
        search->leg.outcome = SEARCH_OUT_OF_MEMORY;
        return NULL;
    }
    for (const Node *node = last; node->parent != NO_NODE; node = &search->nodes[node->parent]) {
        for (int32_t tick = node->ticks - node->move.ticks; tick < node->ticks; tick++) {
            inputs[tick].buttons = node->move.buttons;
        }
    }
    return inputs;
}

static void finish(Search *search, const Node *last, int32_t stopping_ticks) {
    search->leg.outcome = SEARCH_FOUND;
    search->leg.ticks = last->ticks + stopping_ticks;
    search->leg.inputs = inputs_to(search, last, stopping_ticks);
}

/* Of the jump that has landed in this node's move. One that is pressed as the leg starts cannot be
 * tried any earlier, and so does not count as forgiving. */
static bool jump_is_forgiving(Search *search, const Node *node) {
    World *world = search->quest.world;
    int32_t landing = node->progress.landing_tick - search->quest.start.tick;
    Input *inputs = inputs_to(search, node, 0);
    int32_t first = inputs ? timing_last_press(inputs, landing) - TIMING_SLACK_TICKS : -1;
    Node before = {0};
    if (first >= 0) {
        const Node *ancestor = &search->nodes[node->parent];
        while (ancestor->ticks > first) {
            ancestor = &search->nodes[ancestor->parent];
        }
        world_restore(world, ancestor->snapshot);
        for (int32_t tick = ancestor->ticks; tick < first; tick++) {
            world_step(world, inputs[tick]);
        }
        keep_snapshot(search, &before);
    }
    bool forgives =
        before.snapshot &&
        timing_is_forgiving(world, (Attempt){before.snapshot, inputs + first, landing - first});
    free(before.snapshot);
    free(inputs);
    return forgives;
}

static MoveResult play_with_margin(Search *search, int32_t parent, Move move, Node *node) {
    MoveResult result = play(search, parent, move, node);
    if (result == MOVE_FAILED || search->quest.waypoint->margin != MARGIN_TIMING ||
        node->progress.landing_tick == search->nodes[parent].progress.landing_tick) {
        return result;
    }
    return jump_is_forgiving(search, node) ? play(search, parent, move, node) : MOVE_FAILED;
}

static int32_t priority_of(const Search *search, const Node *node, int32_t distance) {
    const Quest *quest = &search->quest;
    int32_t priority = node->cost + GREED * distance / quest_speed(quest) -
                       ROUT_WORTH * node->progress.foes_routed;
    if (node->move.patient) {
        /* A platform that carries her away will also bring her back. */
        const Node *parent = &search->nodes[node->parent];
        return least(priority, parent->priority + node->cost - parent->cost);
    }
    return priority + (quest_looks_doomed(quest) ? DOOM_DELAY : 0);
}

static void try_move(Search *search, int32_t parent, Move move) {
    const Quest *quest = &search->quest;
    Node node;
    MoveResult result = play_with_margin(search, parent, move, &node);
    if (result == MOVE_FAILED) {
        return;
    }
    int32_t distance = quest_subunits_left(quest, node.progress);
    if (distance < search->nearest_distance) {
        search->nearest_distance = distance;
        search->leg.nearest = quest_place(quest);
    }
    int32_t stopping =
        result == MOVE_ARRIVED ? quest_try_stopping(quest, node.progress) : CANNOT_STOP;
    if (stopping != CANNOT_STOP) {
        finish(search, &node, stopping);
    } else if (frontier_is_new(&search->frontier, node.key)) {
        node.priority = priority_of(search, &node, distance);
        Candidate candidate = {node.priority, search->node_count};
        search->nodes[search->node_count++] = node;
        frontier_push(&search->frontier, candidate);
    }
}

static void explore(Search *search, int32_t index) {
    World *world = search->quest.world;
    Node *node = &search->nodes[index];
    if (node->parent != NO_NODE) {
        world_restore(world, search->nodes[node->parent].snapshot);
        for (int32_t tick = 0; tick < node->move.ticks; tick++) {
            world_step(world, (Input){.buttons = node->move.buttons});
        }
        if (!keep_snapshot(search, node)) {
            return;
        }
    }
    Move moves[MAX_MOVES];
    bool may_tower = search->quest.form == FORM_LINE || search->quest.form == FORM_BRIDGE;
    int32_t count = moves_list(world, node->move.buttons, may_tower, moves);
    for (int32_t i = 0; i < count && search->leg.outcome == SEARCH_GAVE_UP; i++) {
        try_move(search, index, moves[i]);
    }
    search->leg.states++;
}

static bool prepare(Search *search, World *world, const Waypoint *waypoint, int32_t max_states) {
    int32_t capacity = 1 + max_states * MAX_MOVES;
    search->nodes = calloc((size_t)capacity, sizeof *search->nodes);
    return frontier_create(&search->frontier, capacity) && search->nodes &&
           quest_start(&search->quest, world, waypoint) && keep_snapshot(search, &search->nodes[0]);
}

static void run(Search *search, int32_t max_states) {
    Node *first = &search->nodes[search->node_count++];
    first->parent = NO_NODE;
    first->key = key_of(search, first);
    first->priority =
        priority_of(search, first, quest_subunits_left(&search->quest, first->progress));
    frontier_push(&search->frontier, (Candidate){first->priority, 0});
    while (search->leg.outcome == SEARCH_GAVE_UP && search->frontier.count > 0 &&
           search->leg.states < max_states) {
        explore(search, frontier_pop(&search->frontier));
    }
    world_restore(search->quest.world, first->snapshot);
}

static void release(Search *search) {
    for (int32_t i = 0; i < search->node_count; i++) {
        free(search->nodes[i].snapshot);
    }
    free(search->nodes);
    quest_release(&search->quest);
    frontier_destroy(&search->frontier);
}

Leg search_leg(World *world, const Waypoint *waypoint, int32_t max_states) {
    Search search = {.nearest_distance = INT32_MAX, .leg = {.outcome = SEARCH_GAVE_UP}};
    if (world_info(world).status != STATUS_PLAYING) {
        return search.leg;
    }
    if (prepare(&search, world, waypoint, max_states)) {
        run(&search, max_states);
    } else {
        search.leg.outcome = SEARCH_OUT_OF_MEMORY;
    }
    release(&search);
    return search.leg;
}
