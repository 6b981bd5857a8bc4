#include "app/progress/slot.h"
#include "app/shell/pacer.h"
#include <SDL.h>

void slot_open(Slot *slot, const char *folder, int number, Toasts *toasts) {
    char name[32];
    char title[24];
    SDL_snprintf(name, sizeof name, "slot-%d.json", number);
    SDL_snprintf(title, sizeof title, "Slot %d", number);
    *slot = (Slot){0};
    slot->save = keeper_open(&slot->keeper, folder, name, title, &save_format, toasts);
    ghosts_open(&slot->ghosts, folder, number);
}

void slot_close(Slot *slot) {
    if (slot->keeper.unwritten) {
        slot_write(slot);
    }
    ghosts_close(&slot->ghosts);
    save_destroy(slot->save);
    keeper_close(&slot->keeper);
    *slot = (Slot){0};
}

const Save *slot_save(const Slot *slot) {
    static const Save untouched = {0};
    return slot->save ? slot->save : &untouched;
}

bool slot_begin(Slot *slot) {
    if (!slot->save && !keeper_is_barred(&slot->keeper)) {
        slot->save = save_create();
    }
    return slot->save != NULL;
}

void slot_add_time(Slot *slot, int64_t nanoseconds) {
    if (!slot->save) {
        return;
    }
    slot->part_second += nanoseconds;
    int64_t seconds = slot->save->seconds_played + slot->part_second / NANOSECONDS_PER_SECOND;
    slot->part_second %= NANOSECONDS_PER_SECOND;
    if (seconds > slot->save->seconds_played) {
        slot->save->seconds_played = (int32_t)SDL_min(seconds, INT32_MAX);
        keeper_note_change(&slot->keeper);
    }
}

void slot_write(Slot *slot) {
    /* The save comes first, to have what room there is. A ghost is not worth a warning, and is
     * tried again with the next save. */
    if (slot->save && keeper_write(&slot->keeper, slot->save)) {
        Problems problems = {0};
        if (!ghosts_write(&slot->ghosts, &problems)) {
            problems_print(&problems, slot->ghosts.folder, stderr);
            keeper_note_change(&slot->keeper);
        }
    }
}

bool slot_erase(Slot *slot) {
    if (!keeper_erase(&slot->keeper)) {
        return false;
    }
    for (int32_t i = 0; i < slot_save(slot)->level_count; i++) {
        ghosts_erase(&slot->ghosts, slot->save->levels[i].path);
    }
    save_destroy(slot->save);
    slot->save = NULL;
    return true;
}
