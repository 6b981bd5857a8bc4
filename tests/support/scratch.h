/* A folder for one test's files. */
#pragma once

typedef struct {
    char path[256];
} Scratch;

/* New and empty. */
Scratch scratch_create(void);
/* With all that is in it. */
void scratch_remove(const Scratch *folder);
/* The path of a file in it. */
Scratch scratch_file(const Scratch *folder, const char *name);
