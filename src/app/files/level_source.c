#include "app/files/level_source.h"
#include "app/files/load.h"
#include "app/shell/pacer.h"
#include <SDL.h>

#define MILLISECOND (NANOSECONDS_PER_SECOND / 1000)
#define BETWEEN_LOOKS (40 * MILLISECOND)
/* Half a file is never a sound level, so a sound one needs little rest. Errors are believed only
 * after a longer one, and an empty or missing file after longer still. */
#define REST_WHEN_SOUND (80 * MILLISECOND)
#define REST_WHEN_BROKEN (300 * MILLISECOND)
#define REST_WHEN_GONE (2000 * MILLISECOND)

static void watch_file(void *watch, const char *path) {
    file_watch_add(watch, path);
}

static Level *read_and_watch(LevelSource *source, Problems *problems) {
    file_watch_clear(&source->watch);
    return load_level_quietly(source->path, (FileListener){watch_file, &source->watch}, problems);
}

static void word_remark(LevelSource *source, const Problems *problems) {
    Severity worst = problems->errors > 0 ? SEVERITY_ERROR : SEVERITY_WARNING;
    int32_t others = (problems->errors > 0 ? problems->errors : problems->warnings) - 1;
    source->remark[0] = '\0';
    if (others < 0) {
        return;
    }
    const Problem *first = problems->items;
    while (first->severity != worst) {
        first++;
    }
    char place[48] = "";
    char rest[32] = "";
    if (first->line > 0) {
        snprintf(place, sizeof place, "line %d, column %d: ", first->line, first->column);
    }
    if (others > 0) {
        snprintf(rest, sizeof rest, " (and %d more)", others);
    }
    snprintf(source->remark, sizeof source->remark, "%s%s%s", place, first->text, rest);
}

Level *level_source_open(LevelSource *source, const char *path) {
    *source = (LevelSource){.path = SDL_strdup(path)};
    if (!source->path) {
        return load_level(path);
    }
    Problems problems = {0};
    Level *level = read_and_watch(source, &problems);
    problems_print(&problems, path, stderr);
    if (!level) {
        word_remark(source, &problems);
    }
    return level;
}

void level_source_close(LevelSource *source) {
    file_watch_clear(&source->watch);
    SDL_free(source->path);
    *source = (LevelSource){0};
}

static bool notices_change(LevelSource *source, int64_t now) {
    if (!file_watch_changed(&source->watch)) {
        return false;
    }
    source->is_stale = true;
    source->changed_at = now;
    source->patience = REST_WHEN_SOUND;
    return true;
}

static bool try_reading(LevelSource *source, int64_t now, Level **level) {
    Problems problems = {0};
    Level *found = read_and_watch(source, &problems);
    if (notices_change(source, now)) {
        level_destroy(found);
        return false;
    }
    source->patience = file_watch_has_gap(&source->watch) ? REST_WHEN_GONE : REST_WHEN_BROKEN;
    if (!found && now - source->changed_at < source->patience) {
        return false;
    }
    problems_print(&problems, source->path, stderr);
    word_remark(source, &problems);
    source->is_stale = false;
    source->is_broken = !found;
    *level = found;
    return true;
}

bool level_source_poll(LevelSource *source, int64_t now, Level **level) {
    if (now < source->next_look) {
        return false;
    }
    source->next_look = now + BETWEEN_LOOKS;
    notices_change(source, now);
    return source->is_stale && now - source->changed_at >= source->patience &&
           try_reading(source, now, level);
}

bool level_source_catch_up(LevelSource *source, int64_t now, Level **level) {
    notices_change(source, now);
    return source->is_stale && try_reading(source, now, level);
}
