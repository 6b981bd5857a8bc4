/* The best Stampede with assists and the best without, and the file that keeps them. */
#pragma once
#include "app/files/keeper.h"
#include "pecking/formats/stampede_file.h"
#include "pecking/tools/stampede.h"

typedef struct {
    Keeper keeper;
    StampedeFile file;
} Bests;

/* The folder ends in a slash, or is NULL. */
void bests_open(Bests *bests, const char *folder, Toasts *toasts);
void bests_close(Bests *bests);
/* Call each frame: tries again a save that failed. */
void bests_tend(Bests *bests, int64_t now);

/* Writes the run down at once, if it has scored more than the best of its kind. */
void bests_offer(Bests *bests, const Stampede *run, bool assisted);
