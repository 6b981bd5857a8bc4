#include "released.h"
#include "pecking/formats/level_file.h"

ReleasedPath released_path(int format, const char *name) {
    ReleasedPath path;
    snprintf(path.text, sizeof path.text, "%s/tests/released/format-%d/%s", PECKING_SOURCE_DIR,
             format, name);
    return path;
}

Level *released_level(int format, const char *name) {
    Problems problems = {0};
    Level *level = level_read(released_path(format, name).text, &problems);
    assert_no_problems(&problems, name);
    return level;
}

Replay *released_replay(int format, const char *name) {
    Problems problems = {0};
    Replay *replay = replay_read(released_path(format, name).text, &problems);
    assert_no_problems(&problems, name);
    return replay;
}
