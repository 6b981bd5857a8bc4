/* Weighted A* over snapshots. Only explored states keep one; the rest are a parent and a move. */
#include "pecking/tools/search.h"
#include "pecking/sim/tuning.h"
#include "sim/arithmetic.h"
#include "tools/distance_field.h"
#include "tools/frontier.h"
#include "tools/moves.h"

/* A tick still to go counts this much more than one spent: quicker to find, nearly as good. */
enum { GREED = 2, STOPPING_TICKS = 12, NO_NODE = -1 };

typedef struct {
    int32_t parent;
    Move move;
    int32_t ticks, cost;
    int32_t cells_passed;
    void *snapshot;
} Node;

typedef struct {
    World *world;
    const Waypoint *waypoint;
    WorldInfo start;
    DistanceField fields[WAYPOINT_MAX_CELLS], partner_field;
    Frontier frontier;
    Node *nodes;
    int32_t node_count;
    int32_t nearest_distance;
    Leg leg;
} Search;

static bool is_in(Point feet, Cell cell) {
    return cell_of(feet.x) == cell.column && cell_of(feet.y - HEN_HEIGHT / 2) == cell.row;
}

static FlockInfo focus_flock(const World *world) {
    return flock_info_of(world, world_info(world).focus);
}

/* Hens who are lost or left asleep. */
static int32_t losses(const Search *search) {
    WorldInfo now = world_info(search->world);
    return now.freed - search->start.freed + most(now.inactive - search->start.inactive, 0);
}

static bool has_failed(const Search *search) {
    WorldInfo now = world_info(search->world);
    return now.leaders == 0 || losses(search) > search->waypoint->losses ||
           (now.status == STATUS_WON && !search->waypoint->wins);
}

static int32_t partner_distance(const Search *search) {
    int32_t nearest = search->waypoint->has_partner ? LEVEL_MAX_WIDTH * TILE : 0;
    for (int32_t i = 0; i < world_info(search->world).leaders && nearest > 0; i++) {
        FlockInfo flock = flock_info(search->world, i);
        if (!flock.focus) {
            bool there = flock.grounded && is_in(flock.feet, search->waypoint->partner);
            nearest =
                there ? 0
                      : least(nearest, 1 + distance_field_at(&search->partner_field, flock.feet));
        }
    }
    return nearest;
}

static int32_t distance_left(const Search *search, const Node *node) {
    Point from = focus_flock(search->world).feet;
    int32_t distance = partner_distance(search);
    for (int32_t i = node->cells_passed; i < search->waypoint->cell_count; i++) {
        distance += distance_field_at(&search->fields[i], from);
        from = feet_in_cell(search->waypoint->cells[i].column, search->waypoint->cells[i].row);
    }
    return distance;
}

static bool has_arrived(const Search *search, const Node *node) {
    const Waypoint *waypoint = search->waypoint;
    FlockInfo focus = focus_flock(search->world);
    if (node->cells_passed < waypoint->cell_count - 1 || losses(search) < waypoint->losses ||
        1 + focus.follower_count < waypoint->hens) {
        return false;
    }
    if (waypoint->wins) {
        return world_info(search->world).status == STATUS_WON;
    }
    return focus.grounded && !focus.regrouping && focus.form == FORM_LINE &&
           is_in(focus.feet, waypoint->cells[node->cells_passed]) && partner_distance(search) == 0;
}

/* The next leg must not start from a state that is already doomed. */
static bool can_stop(Search *search) {
    for (int32_t tick = 0; tick < STOPPING_TICKS; tick++) {
        world_step(search->world, (Input){0});
    }
    bool safe = !has_failed(search);
    for (int32_t i = 0; safe && i < world_info(search->world).leaders; i++) {
        safe = flock_info(search->world, i).grounded;
    }
    return safe;
}

/* Plays a move from its parent's state. Arriving cuts it short. */
static Node play(Search *search, int32_t parent, Move move) {
    const Node *from = &search->nodes[parent];
    Node node = {parent, move, from->ticks, from->cost + move.fuss, from->cells_passed, NULL};
    world_restore(search->world, from->snapshot);
    node.move.ticks = 0;
    do {
        world_step(search->world, (Input){.buttons = move.buttons});
        node.move.ticks++;
        if (has_failed(search)) {
            break;
        }
        node.cells_passed +=
            node.cells_passed < search->waypoint->cell_count - 1 &&
            is_in(focus_flock(search->world).feet, search->waypoint->cells[node.cells_passed]);
    } while (node.move.ticks < move.ticks && !has_arrived(search, &node));
    node.ticks += node.move.ticks;
    node.cost += node.move.ticks;
    return node;
}

