#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "support/scratch.h"
#include "support/check.h"
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

Scratch scratch_create(void) {
    Scratch folder = {"/tmp/pecking-test-XXXXXX"};
    assert_non_null(mkdtemp(folder.path));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_remove(const Scratch *folder) {
    enum { OPEN_FOLDERS = 8 };
    assert_int_equal(nftw(folder->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

Scratch scratch_file(const Scratch *folder, const char *name) {
    Scratch file;
    int length = snprintf(file.path, sizeof file.path, "%s/%s", folder->path, name);
    assert_in_range(length, 0, sizeof file.path - 1);
    return file;
}
