/* find-route LEVEL ROUTE REPLAY [SO_FAR]: takes each step of a route, and records the run. One that
 * fails is saved as SO_FAR, to be watched. */
#include "pecking/formats/file.h"
#include "pecking/formats/level_file.h"
#include "pecking/sim/observe.h"
#include "workshop/route/journey.h"
#include <stdlib.h>
#include <string.h>

static void print_progress(const Journey *journey) {
    WorldInfo info = world_info(journey->recorded);
    FlockInfo focus = flock_info_of(journey->recorded, info.focus);
    printf("line %d: tick %d, %s in cell %d %d, %d awake, %d leading, %d lost, %d owlets, %d corn "
           "(%d states)\n",
           journey->line, (int)info.tick, form_name(focus.form), (int)cell_of(focus.base.x),
           (int)cell_of(focus.base.y - 1), (int)info.members_count, (int)info.leaders,
           (int)info.freed, (int)info.owlets, (int)info.corn, (int)journey->states);
}

static bool take_step(Journey *journey, char *line) {
    RouteStep step = route_parse_line(line, world_level(journey->recorded));
    if (step.error[0]) {
        return journey_fail(journey, "%s", step.error);
    }
    if (!journey_take_step(journey, &step)) {
        return false;
    }
    if (step.kind != STEP_NOTHING) {
        print_progress(journey);
    }
    return true;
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
           journey_fail(journey, "the route ends before the level is won");
}

static void report(Problems *problems, const char *path) {
    problems_print(problems, path, stderr);
    *problems = (Problems){0};
}

static bool find_route(const Level *level, const char *route_path, const char *replay_path,
                       const char *so_far_path) {
    Problems problems = {0};
    size_t size = 0;
    char *route = file_read(route_path, &size, &problems);
    report(&problems, route_path);
    Journey journey = {
        .recorded = world_create(level, DEFAULT_SEED),
        .searched = world_create(level, DEFAULT_SEED),
        .path = route_path,
    };
    bool done = route &&
                ((journey.recorded && journey.searched) || journey_fail(&journey, "out of memory"));
    if (done) {
        journey.recorder = recorder_start(journey.recorded);
        done = follow_route(&journey, route);
        const char *path = done ? replay_path : so_far_path;
        if (path) {
            done &=
                replay_write(recorder_finish(&journey.recorder, journey.recorded), path, &problems);
            report(&problems, path);
        }
        recorder_release(&journey.recorder);
    }
    world_destroy(journey.recorded);
    world_destroy(journey.searched);
    free(route);
    return done;
}

int main(int argc, char **argv) {
    if (argc != 4 && argc != 5) {
        fputs("usage: find-route LEVEL ROUTE REPLAY [SO_FAR]\n", stderr);
        return 2;
    }
    Problems problems = {0};
    Level *level = level_read(argv[1], &problems);
    report(&problems, argv[1]);
    bool done = level && find_route(level, argv[2], argv[3], argv[4]);
    level_destroy(level);
    return done ? 0 : 1;
}
