#include "pecking/formats/achievements_file.h"
#include "formats/json/field.h"
#include <stdlib.h>
#include <string.h>

#define TOO_MANY "more achievements than the limit of 256"
_Static_assert(MAX_ACHIEVEMENT_ENTRIES == 256, "as TOO_MANY says");

AchievementEntry *achievements_file_find(AchievementsFile *file, const char *id) {
    for (int32_t i = 0; i < file->count; i++) {
        if (strcmp(file->entries[i].id, id) == 0) {
            return &file->entries[i];
        }
    }
    return NULL;
}

AchievementEntry *achievements_file_add(AchievementsFile *file, const char *id) {
    if (file->count == MAX_ACHIEVEMENT_ENTRIES || strlen(id) >= ACHIEVEMENT_ID_SIZE) {
        return NULL;
    }
    AchievementEntry *entry = &file->entries[file->count++];
    *entry = (AchievementEntry){0};
    memcpy(entry->id, id, strlen(id) + 1);
    return entry;
}

static void read_progress(const Field *field, void *entry) {
    field_int32(field, 0, INT32_MAX, &((AchievementEntry *)entry)->progress);
}

static void read_earned(const Field *field, void *entry) {
    field_truth(field, &((AchievementEntry *)entry)->earned);
}

static void read_entry(const Field *item, AchievementsFile *file) {
    static const Key keys[] = {{"id", NULL, REQUIRED_KEY},
                               {"progress", read_progress, REQUIRED_KEY},
                               {"earned", read_earned, REQUIRED_KEY},
                               {0}};
    AchievementEntry read = {0};
    if (!field_read_keys(item, keys, &read)) {
        return;
    }
    Field id_field = field_member(item, "id");
    const char *id = field_text(&id_field);
    if (id && achievements_file_find(file, id)) {
        field_error(&id_field, "%s is listed twice", quoted(id, strlen(id)).text);
        return;
    }
    AchievementEntry *entry = id ? achievements_file_add(file, id) : NULL;
    if (entry) {
        entry->progress = read.progress;
        entry->earned = read.earned;
    } else if (id) {
        field_error(&id_field, "longer than the limit of %d bytes", ACHIEVEMENT_ID_SIZE - 1);
    }
}

static void read_entries(const Field *list, void *file) {
    if (field_is_list(list)) {
        for (Field item = field_first(list); item.json; field_advance(&item)) {
            read_entry(&item, file);
        }
    }
}

static void *parse_achievements(const char *text, size_t size, Problems *problems) {
    static const Key keys[] = {
        {"format", NULL, REQUIRED_KEY}, {"achievements", read_entries, REQUIRED_KEY}, {0}};
    static const ListLimit limits[] = {{"achievements", MAX_ACHIEVEMENT_ENTRIES, false, TOO_MANY},
                                       {0}};
    static const Format format = {keys, limits, NULL};
    AchievementsFile *file = calloc(1, sizeof *file);
    if (!json_read(text, size, &format, file, problems)) {
        free(file);
        return NULL;
    }
    return file;
}

static void print_achievements(FILE *out, const void *content) {
    const AchievementsFile *file = content;
    fputs("{\n  \"format\": 1,\n  \"achievements\": [", out);
    for (int32_t i = 0; i < file->count; i++) {
        const AchievementEntry *entry = &file->entries[i];
        fputs(i ? ",\n    {\"id\": " : "\n    {\"id\": ", out);
        json_print_text(out, entry->id);
        fprintf(out, ", \"progress\": %d, \"earned\": %s}", entry->progress,
                entry->earned ? "true" : "false");
    }
    fputs("\n  ]\n}\n", out);
}

const KeptFormat achievements_format = {parse_achievements, free, print_achievements};
