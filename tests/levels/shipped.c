#include "shipped.h"
#include "pecking/formats/level_file.h"
#include "support/check.h"
#include <string.h>

#define LEVELS PECKING_SOURCE_DIR "/levels/"

enum { PATH_SIZE = 1024 };

void assert_no_problems(const Problems *problems, const char *path) {
    problems_print(problems, path, stderr);
    assert_int_equal(problems->count, 0);
}

Campaign *shipped_campaign(void) {
    Problems problems = {0};
    Campaign *campaign = campaign_read(LEVELS "campaign.json", &problems);
    assert_no_problems(&problems, "campaign.json");
    return campaign;
}

Level *shipped_level(const char *name) {
    Problems problems = {0};
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", LEVELS, name);
    Level *level = level_read(path, &problems);
    assert_no_problems(&problems, path);
    return level;
}

static Replay *replay_beside(const char *name, const char *kind) {
    Problems problems = {0};
    char path[PATH_SIZE];
    int stem = (int)(strlen(name) - strlen(".json"));
    snprintf(path, sizeof path, "%s%.*s.%s.json", LEVELS, stem, name, kind);
    Replay *replay = replay_read(path, &problems);
    assert_no_problems(&problems, path);
    return replay;
}

Replay *shipped_replay(const char *name) {
    return replay_beside(name, "replay");
}

Replay *perfect_replay(const char *name) {
    return replay_beside(name, "perfect");
}

Status play_through(const Level *level, const Replay *replay, Onlooker *look, void *notes) {
    World *world = world_create(level, replay->seed);
    assert_non_null(world);
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        world_step(world, playback_next(&playback));
        if (look) {
            look(world, notes);
        }
    }
    Status status = world_info(world).status;
    world_destroy(world);
    return status;
}
