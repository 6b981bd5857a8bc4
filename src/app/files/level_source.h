/* The file that a level came from, read again whenever a designer has finished saving it. */
#pragma once
#include "app/files/file_watch.h"
#include "pecking/formats/level_file.h"

/* Zeroed, it stands for a level that has no file, and never has news. */
typedef struct {
    char *path;
    FileWatch watch; /* with the tilesets, templates and separate levels of a map */
    bool is_stale;
    int64_t changed_at, next_look; /* in nanoseconds */
    int64_t patience;              /* how long the files must rest before they are read */
    bool is_broken;                /* the last save has errors */
    /* The first error of the last save, or else its first warning, or "". */
    char remark[sizeof(Problem) + 128];
} LevelSource;

/* As load_level. Close it even after NULL. */
Level *level_source_open(LevelSource *source, const char *path);
void level_source_close(LevelSource *source);

/* Call often. True once for each finished save, whose problems it prints. Then `level` is the new
 * level, for the caller to destroy, or NULL for a broken one. */
bool level_source_poll(LevelSource *source, int64_t now, Level **level);
/* The same without waiting, for saves that were made while nobody polled. */
bool level_source_catch_up(LevelSource *source, int64_t now, Level **level);
