/* The store that keeps achievements in a file beside the saves. */
#pragma once
#include "app/files/keeper.h"
#include "app/progress/store.h"
#include "pecking/formats/achievements_file.h"

typedef struct {
    Keeper keeper;
    AchievementsFile file;
    bool newly_earned; /* since the last try at writing */
} LocalStore;

/* The result lasts until it is closed. The folder is as for keeper_open. */
AchievementStore local_store_open(LocalStore *store, const char *folder, Toasts *toasts);
/* Writes whatever is waiting. */
void local_store_close(LocalStore *store);
/* Each frame. What has been earned is written at once; mere progress waits until not `busy`. */
void local_store_tend(LocalStore *store, int64_t now, bool busy);
