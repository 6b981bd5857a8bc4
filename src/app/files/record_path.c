#include "app/files/record_path.h"
#include "pecking/formats/replay.h"
#include "pecking/formats/system.h"
#include <errno.h>
#include <string.h>

static bool holds_a_replay(const char *path) {
    Problems problems = {0};
    replay_destroy(replay_read(path, &problems));
    return problems.errors == 0;
}

/* Leaves an old file as it is, and no new one behind. */
bool can_record_to(const char *path) {
    bool is_new = path_status(path).kind == PATH_ABSENT && !path_is_link(path);
    FILE *file = fopen(path, "ab");
    if (!file) {
        fprintf(stderr, "%s: cannot be written: %s\n", path, strerror(errno));
        return false;
    }
    bool occupied = fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0;
    fclose(file);
    if (is_new) {
        remove(path);
    }
    if (occupied && !holds_a_replay(path)) {
        fprintf(stderr, "%s: is not a replay, so it will not be recorded over\n", path);
        return false;
    }
    return true;
}
