/* `wake`: one hen starts alone, and the rest sleep in equal heaps all along her way. She reaches
 * the next before the last has fallen in, so that an ordinary tick has newcomers in it. */
#include "pecking/tools/parade.h"
#include "tools/scenes/scenes.h"
#include "tools/scenes/track.h"

enum { FIRST_COLUMN = TRACK_START + 2, END_COLUMN = 3 * TRACK_STRETCH + 4 };

static int32_t count_beds(void) {
    int32_t beds = 0;
    for (int32_t column = FIRST_COLUMN, row = 0; column < END_COLUMN; column++) {
        beds += track_has_bed(column, &row);
    }
    return beds;
}

static Level *wake_level(int32_t members) {
    int32_t sleepers = members - 1;
    int32_t beds = count_beds();
    int32_t heaps = sleepers < beds ? sleepers : beds;
    Level *level = track_level(TRACK_USUAL, 1, 1 + heaps);
    if (!level) {
        return NULL;
    }
    level->entities[0] = track_flock(TRACK_START, 0, 1);
    for (int32_t column = FIRST_COLUMN, row = 0, heap = 0; heap < heaps; column++) {
        if (track_has_bed(column, &row)) {
            int32_t count = (sleepers + heap) / heaps;
            level->entities[++heap] =
                (Entity){.type = ENTITY_HEN, .x = column, .y = row, .count = count};
        }
    }
    return level;
}

static const char *wake_fault(const World *world, const BenchLog *log) {
    int32_t heaps = level_count_entities(world_level(world), ENTITY_HEN);
    /* On landing she may reach two at once. */
    if (2 * log->ticks_with[EVENT_HENS_JOINED] < heaps) {
        return "the heaps were not woken one after another";
    }
    return march_fault(world, (Census){.leaders = 1}, track_pace(world));
}

const BenchScene wake_scene = {
    "wake", "waking heap by heap", 2, LEVEL_MAX_HENS, wake_level, parade_input, wake_fault,
};
