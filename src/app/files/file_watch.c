#include "app/files/file_watch.h"
#include "pecking/formats/system.h"
#include <SDL.h>

struct WatchedFile {
    WatchedFile *next;
    PathStatus stamp;
    char path[];
};

/* All 0 for what is not a plain file. */
static PathStatus stamp_of(const char *path) {
    PathStatus status = path_status(path);
    return status.kind == PATH_FILE ? status : (PathStatus){0};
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
        PathStatus now = stamp_of(file->path);
        changed |= now.size != file->stamp.size || now.serial != file->stamp.serial ||
                   now.changed != file->stamp.changed;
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
