/* One slot's best runs. Each is a replay file of its own, written only when it is beaten, so the
 * save stays small and a bad ghost costs nothing else. */
#pragma once
#include "pecking/formats/replay.h"

typedef struct WaitingGhost WaitingGhost;

typedef struct {
    char *folder;          /* NULL when there is none */
    WaitingGhost *waiting; /* those not yet written, newest first */
} Ghosts;

void ghosts_open(Ghosts *ghosts, const char *preference_folder, int slot_number);
void ghosts_close(Ghosts *ghosts);

/* Copies the run, to wait for ghosts_write. False when out of memory. */
bool ghosts_keep(Ghosts *ghosts, const char *level_path, const Replay *run);
/* Those that cannot be written go on waiting, with an error. */
bool ghosts_write(Ghosts *ghosts, Problems *problems);
/* For replay_destroy. NULL unless there is one that was recorded on this level and these rules. */
Replay *ghosts_load(const Ghosts *ghosts, const char *level_path, const Level *level);
void ghosts_erase(Ghosts *ghosts, const char *level_path);
