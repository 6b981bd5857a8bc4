#include "pecking/formats/kept_file.h"
#include "formats/json/field.h"
#include "pecking/formats/system.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[PATH_ROOM + 32];
} Path;

static Path copy_of(const char *path) {
    Path copy;
    snprintf(copy.text, sizeof copy.text, "%s.last-good", path);
    return copy;
}

static void note_cause(KeptReading *reading, const Problems *problems) {
    for (int32_t i = problems->count - 1; i >= 0; i--) {
        const Problem *problem = &problems->items[i];
        if (problem->severity == SEVERITY_ERROR && problem->line > 0) {
            snprintf(reading->cause, sizeof reading->cause, "line %d, column %d: %s", problem->line,
                     problem->column, problem->text);
        } else if (problem->severity == SEVERITY_ERROR) {
            snprintf(reading->cause, sizeof reading->cause, "%s", problem->text);
        }
    }
}

static bool set_aside(const char *path, KeptReading *reading) {
    Path aside;
    int nth = 0;
    do {
        snprintf(aside.text, sizeof aside.text, "%s.damaged-%d", path, ++nth);
    } while (file_size(aside.text) >= 0);
    if (rename(path, aside.text) != 0) {
        return false;
    }
    snprintf(reading->aside, sizeof reading->aside, "%.63s", path_name(aside.text));
    return true;
}

/* One file, with no thought for its copy. */
static KeptReading read_alone(const char *path, const KeptFormat *format) {
    KeptReading reading = {.state = KEPT_ABSENT};
    int64_t size_on_disk = file_size(path);
    if (size_on_disk == FILE_ABSENT) {
        return reading;
    }
    Problems problems = {0};
    size_t size = 0;
    char *text = file_read(path, &size, &problems);
    reading.content = text ? format->parse(text, size, &problems) : NULL;
    note_cause(&reading, &problems);
    if (reading.content) {
        reading.state = KEPT_SOUND;
    } else if (!text && size_on_disk <= FILE_MAX_BYTES) {
        reading.state = KEPT_UNREADABLE;
    } else if (text && json_is_of_newer_format(text, size)) {
        reading.state = KEPT_NEWER;
    } else {
        reading.state = KEPT_LOST;
        set_aside(path, &reading);
    }
    free(text);
    return reading;
}

KeptReading kept_read(const char *path, const KeptFormat *format) {
    KeptReading newest = read_alone(path, format);
    if (newest.state != KEPT_ABSENT && newest.state != KEPT_LOST) {
        return newest;
    }
    KeptReading copy = read_alone(copy_of(path).text, format);
    if (copy.state == KEPT_SOUND) {
        newest.state = KEPT_RESTORED;
        newest.content = copy.content;
        return newest;
    }
    bool copy_says_more = copy.state == KEPT_NEWER || copy.state == KEPT_UNREADABLE;
    return newest.state == KEPT_ABSENT || copy_says_more ? copy : newest;
}

/* The file may have changed since it was read, as when a newer game has been played meanwhile. */
static bool make_way(const char *path, const KeptFormat *format, Problems *problems) {
    KeptReading old = read_alone(path, format);
    if (old.content) {
        format->destroy(old.content);
    } else if (old.state == KEPT_LOST && !old.aside[0]) {
        problems_add(problems, SEVERITY_ERROR, "cannot set the damaged file aside");
        return false;
    } else if (old.state == KEPT_LOST) {
        problems_add(problems, SEVERITY_WARNING, "The damaged file is kept as %s", old.aside);
    } else if (old.state == KEPT_NEWER || old.state == KEPT_UNREADABLE) {
        problems_add(problems, SEVERITY_ERROR, "%s", old.cause);
        return false;
    }
    return true;
}

bool kept_write(const char *path, const KeptFormat *format, const void *content,
                Problems *problems) {
    Path copy = copy_of(path);
    /* One after the other, so that at every moment at least one of them is whole on the disk. */
    return make_way(path, format, problems) && make_way(copy.text, format, problems) &&
           file_replace(path, format->print, content, problems) &&
           file_replace(copy.text, format->print, content, problems);
}

static bool erase(const char *path, Problems *problems) {
    if (file_size(path) != FILE_ABSENT && remove(path) != 0) {
        problems_add(problems, SEVERITY_ERROR, "cannot erase: %s", strerror(errno));
        return false;
    }
    return true;
}

bool kept_erase(const char *path, const KeptFormat *format, Problems *problems) {
    Path copy = copy_of(path);
    /* The copy goes first: left alone, it would be restored. */
    return make_way(path, format, problems) && make_way(copy.text, format, problems) &&
           erase(copy.text, problems) && erase(path, problems);
}
