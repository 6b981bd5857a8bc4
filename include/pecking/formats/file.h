/* Whole files in and out. */
#pragma once
#include "pecking/formats/problems.h"
#include <stdbool.h>

enum { FILE_MAX_MIB = 64, FILE_MAX_BYTES = FILE_MAX_MIB * 1024 * 1024 };

/* The bytes and a NUL after them, for the caller to free. NULL, with an error, when the file
 * cannot be read or is past the limit. */
char *file_read(const char *path, size_t *size, Problems *problems);

typedef void FilePrinter(FILE *out, const void *content);

/* Makes the file hold what `print` writes. On failure, which includes a result too large for
 * file_read, there is an error and any old file is as it was. A link is followed, and an old
 * file's permissions stay. */
bool file_replace(const char *path, FilePrinter *print, const void *content, Problems *problems);

enum { FILE_ABSENT = -1, FILE_OUT_OF_REACH = -2 };
/* In bytes, or one of those. */
int64_t file_size(const char *path);

/* True also when it is there already. Its parent must be. */
bool file_make_folder(const char *path, Problems *problems);
