/* For times finer than a second: two saves can fall within one. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include "app/file_watch.h"
#include <SDL.h>
#include <sys/stat.h>

/* All 0 for what is not a plain file. */
typedef struct {
    int64_t size, serial, seconds, nanoseconds;
} Stamp;

struct WatchedFile {
    WatchedFile *next;
    Stamp stamp;
    char path[];
};

static Stamp stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return (Stamp){0};
    }
    /* Unlike the time of modification, no program can set this one back. */
    return (Stamp){status.st_size, (int64_t)status.st_ino, status.st_ctim.tv_sec,
                   status.st_ctim.tv_nsec};
}

void file_watch_add(FileWatch *watch, const char *path) {
    size_t size = SDL_strlen(path) + 1;
    WatchedFile *file = SDL_malloc(sizeof *file + size);
    if (file) {
        file->next = watch->files;
        file->stamp = stamp_of(path);
        SDL_memcpy(file->path, path, size);
        watch->files = file;
    }
}

void file_watch_clear(FileWatch *watch) {
    while (watch->files) {
        WatchedFile *file = watch->files;
        watch->files = file->next;
        SDL_free(file);
    }
}

bool file_watch_changed(FileWatch *watch) {
    bool changed = false;
    for (WatchedFile *file = watch->files; file; file = file->next) {
        Stamp now = stamp_of(file->path);
        changed |= SDL_memcmp(&now, &file->stamp, sizeof now) != 0;
        file->stamp = now;
    }
    return changed;
}

bool file_watch_has_gap(const FileWatch *watch) {
    for (const WatchedFile *file = watch->files; file; file = file->next) {
        if (file->stamp.size == 0) {
            return true;
        }
    }
    return false;
}
