#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "pecking/formats/system.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_rooted(const char *path) {
    return path[0] == '/';
}

PathStatus path_status(const char *path) {
    struct stat found;
    if (stat(path, &found) != 0) {
        bool absent = errno == ENOENT || errno == ENOTDIR;
        return (PathStatus){.kind = absent ? PATH_ABSENT : PATH_OUT_OF_REACH};
    }
    PathKind other = S_ISDIR(found.st_mode) ? PATH_FOLDER : PATH_DEVICE;
    /* Unlike the time of modification, no program can set this one back. */
    struct timespec changed = found.st_ctim;
    return (PathStatus){
        .kind = S_ISREG(found.st_mode) ? PATH_FILE : other,
        .size = found.st_size,
        .serial = found.st_ino,
        .changed = (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec,
    };
}

bool path_is_link(const char *path) {
    struct stat found;
    return lstat(path, &found) == 0 && S_ISLNK(found.st_mode);
}

char *path_behind_links(const char *path) {
    return realpath(path, NULL);
}

bool system_settle(FILE *out) {
    return fflush(out) == 0 && (fsync(fileno(out)) == 0 || errno == EINVAL);
}

/* A rename outlasts a power cut only once its folder is on the disk. The file is in place whatever
 * happens here, and some file systems cannot do it, so nothing is a failure. */
static void settle_folder_of(const char *path) {
    char name[PATH_ROOM];
    snprintf(name, sizeof name, "%.*s.", (int)(path_name(path) - path), path);
    int folder = open(name, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool system_put_in_place(const char *draft, const char *path) {
    struct stat old;
    if (stat(path, &old) == 0) {
        chmod(draft, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    if (rename(draft, path) != 0) {
        return false;
    }
    settle_folder_of(path);
    return true;
}

bool system_make_folder(const char *path) {
    return mkdir(path, S_IRWXU) == 0;
}

bool system_list_folder(const char *path, NameListener *hear, void *context) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        hear(context, entry->d_name);
    }
    closedir(folder);
    return true;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
#endif
