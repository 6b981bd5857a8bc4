/* Standard C cannot follow a link, keep permissions or wait for the disk. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "pecking/formats/file.h"
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The static functions here return NULL, or the cause of their failure. */
static const char too_large[] = "larger than the limit of 64 MiB";
_Static_assert(FILE_MAX_MIB == 64, "too_large names the limit");

/* Grows as it reads, because a pipe has no size to ask for. */
static const char *read_stream(FILE *in, char **bytes, size_t *size) {
    for (size_t room = FILE_MAX_BYTES / 1024; room <= FILE_MAX_BYTES; room *= 4) {
        /* One byte past the room shows that there is more; when there is not, it holds the NUL. */
        char *grown = realloc(*bytes, room + 1);
        if (!grown) {
            return strerror(ENOMEM);
        }
        *bytes = grown;
        *size += fread(grown + *size, 1, room + 1 - *size, in);
        if (*size <= room) {
            grown[*size] = '\0';
            return ferror(in) ? strerror(errno) : NULL;
        }
    }
    return too_large;
}

char *file_read(const char *path, size_t *size, Problems *problems) {
    *size = 0;
    char *bytes = NULL;
    FILE *in = fopen(path, "rb");
    const char *failure = in ? read_stream(in, &bytes, size) : strerror(errno);
    if (in) {
        fclose(in);
    }
    if (failure) {
        problems_add(problems, SEVERITY_ERROR, "cannot read: %s", failure);
        free(bytes);
        return NULL;
    }
    return bytes;
}

static const char *write_file(const char *path, FilePrinter *print, const void *content) {
    FILE *out = fopen(path, "wb");
    if (!out) {
        return strerror(errno);
    }
    print(out, content);
    const char *failure = ferror(out) ? strerror(errno) : NULL;
    if (!failure && ftell(out) > FILE_MAX_BYTES) {
        failure = too_large;
    }
    /* Or a power cut after the rename could leave an empty file. A pipe has no disk to wait for. */
    if (!failure && (fflush(out) != 0 || (fsync(fileno(out)) != 0 && errno != EINVAL))) {
        failure = strerror(errno);
    }
    if (fclose(out) != 0 && !failure) {
        failure = strerror(errno);
    }
    return failure;
}

/* A rename outlasts a power cut only once its folder is on the disk. The path is used up. The file
 * is in place whatever happens here, and some file systems cannot do it, so nothing is a failure.
 */
static void settle_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static const char *write_then_rename(const char *path, FilePrinter *print, const void *content) {
    static const char suffix[] = ".being-written";
    size_t size = strlen(path) + sizeof suffix;
    char *draft = malloc(size);
    if (!draft) {
        return strerror(ENOMEM);
    }
    snprintf(draft, size, "%s%s", path, suffix);
    const char *failure = write_file(draft, print, content);
    struct stat old;
    if (!failure && stat(path, &old) == 0) {
        chmod(draft, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    if (!failure && rename(draft, path) != 0) {
        failure = strerror(errno);
    }
    if (failure) {
        remove(draft);
    } else {
        settle_folder_of(draft);
    }
    free(draft);
    return failure;
}

bool file_replace(const char *path, FilePrinter *print, const void *content, Problems *problems) {
    /* A pipe, a device or a link to no file yet is written to: a rename would replace it. */
    struct stat old;
    bool special = stat(path, &old) == 0 ? !S_ISREG(old.st_mode) : lstat(path, &old) == 0;
    char *behind_links = special ? NULL : realpath(path, NULL);
    const char *failure = (special ? write_file : write_then_rename)(
        behind_links ? behind_links : path, print, content);
    free(behind_links);
    if (failure) {
        problems_add(problems, SEVERITY_ERROR, "cannot write: %s", failure);
    }
    return !failure;
}

int64_t file_size(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        return status.st_size;
    }
    return errno == ENOENT || errno == ENOTDIR ? FILE_ABSENT : FILE_OUT_OF_REACH;
}

bool file_make_folder(const char *path, Problems *problems) {
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
        problems_add(problems, SEVERITY_ERROR, "cannot make the folder: %s", strerror(errno));
        return false;
    }
    return true;
}
