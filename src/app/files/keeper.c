#include "app/files/keeper.h"
#include "app/shell/pacer.h"
#include <SDL.h>

static void tell(const Keeper *keeper, const char *news, const char *line) {
    char heading[sizeof(Toast){0}.heading];
    SDL_snprintf(heading, sizeof heading, "%s: %s", keeper->title, news);
    toasts_warn(keeper->toasts, heading, line);
}

static void tell_of_damage(const Keeper *keeper, const KeptReading *reading) {
    char line[sizeof(Toast){0}.line];
    bool restored = reading->state == KEPT_RESTORED;
    const char *outcome = restored ? "Its last good copy is in use." : "It has no good copy.";
    if (reading->aside[0]) {
        SDL_snprintf(line, sizeof line, "%s The damaged file is kept as %s", outcome,
                     reading->aside);
    } else {
        SDL_strlcpy(line, outcome, sizeof line);
    }
    tell(keeper, reading->cause[0] ? "the file was damaged" : "the file was missing", line);
}

static void tell_of_reading(const Keeper *keeper, const KeptReading *reading) {
    if (reading->cause[0]) {
        fprintf(stderr, "%s: warning: %s\n", keeper->path, reading->cause);
    }
    if (reading->state == KEPT_RESTORED || reading->state == KEPT_LOST) {
        tell_of_damage(keeper, reading);
    } else if (reading->state == KEPT_NEWER) {
        tell(keeper, "from a newer version",
             "The file is left as it is. Update the game to use it.");
    } else if (reading->state == KEPT_UNREADABLE) {
        tell(keeper, "left as it is", reading->cause);
    }
}

void *keeper_open(Keeper *keeper, const char *folder, const char *name, const char *title,
                  const KeptFormat *format, Toasts *toasts) {
    *keeper = (Keeper){.format = format, .toasts = toasts};
    SDL_strlcpy(keeper->title, title, sizeof keeper->title);
    if (!folder || SDL_asprintf(&keeper->path, "%s%s", folder, name) < 0) {
        return NULL;
    }
    KeptReading reading = kept_read(keeper->path, format);
    keeper->found = reading.state;
    tell_of_reading(keeper, &reading);
    if (reading.state == KEPT_RESTORED) {
        keeper_write(keeper, reading.content);
    }
    return reading.content;
}

void keeper_close(Keeper *keeper) {
    SDL_free(keeper->path);
    *keeper = (Keeper){0};
}

bool keeper_is_barred(const Keeper *keeper) {
    return keeper->found == KEPT_NEWER || keeper->found == KEPT_UNREADABLE;
}

/* An error ends the work, so it comes after any warning. */
static const char *last_words(const Problems *problems) {
    return problems->items[problems->count - 1].text;
}

static void note_failure(Keeper *keeper, const Problems *problems) {
    if (!keeper->failing) {
        char line[sizeof(Toast){0}.line];
        SDL_snprintf(line, sizeof line, "The game will keep trying (%s)", last_words(problems));
        tell(keeper, "not saved", line);
        problems_print(problems, keeper->path ? keeper->path : keeper->title, stderr);
    }
    keeper->unwritten = keeper->failing = true;
    keeper->waited = 0;
}

bool keeper_write(Keeper *keeper, const void *content) {
    if (keeper_is_barred(keeper)) {
        return false;
    }
    Problems problems = {0};
    if (!keeper->path) {
        problems_add(&problems, SEVERITY_ERROR, "there is no folder to save in");
    }
    bool written = keeper->path && kept_write(keeper->path, keeper->format, content, &problems);
    for (int32_t i = 0; i < problems.warnings; i++) {
        tell(keeper, "a file was damaged", problems.items[i].text);
    }
    if (!written) {
        note_failure(keeper, &problems);
        return false;
    }
    if (keeper->failing) {
        toasts_reassure(keeper->toasts, keeper->title, "Saved after all. Nothing was lost.");
    }
    keeper->unwritten = keeper->failing = false;
    keeper->waited = 0;
    return true;
}

void keeper_note_change(Keeper *keeper) {
    keeper->unwritten = !keeper_is_barred(keeper);
}

bool keeper_is_due(Keeper *keeper, int64_t now) {
    if (keeper->unwritten && keeper->last_asked) {
        keeper->waited += now - keeper->last_asked;
    }
    keeper->last_asked = now;
    int64_t patience = keeper->failing ? KEEPER_RETRY_SECONDS : KEEPER_IDLE_SECONDS;
    return keeper->waited >= patience * NANOSECONDS_PER_SECOND;
}

bool keeper_is_due_unless(Keeper *keeper, int64_t now, bool busy) {
    return keeper_is_due(keeper, now) && (keeper->failing || !busy);
}

bool keeper_erase(Keeper *keeper) {
    Problems problems = {0};
    if (keeper->path && !kept_erase(keeper->path, keeper->format, &problems)) {
        tell(keeper, "not erased", last_words(&problems));
        return false;
    }
    keeper->found = KEPT_ABSENT;
    keeper->unwritten = keeper->failing = false;
    keeper->waited = 0;
    return true;
}
