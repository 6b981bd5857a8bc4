/* Notices when any of a few files is written, replaced or removed. It asks by name each time, so
 * it follows an editor that saves by renaming a new file over the old. */
#pragma once
#include <stdbool.h>

typedef struct WatchedFile WatchedFile;

/* Starts as {0}. */
typedef struct {
    WatchedFile *files;
} FileWatch;

/* Call before reading the file, so that a write during the read counts as a change. */
void file_watch_add(FileWatch *watch, const char *path);
void file_watch_clear(FileWatch *watch);

/* Whether any has changed since it was added, or since the last call. A pipe never does. */
bool file_watch_changed(FileWatch *watch);
/* Whether one was missing or empty at the last look, as it is in the middle of a save. */
bool file_watch_has_gap(const FileWatch *watch);
