#include "pecking/formats/file.h"
#include "pecking/formats/system.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

/* Windows would refuse a folder too, but in the words "Permission denied". */
static FILE *open_file(const char *path, const char *mode) {
    if (path_status(path).kind == PATH_FOLDER) {
        errno = EISDIR;
        return NULL;
    }
    return fopen(path, mode);
}

char *file_read(const char *path, size_t *size, Problems *problems) {
    *size = 0;
    char *bytes = NULL;
    FILE *in = open_file(path, "rb");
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
    FILE *out = open_file(path, "wb");
    if (!out) {
        return strerror(errno);
    }
    print(out, content);
    const char *failure = ferror(out) ? strerror(errno) : NULL;
    if (!failure && ftell(out) > FILE_MAX_BYTES) {
        failure = too_large;
    }
    /* Or a power cut after the rename could leave an empty file. */
    if (!failure && !system_settle(out)) {
        failure = strerror(errno);
    }
    if (fclose(out) != 0 && !failure) {
        failure = strerror(errno);
    }
    return failure;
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
    if (!failure && !system_put_in_place(draft, path)) {
        failure = strerror(errno);
    }
    if (failure) {
        remove(draft);
    }
    free(draft);
    return failure;
}

bool file_replace(const char *path, FilePrinter *print, const void *content, Problems *problems) {
    /* A pipe, a device or a link to no file yet is written to: a rename would replace it. */
    PathKind kind = path_status(path).kind;
    bool is_link = path_is_link(path);
    bool special = kind == PATH_DEVICE || kind == PATH_FOLDER || (is_link && kind != PATH_FILE);
    char *behind_links = is_link && !special ? path_behind_links(path) : NULL;
    const char *failure = (special ? write_file : write_then_rename)(
        behind_links ? behind_links : path, print, content);
    free(behind_links);
    if (failure) {
        problems_add(problems, SEVERITY_ERROR, "cannot write: %s", failure);
    }
    return !failure;
}

int64_t file_size(const char *path) {
    PathStatus status = path_status(path);
    if (status.kind == PATH_OUT_OF_REACH) {
        return FILE_OUT_OF_REACH;
    }
    return status.kind == PATH_ABSENT ? FILE_ABSENT : status.size;
}

bool file_make_folder(const char *path, Problems *problems) {
    if (!system_make_folder(path) && errno != EEXIST) {
        problems_add(problems, SEVERITY_ERROR, "cannot make the folder: %s", strerror(errno));
        return false;
    }
    return true;
}
