#include "app/solve/effort.h"
#include "app/shell/thread_crew.h"
#include "pecking/formats/system.h"
#include "pecking/formats/words.h"
#include "pecking/sim/observe.h"
#include <SDL.h>
#include <stdio.h>

enum {
    SNAPSHOT_BYTES = 256 << 20,
    SHORT_LEG_STATES = 3000,
    SHOW_EVERY_MILLISECONDS = 200,
    PROGRESS_WIDTH = 72,
};

static uint64_t deadline_of(const Effort *effort) {
    return effort->began + 1000 * (uint64_t)effort->options->seconds;
}

bool effort_begin(Effort *effort, const SolveOptions *options) {
    *effort = (Effort){.options = options, .began = SDL_GetTicks64()};
    effort->last_shown = effort->began;
    int32_t threads = options->threads > 0 ? options->threads : SDL_GetCPUCount();
    effort->crew = thread_crew_create(threads, deadline_of(effort));
    return effort->crew != NULL;
}

void effort_end(Effort *effort) {
    solver_destroy(effort->solver);
    thread_crew_destroy(effort->crew);
}

double effort_seconds(const Effort *effort) {
    return (double)(SDL_GetTicks64() - effort->began) / 1000;
}

/* The cursor is left at the start of the line, for whatever is printed next. */
static void show_line(const char *text) {
    if (system_is_terminal(stderr)) {
        fprintf(stderr, "%-*.*s\r", PROGRESS_WIDTH, PROGRESS_WIDTH, text);
    }
}

static void show_progress(Effort *effort) {
    if (SDL_GetTicks64() - effort->last_shown < SHOW_EVERY_MILLISECONDS) {
        return;
    }
    effort->last_shown = SDL_GetTicks64();
    Findings findings = effort->findings;
    Phrase line;
    SDL_snprintf(line.text, sizeof line.text, "%d of %d s: %s states, %s hens, nearest at %d %d",
                 (int)effort_seconds(effort), (int)effort->options->seconds,
                 grouped(effort->states + findings.states).text,
                 grouped(findings.richest.hens).text, (int)findings.nearest.cell.column,
                 (int)findings.nearest.cell.row);
    show_line(line.text);
}

static Leg explore(Effort *effort, const World *world, const Waypoint *waypoint) {
    Leg leg = {.outcome = SEARCH_OUT_OF_MEMORY};
    Aim aim = {effort->options->perfect, waypoint, SNAPSHOT_BYTES};
    effort->was_for_a_waypoint = waypoint != NULL;
    effort->solver = solver_create(world, aim, effort->crew);
    if (!effort->solver) {
        return leg;
    }
    Findings *findings = &effort->findings;
    do {
        *findings = solver_advance(effort->solver);
        show_progress(effort);
    } while (findings->status == SOLVER_SEARCHING &&
             effort->states + findings->states < effort->options->states);
    show_line("");
    leg.states = findings->states;
    leg.nearest = feet_in_cell(findings->nearest.cell.column, findings->nearest.cell.row);
    effort->states += leg.states;
    if (findings->status != SOLVER_FOUND) {
        leg.outcome = SEARCH_GAVE_UP;
        return leg;
    }
    leg.inputs = solver_inputs(effort->solver, &leg.ticks);
    leg.outcome = leg.inputs ? SEARCH_FOUND : SEARCH_OUT_OF_MEMORY;
    solver_destroy(effort->solver);
    effort->solver = NULL;
    return leg;
}

/* A waypoint close by is reached sooner, and more neatly, by the search that only heads for it. */
static Leg try_short_leg(Effort *effort, World *world, const Waypoint *waypoint) {
    int32_t affordable = (int32_t)(SNAPSHOT_BYTES / world_snapshot_size(world));
    int32_t states = SDL_min(SHORT_LEG_STATES, affordable);
    states = SDL_min(states, (effort->options->states - effort->states) / 2);
    if (states <= 0 || SDL_GetTicks64() >= deadline_of(effort)) {
        return (Leg){.outcome = SEARCH_GAVE_UP};
    }
    Leg leg = search_leg(world, waypoint, states);
    effort->states += leg.states;
    return leg;
}

Leg effort_find_leg(void *context, World *world, const Waypoint *waypoint) {
    Effort *effort = context;
    if (world_info(world).status != STATUS_PLAYING) {
        return (Leg){.outcome = SEARCH_FOUND};
    }
    if (!waypoint || (waypoint->wins && effort->options->perfect && !world_is_perfect(world))) {
        return explore(effort, world, NULL);
    }
    Leg leg = try_short_leg(effort, world, waypoint);
    return leg.outcome == SEARCH_FOUND ? leg : explore(effort, world, waypoint);
}
