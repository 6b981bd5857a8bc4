/* Achievements format 1, as docs/saves.md describes it. */
#pragma once
#include "pecking/formats/kept_file.h"

enum { ACHIEVEMENT_ID_SIZE = 48, MAX_ACHIEVEMENT_ENTRIES = 256 };

typedef struct {
    char id[ACHIEVEMENT_ID_SIZE];
    int32_t progress;
    bool earned;
} AchievementEntry;

/* Empty when zeroed. It knows nothing of what the ids mean, and so keeps those of other versions.
 */
typedef struct {
    AchievementEntry entries[MAX_ACHIEVEMENT_ENTRIES];
    int32_t count;
} AchievementsFile;

/* Its content is an AchievementsFile. */
extern const KeptFormat achievements_format;

/* NULL when there is none. */
AchievementEntry *achievements_file_find(AchievementsFile *file, const char *id);
/* NULL when the file is full or the id too long. */
AchievementEntry *achievements_file_add(AchievementsFile *file, const char *id);
