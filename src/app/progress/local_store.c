#include "app/progress/local_store.h"

static AchievementState recall(void *context, const char *id) {
    const AchievementEntry *entry = achievements_file_find(&((LocalStore *)context)->file, id);
    return entry ? (AchievementState){entry->progress, entry->earned} : (AchievementState){0};
}

static void record(void *context, const char *id, AchievementState state) {
    LocalStore *store = context;
    AchievementEntry *entry = achievements_file_find(&store->file, id);
    entry = entry ? entry : achievements_file_add(&store->file, id);
    if (entry) {
        entry->progress = state.progress;
        entry->earned = state.earned;
        store->newly_earned |= state.earned;
        keeper_note_change(&store->keeper);
    }
}

AchievementStore local_store_open(LocalStore *store, const char *folder, Toasts *toasts) {
    AchievementsFile *file = keeper_open(&store->keeper, folder, "achievements.json",
                                         "Achievements", &achievements_format, toasts);
    store->file = file ? *file : (AchievementsFile){0};
    store->newly_earned = false;
    achievements_format.destroy(file);
    return (AchievementStore){recall, record, store};
}

void local_store_close(LocalStore *store) {
    if (store->keeper.unwritten) {
        keeper_write(&store->keeper, &store->file);
    }
    keeper_close(&store->keeper);
}

void local_store_tend(LocalStore *store, int64_t now, bool busy) {
    if (keeper_is_due_unless(&store->keeper, now, busy) || store->newly_earned) {
        store->newly_earned = false;
        keeper_write(&store->keeper, &store->file);
    }
}
