/* What standard C cannot ask about files. src/formats/system/ answers it once for POSIX and once
 * for Windows, and nothing else calls either. A path is UTF-8 on both, for fopen too.
 * A function that returns false has set errno. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* For a path in an array. FILENAME_MAX would not do: on Windows it counts letters, not bytes. */
enum { PATH_ROOM = 4096 };

/* What follows the last folder, within `path`. Windows also parts them with \ and after C: */
const char *path_name(const char *path);
/* Whether it would be wrong to put a folder in front of it. */
bool path_is_rooted(const char *path);

typedef enum {
    PATH_ABSENT,
    PATH_OUT_OF_REACH,
    PATH_FILE,
    PATH_FOLDER,
    PATH_DEVICE, /* or a pipe */
} PathKind;

/* Of whatever is behind any links. The numbers are 0 when nothing is found there. */
typedef struct {
    PathKind kind;
    int64_t size;
    uint64_t serial;  /* differs once another file is renamed over this one */
    uint64_t changed; /* differs after a write, even one within the same second */
} PathStatus;

PathStatus path_status(const char *path);
bool path_is_link(const char *path);

/* Another path to the same file, whose last part is no link, for the caller to free. NULL when
 * there is no such file. */
char *path_behind_links(const char *path);

/* Waits until what was written is on the disk. A pipe has no disk to wait for, and succeeds. */
bool system_settle(FILE *out);
/* Renames `draft` over `path` in one step that outlasts a power cut. An old file's permissions
 * stay, except on Windows, where a file has its folder's. */
bool system_put_in_place(const char *draft, const char *path);
/* Fails with EEXIST when the name is taken. */
bool system_make_folder(const char *path);

typedef void NameListener(void *context, const char *name);
/* Names everything in the folder, in no order, and may name "." and "..". */
bool system_list_folder(const char *path, NameListener *hear, void *context);

bool system_is_terminal(FILE *stream);
