/* `flocks`: a leader for each 100 hens. All get the same orders, so each starts at the same place
 * in a stretch of her own, and they meet their obstacles together. */
#include "pecking/tools/parade.h"
#include "tools/scenes/scenes.h"
#include "tools/scenes/track.h"

enum { FLOCK_HENS = 100, LANE_FLOCKS = 100 };

static Level *flocks_level(int32_t members) {
    int32_t flocks = (members + FLOCK_HENS - 1) / FLOCK_HENS;
    int32_t across = flocks < LANE_FLOCKS ? flocks : LANE_FLOCKS;
    Level *level = track_level(across + TRACK_RUN, (flocks + across - 1) / across, flocks);
    if (!level) {
        return NULL;
    }
    level->leash = 0;
    for (int32_t i = 0; i < flocks; i++) {
        level->entities[i] = track_flock(i % across * TRACK_STRETCH + TRACK_START, i / across,
                                         (members + flocks - 1 - i) / flocks);
    }
    return level;
}

static const char *flocks_fault(const World *world, const BenchLog *log) {
    const Level *level = world_level(world);
    if (log->most_joined > 0) {
        return "the flocks did not stay apart";
    }
    if (!census_holds(world, (Census){.leaders = level->entity_count})) {
        return WRONG_COUNT;
    }
    MemberId leader = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *start = &level->entities[i];
        int32_t hens = entity_hen_count(start);
        if (!hens_are_past(world, leader, hens, start->x * TILE + track_pace(world))) {
            return LEFT_BEHIND;
        }
        leader += hens;
    }
    return NULL;
}

const BenchScene flocks_scene = {
    "flocks", "in flocks of 100", 1, LEVEL_MAX_HENS, flocks_level, parade_input, flocks_fault,
};
