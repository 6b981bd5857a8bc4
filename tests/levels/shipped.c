#include "shipped.h"
#include "pecking/formats/level_file.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/placing.h"
#include "pecking/sim/surroundings.h"
#include "support/check.h"
#include "support/watch.h"
#include <stdarg.h>
#include <string.h>

#define LEVELS PECKING_SOURCE_DIR "/levels/"

enum { PATH_SIZE = 1024 };

void assert_no_problems(const Problems *problems, const char *path) {
    problems_print(problems, path, stderr);
    assert_int_equal(problems->count, 0);
}

static Campaign *shipped_campaign(void) {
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

bool fault(const Shipped *shipped, const char *format, ...) {
    fprintf(stderr, "%s: ", shipped->name);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

static int32_t count_answers(bool (*question)(const Shipped *), bool answer) {
    Campaign *campaign = shipped_campaign();
    int32_t count = 0;
    for (int32_t world = 0; world < campaign->world_count; world++) {
        for (int32_t i = 0; i < campaign->worlds[world].level_count; i++) {
            const char *name = campaign->worlds[world].levels[i];
            Level *level = shipped_level(name);
            Replay *replay = shipped_replay(name);
            count += question(&(Shipped){name, world, level, replay}) == answer;
            replay_destroy(replay);
            level_destroy(level);
        }
    }
    campaign_destroy(campaign);
    return count;
}

int32_t count_levels(bool (*question)(const Shipped *)) {
    return count_answers(question, true);
}

void assert_of_every_level(bool (*question)(const Shipped *)) {
    assert_int_equal(count_answers(question, false), 0);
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

Ending play_as_recorded(const Level *level, const Replay *replay) {
    Problems problems = {0};
    Watch *watch = watch_begin(level_copy(level));
    const World *world = watch->world;
    assert_int_equal(replay->rules_version, RULES_VERSION);
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        watch_step(watch, playback_next(&playback));
        playback_verify(&playback, world, &problems);
    }
    assert_no_problems(&problems, level->name);
    Ending ending = {.info = world_info(world)};
    for (int32_t i = 0; i < ending.info.leaders; i++) {
        ending.rescued = most(ending.rescued, 1 + flock_info(world, i).follower_count);
    }
    ending.rescued += world_hens_on_plates(world);
    watch_finish(watch);
    return ending;
}
