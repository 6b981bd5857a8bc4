/* Scenes with one tick in which every hen's lot changes. Their figure is the slowest tick. */
#include "pecking/sim/tuning.h"
#include "pecking/tools/parade.h"
#include "tools/scenes/scenes.h"
#include "tools/scenes/track.h"

/* Columns: level ground between the first gap and the water, the first spikes, and a late wall. */
enum { MEETING = 13, SPIKES = 47, WALL = 2 * TRACK_STRETCH + 3 };

static Level *heap_level(int32_t members) {
    Level *level = track_level(TRACK_USUAL, 1, 2);
    if (level) {
        level->entities[0] = track_flock(TRACK_START, 0, 1);
        level->entities[1] =
            (Entity){.type = ENTITY_HEN, .x = MEETING, .y = track_row(0), .count = members - 1};
    }
    return level;
}

/* In both levels, the second entity is the crowd that joins. */
static const char *joining_fault(const World *world, const BenchLog *log) {
    if (log->most_joined != entity_hen_count(&world_level(world)->entities[1])) {
        return "the crowd did not join in one tick";
    }
    return march_fault(world, (Census){.leaders = 1}, track_pace(world));
}

const BenchScene heap_scene = {
    "heap", "waking in one heap", 2, LEVEL_MAX_HENS, heap_level, parade_input, joining_fault,
};

/* Grain holds the flock in front until the other has caught up. */
static Level *merge_level(int32_t members) {
    Level *level = track_level(TRACK_USUAL, 1, 3);
    if (level) {
        level->entities[0] = track_flock(TRACK_START, 0, members - members / 2);
        level->entities[1] = track_flock(MEETING, 0, members / 2);
        level->entities[2] = (Entity){.type = ENTITY_GRAIN, .x = MEETING, .y = track_row(0)};
    }
    return level;
}

const BenchScene merge_scene = {
    "merge",       "in two flocks that merge", 2, LEVEL_MAX_HENS, merge_level, parade_input,
    joining_fault,
};

/* The first leader runs into the spikes. Her heir starts from rest, and so jumps them later. */
static Input loss_input(const World *world) {
    WorldInfo info = world_info(world);
    if (info.leaders == 0) {
        return (Input){0};
    }
    FlockInfo flock = flock_info(world, 0);
    int32_t to_spikes = SPIKES - cell_of(flock.feet.x);
    if (flock.grounded && to_spikes >= 0 && to_spikes <= 2) {
        bool jumps = info.freed > 0 && to_spikes == 1;
        return (Input){.buttons = jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT};
    }
    return track_input(&flock);
}

static const char *loss_fault(const World *world, const BenchLog *log) {
    if (log->ticks_with[EVENT_PROMOTED] != 1) {
        return "the flock did not change its leader once";
    }
    return march_fault(world, (Census){.leaders = 1, .freed = 1},
                       track_pace(world) - RECOVERY_TICKS * RUN_SPEED);
}

const BenchScene loss_scene = {
    "loss", "losing their leader", 2, LEVEL_MAX_HENS, parade_level, loss_input, loss_fault,
};

/* The firefly goes with a lone hen. A wall stops the flock in the lane below, until it is lost. */
static Level *stray_level(int32_t members) {
    Level *level = track_level(TRACK_USUAL, 2, 2);
    if (!level) {
        return NULL;
    }
    level->entities[0] = track_flock(TRACK_START, 0, 1);
    level->entities[1] = track_flock(TRACK_START, 1, members - 1);
    for (int32_t row = track_row(0) + 1; row <= track_row(1); row++) {
        level->tiles[row * level->width + WALL] = TILE_SOLID;
    }
    return level;
}

static const char *stray_fault(const World *world, const BenchLog *log) {
    if (log->ticks_with[EVENT_FLOCK_SLEPT] != 1) {
        return "the flock did not fall asleep in one tick";
    }
    return march_fault(world, (Census){.leaders = 1, .asleep = world_info(world).hens - 1},
                       WALL * TILE * 3 / 4);
}

const BenchScene stray_scene = {
    "stray",     "left behind to fall asleep", 2, LEVEL_MAX_HENS, stray_level, parade_input,
    stray_fault,
};
