/* find-route [--fair] LEVEL ROUTE REPLAY [SO_FAR]: takes each step of a route, and records the run.
 * One that fails is saved as SO_FAR, to be watched. Unlike `solve`, it finds only what the route
 * asks for. With --fair the route starts as if with `margin reach`. */
#include "app/files/load.h"
#include "app/solve/journey.h"
#include "pecking/sim/observe.h"
#include <string.h>

enum { STATES_PER_LEG = 30000 };

static Leg find_leg(void *unused, World *world, const Waypoint *waypoint) {
    (void)unused;
    return search_leg(world, waypoint, STATES_PER_LEG);
}

static bool find_route(const Level *level, Margin margin, const char *route_path,
                       const char *replay_path, const char *so_far_path) {
    Journey journey = {.path = route_path, .find_leg = find_leg, .margin = margin, .log = stdout};
    bool done = journey_open(&journey, level);
    if (done) {
        done = journey_follow_route(&journey) &&
               (world_info(journey.recorded).status == STATUS_WON ||
                journey_fail(&journey, "the route ends before the level is won"));
        const char *path = done ? replay_path : so_far_path;
        if (path) {
            done &= save_replay(recorder_finish(&journey.recorder, journey.recorded), path);
        }
    }
    journey_close(&journey);
    return done;
}

int main(int argc, char **argv) {
    bool is_fair = argc > 1 && strcmp(argv[1], "--fair") == 0;
    argc -= is_fair;
    argv += is_fair;
    if (argc != 4 && argc != 5) {
        fputs("usage: find-route [--fair] LEVEL ROUTE REPLAY [SO_FAR]\n", stderr);
        return 2;
    }
    Level *level = load_level(argv[1]);
    bool done =
        level && find_route(level, is_fair ? MARGIN_REACH : MARGIN_NONE, argv[2], argv[3], argv[4]);
    level_destroy(level);
    return done ? 0 : 1;
}
