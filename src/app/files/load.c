#include "app/files/load.h"
#include "pecking/formats/file.h"
#include <stdlib.h>

Level *load_level(const char *path) {
    Problems problems = {0};
    Level *level = level_read(path, &problems);
    problems_print(&problems, path, stderr);
    return level;
}

Level *load_level_quietly(const char *path, FileListener listener, Problems *problems) {
    listener.hear(listener.context, path);
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Level *level = NULL;
    Conversion conversion;
    if (text && !is_map(text, size)) {
        level = level_parse(text, size, problems);
    } else if (text && map_convert(path, text, size, &(MapOptions){.listener = listener},
                                   &conversion, problems)) {
        level = conversion.level;
        conversion.level = NULL;
        conversion_release(&conversion);
    }
    free(text);
    return level;
}

Replay *load_replay(const char *path) {
    Problems problems = {0};
    Replay *replay = replay_read(path, &problems);
    problems_print(&problems, path, stderr);
    return replay;
}

Campaign *load_campaign(const char *path) {
    Problems problems = {0};
    Campaign *campaign = campaign_read(path, &problems);
    problems_print(&problems, path, stderr);
    return campaign;
}

Level *level_for_replay(const Level *level, const Replay *replay, const char *replay_path) {
    Problems problems = {0};
    Level *made = replay_level(replay, level, &problems);
    problems_print(&problems, replay_path ? replay_path : "pecking-order", stderr);
    return made;
}

bool save_replay(const Replay *replay, const char *path) {
    Problems problems = {0};
    bool saved = replay_write(replay, path, &problems);
    problems_print(&problems, path, stderr);
    return saved;
}

void warn_if_replay_differs(Playback *playback, const World *world, const char *replay_path) {
    /* This runs every tick, and clearing the unused items would cost more than a small tick. */
    Problems problems;
    problems.count = problems.errors = problems.warnings = 0;
    problems.note[0] = '\0';
    if (!playback_verify(playback, world, &problems)) {
        problems_print(&problems, replay_path, stderr);
    }
}
