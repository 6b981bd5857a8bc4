/* `line`: one flock runs the track. */
#include "pecking/tools/parade.h"
#include "tools/scenes/scenes.h"
#include "tools/scenes/track.h"

Level *parade_level(int32_t members) {
    Level *level = track_level(TRACK_USUAL, 1, 1);
    if (level) {
        level->entities[0] = track_flock(TRACK_START, 0, members);
    }
    return level;
}

Input parade_input(const World *world) {
    if (world_info(world).leaders == 0) {
        return (Input){0};
    }
    FlockInfo flock = flock_info(world, 0);
    return track_input(&flock);
}

static const char *line_fault(const World *world, const BenchLog *log) {
    (void)log;
    return march_fault(world, (Census){.leaders = 1}, track_pace(world));
}

bool parade_went_well(const World *world) {
    return !line_fault(world, NULL);
}

const BenchScene line_scene = {
    "line", "in one line", 1, LEVEL_MAX_HENS, parade_level, parade_input, line_fault,
};
