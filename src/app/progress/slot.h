/* One save slot: its save and its ghosts, in memory and on the disk. */
#pragma once
#include "app/files/keeper.h"
#include "app/progress/ghosts.h"
#include "pecking/formats/save.h"

typedef struct {
    Keeper keeper;
    Save *save; /* NULL while the slot is empty */
    Ghosts ghosts;
    int64_t part_second; /* nanoseconds played that the save does not count yet */
} Slot;

/* Numbered from 1. */
void slot_open(Slot *slot, const char *folder, int number, Toasts *toasts);
/* Writes whatever is waiting. */
void slot_close(Slot *slot);

/* An empty slot reads as a save in which nothing has happened. */
const Save *slot_save(const Slot *slot);
/* Gives it a save, unless it has one. False when it is barred, or out of memory. */
bool slot_begin(Slot *slot);
void slot_add_time(Slot *slot, int64_t nanoseconds);
void slot_write(Slot *slot);
/* False when the player has been told why it cannot be. */
bool slot_erase(Slot *slot);
