/* Takes a batch of states from the agenda, explores them, and offers it what they led to. */
#include "pecking/sim/arithmetic.h"
#include "tools/solver/agenda.h"
#include "tools/solver/batch.h"

enum {
    MOST_NODES = 2000000,
    /* A small batch follows a lead closely, and a large one keeps more threads busy. */
    BATCH_MIN = 9,
    STATES_PER_FORK = 512,
    BATCH_BYTES = 128 << 20,
    TICKS_WORTH_A_SNAPSHOT = 90,
};

struct Solver {
    Crew *crew;
    int32_t workers, largest_batch;
    Quest quest;
    Guide guide;
    Tree tree;
    Agenda agenda;
    Batch batch;
    Findings findings;
    Standing nearest;
    Node winner;
    int32_t stopping_ticks;
};

static bool open_trials(Solver *solver, const World *world, Aim aim) {
    int32_t wanted = solver->crew ? solver->crew->size : 1;
    Trial *trials = solver->batch.trials = calloc((size_t)wanted, sizeof *trials);
    if (!trials || !trial_open(&trials[solver->workers++], world, aim.perfect, &solver->quest)) {
        return false;
    }
    world_restore(trials->world, solver->tree.nodes[ROOT].snapshot);
    if (aim.waypoint && !quest_start(&solver->quest, trials->world, aim.waypoint)) {
        return false;
    }
    trials->quest = solver->quest;
    while (solver->workers < wanted) {
        if (!trial_open(&trials[solver->workers++], world, aim.perfect, &solver->quest)) {
            return false;
        }
    }
    return true;
}

Solver *solver_create(const World *world, Aim aim, Crew *crew) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver) {
        return NULL;
    }
    solver->crew = crew;
    solver->largest_batch =
        clamp((int32_t)(BATCH_BYTES / world_snapshot_size(world)), 1, BATCH_MAX);
    solver->batch.tree = &solver->tree;
    solver->batch.guide = &solver->guide;
    if (!tree_create(&solver->tree, world, MOST_NODES, aim.snapshot_bytes) ||
        !agenda_create(&solver->agenda, MOST_NODES) ||
        !guide_create(&solver->guide, world, aim.perfect) || !open_trials(solver, world, aim)) {
        solver_destroy(solver);
        return NULL;
    }
    Standing start = standing_of(solver->batch.trials, &solver->guide);
    agenda_offer(&solver->agenda, &start, false, &solver->tree.nodes[ROOT], ROOT);
    solver->findings = (Findings){.nearest = start.foothold, .richest = start.foothold};
    solver->nearest = start;
    return solver;
}

void solver_destroy(Solver *solver) {
    if (!solver) {
        return;
    }
    for (int32_t i = 0; i < solver->workers; i++) {
        trial_close(&solver->batch.trials[i]);
    }
    free(solver->batch.trials);
    quest_release(&solver->quest);
    guide_destroy(&solver->guide);
    agenda_destroy(&solver->agenda);
    tree_destroy(&solver->tree);
    free(solver);
}

static bool is_richer(Foothold one, Foothold other) {
    return one.hens != other.hens ? one.hens > other.hens : one.owlets > other.owlets;
}

static bool is_nearer(const Standing *one, const Standing *other) {
    if (one->has_enough != other->has_enough) {
        return one->has_enough;
    }
    if (one->foothold.tiles != other->foothold.tiles) {
        /* Without a sign, no way round is the farthest of all. */
        return (uint32_t)one->foothold.tiles < (uint32_t)other->foothold.tiles;
    }
    if (one->foothold.hens != other->foothold.hens) {
        return one->foothold.hens > other->foothold.hens;
    }
    return one->as_the_crow_flies < other->as_the_crow_flies;
}

static void note_how_near(Solver *solver, const Standing *standing) {
    Findings *findings = &solver->findings;
    if (is_nearer(standing, &solver->nearest)) {
        solver->nearest = *standing;
        findings->nearest = standing->foothold;
    }
    if (is_richer(standing->foothold, findings->richest)) {
        findings->richest = standing->foothold;
    }
}

static void take_result(Solver *solver, const Fork *fork, int32_t stride) {
    const Result *result = &fork->results[stride];
    Tree *tree = &solver->tree;
    Node node = {.parent = fork->node, .steps = result->steps, .progress = result->progress};
    if (result->verdict == VERDICT_ARRIVED) {
        solver->winner = node;
        solver->stopping_ticks = result->stopping_ticks;
        solver->findings.status = SOLVER_FOUND;
    } else if (tree->count == MOST_NODES) {
        solver->findings.status = SOLVER_FULL;
    } else if (result->verdict == VERDICT_GOES_ON) {
        note_how_near(solver, &result->standing);
        bool patient = fork->repertoire.strides[stride].patient;
        if (agenda_offer(&solver->agenda, &result->standing, patient, &node, tree->count)) {
            tree->nodes[tree->count++] = node;
        }
    }
}

static void take_results(Solver *solver, Fork *fork) {
    solver->findings.states++;
    for (int32_t i = 0; i < fork->repertoire.count && solver->findings.status == SOLVER_SEARCHING;
         i++) {
        take_result(solver, fork, i);
    }
    if (fork->ticks_replayed >= TICKS_WORTH_A_SNAPSHOT) {
        tree_keep(&solver->tree, fork->node, fork->snapshot, fork->snapshot_size);
        fork->snapshot = NULL;
    }
}

static void fill_batch(Solver *solver) {
    Batch *batch = &solver->batch;
    int32_t size =
        least(BATCH_MIN + solver->findings.states / STATES_PER_FORK, solver->largest_batch);
    for (int32_t node; batch->count < size &&
                       (node = agenda_next(&solver->agenda, solver->tree.nodes)) != NO_NODE;) {
        batch->forks[batch->count++].node = node;
    }
}

Findings solver_advance(Solver *solver) {
    Findings *findings = &solver->findings;
    Batch *batch = &solver->batch;
    if (findings->status != SOLVER_SEARCHING) {
        return *findings;
    }
    fill_batch(solver);
    findings->status = batch->count == 0 ? SOLVER_EXHAUSTED : batch_explore(batch, solver->crew);
    for (int32_t i = 0; i < batch->count && findings->status == SOLVER_SEARCHING; i++) {
        take_results(solver, &batch->forks[i]);
    }
    batch_clear(batch);
    return *findings;
}

Input *solver_inputs(const Solver *solver, int32_t *ticks) {
    return tree_inputs(&solver->tree, &solver->winner, solver->stopping_ticks, ticks);
}

Reach solver_reach(const Solver *solver, Cell cell) {
    int32_t width = world_level(solver->batch.trials->world)->width;
    int32_t reach = REACH_NONE;
    for (int32_t i = 0; i < solver->workers; i++) {
        reach = most(reach, solver->batch.trials[i].reached[cell.row * width + cell.column]);
    }
    return (Reach)reach;
}