static bool keep_snapshot(Search *search, Node *node) {
    node->snapshot = malloc(world_snapshot_size(search->world));
    if (node->snapshot) {
        world_save(search->world, node->snapshot);
    } else {
        search->leg.outcome = SEARCH_OUT_OF_MEMORY;
    }
    return node->snapshot != NULL;
}

static void finish(Search *search, const Node *last) {
    Leg *leg = &search->leg;
    leg->ticks = last->ticks;
    leg->inputs = calloc((size_t)leg->ticks + 1, sizeof *leg->inputs);
    leg->outcome = leg->inputs ? SEARCH_FOUND : SEARCH_OUT_OF_MEMORY;
    for (const Node *node = last; leg->inputs && node->parent != NO_NODE;
         node = &search->nodes[node->parent]) {
        for (int32_t tick = node->ticks - node->move.ticks; tick < node->ticks; tick++) {
            leg->inputs[tick].buttons = node->move.buttons;
        }
    }
}

static void try_move(Search *search, int32_t parent, Move move) {
    Node node = play(search, parent, move);
    if (has_failed(search)) {
        return;
    }
    int32_t distance = distance_left(search, &node);
    if (distance < search->nearest_distance) {
        search->nearest_distance = distance;
        search->leg.nearest = focus_flock(search->world).feet;
    }
    uint64_t key = moves_state_key(search->world, move.buttons) + 2U * (uint32_t)node.cells_passed;
    if (has_arrived(search, &node) && (search->waypoint->wins || can_stop(search))) {
        finish(search, &node);
    } else if (frontier_is_new(&search->frontier, key)) {
        Candidate candidate = {node.cost + GREED * distance / RUN_SPEED, search->node_count};
        search->nodes[search->node_count++] = node;
        frontier_push(&search->frontier, candidate);
    }
}

static void explore(Search *search, int32_t index) {
    Node *node = &search->nodes[index];
    if (node->parent != NO_NODE) {
        play(search, node->parent, node->move);
        if (!keep_snapshot(search, node)) {
            return;
        }
    }
    Move moves[MAX_MOVES];
    int32_t count = moves_list(search->world, node->move.buttons, moves);
    for (int32_t i = 0; i < count && search->leg.outcome == SEARCH_GAVE_UP; i++) {
        try_move(search, index, moves[i]);
    }
    search->leg.states++;
}

static bool prepare(Search *search, int32_t max_states) {
    const Level *level = world_level(search->world);
    const Waypoint *waypoint = search->waypoint;
    int32_t capacity = 1 + max_states * MAX_MOVES;
    search->nodes = calloc((size_t)capacity, sizeof *search->nodes);
    bool ready = frontier_create(&search->frontier, capacity) && search->nodes;
    for (int32_t i = 0; i < waypoint->cell_count && ready; i++) {
        search->fields[i] = distance_field_create(level, waypoint->cells[i]);
        ready = search->fields[i].steps != NULL;
    }
    if (ready && waypoint->has_partner) {
        search->partner_field = distance_field_create(level, waypoint->partner);
        ready = search->partner_field.steps != NULL;
    }
    return ready;
}

static void release(Search *search) {
    for (int32_t i = 0; i < search->node_count; i++) {
        free(search->nodes[i].snapshot);
    }
    free(search->nodes);
    for (int32_t i = 0; i < WAYPOINT_MAX_CELLS; i++) {
        distance_field_destroy(&search->fields[i]);
    }
    distance_field_destroy(&search->partner_field);
    frontier_destroy(&search->frontier);
}

Leg search_leg(World *world, const Waypoint *waypoint, int32_t max_states) {
    Search search = {
        .world = world,
        .waypoint = waypoint,
        .start = world_info(world),
        .nearest_distance = INT32_MAX,
        .leg = {.outcome = SEARCH_GAVE_UP},
    };
    if (!prepare(&search, max_states)) {
        search.leg.outcome = SEARCH_OUT_OF_MEMORY;
    } else if (search.start.status == STATUS_PLAYING && keep_snapshot(&search, &search.nodes[0])) {
        search.nodes[search.node_count++].parent = NO_NODE;
        frontier_push(&search.frontier, (Candidate){0, 0});
        while (search.leg.outcome == SEARCH_GAVE_UP && search.frontier.count > 0 &&
               search.leg.states < max_states) {
            explore(&search, frontier_pop(&search.frontier));
        }
        world_restore(world, search.nodes[0].snapshot);
    }
    release(&search);
    return search.leg;
}
