/* find-route LEVEL ROUTE REPLAY: searches from each waypoint to the next, and records the run. */
#include "pecking/formats/file.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"
#include "workshop/route/route_file.h"
#include <stdlib.h>
#include <string.h>

enum { STATES_PER_LEG = 30000, TAP_TICKS = 5 };

/* The search has a world of its own, so that the recorded one is only ever stepped. */
typedef struct {
    World *recorded, *searched;
    Recorder recorder;
    const char *path;
    int line;
} Journey;

static bool fail(const Journey *journey, const char *cause) {
    fprintf(stderr, "%s:%d: %s\n", journey->path, journey->line, cause);
    return false;
}

static bool play(Journey *journey, Input input, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(journey->searched, input);
        world_step(journey->recorded, input);
        if (!recorder_add(&journey->recorder, input, journey->recorded)) {
            return fail(journey, "the replay has grown too long");
        }
    }
    return true;
}

static bool travel(Journey *journey, const Waypoint *waypoint) {
    Leg leg = search_leg(journey->searched, waypoint, STATES_PER_LEG);
    if (leg.outcome != SEARCH_FOUND) {
        char cause[120];
        snprintf(cause, sizeof cause, "found no way in %d states; came nearest in cell %d %d",
                 (int)leg.states, (int)cell_of(leg.nearest.x), (int)cell_of(leg.nearest.y - 1));
        return fail(journey, leg.outcome == SEARCH_GAVE_UP ? cause : "out of memory");
    }
    bool played = true;
    for (int32_t tick = 0; tick < leg.ticks && played; tick++) {
        played = play(journey, leg.inputs[tick], 1);
    }
    free(leg.inputs);
    WorldInfo info = world_info(journey->recorded);
    printf("line %d: tick %d, %d awake, %d leading, %d owlets, %d corn (%d states)\n",
           journey->line, (int)info.tick, (int)info.members_count, (int)info.leaders,
           (int)info.owlets, (int)info.corn, (int)leg.states);
    return played;
}

static bool take_step(Journey *journey, char *line) {
    RouteStep step = route_parse_line(line, world_level(journey->recorded));
    if (step.error[0]) {
        return fail(journey, step.error);
    }
    switch (step.kind) {
    case STEP_WAYPOINT:
        return travel(journey, &step.waypoint);
    case STEP_WAIT:
        return play(journey, (Input){0}, step.wait_ticks);
    case STEP_SWITCH:
        return play(journey, (Input){.buttons = BUTTON_SWITCH}, TAP_TICKS) &&
               play(journey, (Input){0}, TAP_TICKS);
    default:
        return true;
    }
}

static bool follow_route(Journey *journey, char *text) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    for (char *line = text, *next = NULL; *line; line = next) {
        char *end = line + strcspn(line, "\n");
        next = *end ? end + 1 : end;
        *end = '\0';
        journey->line++;
        if (!take_step(journey, line)) {
            return false;
        }
    }
    return world_info(journey->recorded).status == STATUS_WON ||
           fail(journey, "the route ends before the level is won");
}

static void report(Problems *problems, const char *path) {
    problems_print(problems, path, stderr);
    *problems = (Problems){0};
}

static bool find_route(const Level *level, const char *route_path, const char *replay_path) {
    Problems problems = {0};
    size_t size = 0;
    char *route = file_read(route_path, &size, &problems);
    report(&problems, route_path);
    Journey journey = {
        .recorded = world_create(level, DEFAULT_SEED),
        .searched = world_create(level, DEFAULT_SEED),
        .path = route_path,
    };
    bool done =
        route && ((journey.recorded && journey.searched) || fail(&journey, "out of memory"));
    if (done) {
        journey.recorder = recorder_start(journey.recorded);
        done = follow_route(&journey, route) &&
               replay_write(recorder_finish(&journey.recorder, journey.recorded), replay_path,
                            &problems);
        report(&problems, replay_path);
        recorder_release(&journey.recorder);
    }
    world_destroy(journey.recorded);
    world_destroy(journey.searched);
    free(route);
    return done;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: find-route LEVEL ROUTE REPLAY\n", stderr);
        return 2;
    }
    Problems problems = {0};
    Level *level = level_read(argv[1], &problems);
    report(&problems, argv[1]);
    bool done = level && find_route(level, argv[2], argv[3]);
    level_destroy(level);
    return done ? 0 : 1;
}
