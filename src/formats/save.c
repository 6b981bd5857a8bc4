#include "pecking/formats/save.h"
#include "formats/json/field.h"
#include <stdlib.h>
#include <string.h>

#define TOO_MANY_LEVELS "more levels than the limit of 4,096"
enum { MAX_LEVELS = 4096 };
_Static_assert(MAX_LEVELS == 4096, "as TOO_MANY_LEVELS says");

static const Choice medal_names[] = {
    {"hens", MEDAL_HENS}, {"owlets", MEDAL_OWLETS}, {"corn", MEDAL_CORN}, {"par", MEDAL_PAR}, {0}};

Save *save_create(void) {
    return calloc(1, sizeof(Save));
}

void save_destroy(Save *save) {
    if (!save) {
        return;
    }
    for (int32_t i = 0; i < save->level_count; i++) {
        free(save->levels[i].path);
    }
    free(save->levels);
    free(save->at);
    free(save);
}

SavedLevel *save_find(const Save *save, const char *path) {
    for (int32_t i = 0; i < save->level_count; i++) {
        if (strcmp(save->levels[i].path, path) == 0) {
            return &save->levels[i];
        }
    }
    return NULL;
}

static char *copy_text(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

SavedLevel *save_add(Save *save, const char *path) {
    size_t count = (size_t)save->level_count;
    SavedLevel *grown =
        count < MAX_LEVELS ? realloc(save->levels, (count + 1) * sizeof *grown) : NULL;
    if (!grown) {
        return NULL;
    }
    save->levels = grown;
    grown[count] = (SavedLevel){.path = copy_text(path)};
    return grown[count].path ? &grown[save->level_count++] : NULL;
}

bool save_stand_at(Save *save, const char *path) {
    char *copy = copy_text(path);
    if (copy) {
        free(save->at);
        save->at = copy;
    }
    return copy != NULL;
}

/* Reading */

static void read_count(const Field *object, const char *key, int32_t *count) {
    Field field = field_member(object, key);
    if (field.json) {
        field_int32(&field, 0, INT32_MAX, count);
    }
}

static void read_truth(const Field *object, const char *key, bool *truth) {
    Field field = field_member(object, key);
    if (field.json) {
        field_truth(&field, truth);
    }
}

static Medals read_medals(const Field *object, const char *key) {
    Field list = field_member(object, key);
    Medals medals = 0;
    if (list.json && field_is_list(&list)) {
        for (Field item = field_first(&list); item.json; field_advance(&item)) {
            int row = field_name(&item, NAMES(medal_names));
            medals |= row == NO_NAME ? 0 : 1U << medal_names[row].value;
        }
    }
    return medals;
}

static void read_level(const Field *entry, Save *save) {
    static const Key keys[] = {
        {"path", NULL, REQUIRED_KEY},
        {"hens", NULL, REQUIRED_KEY},
        {"owlets", NULL, REQUIRED_KEY},
        {"corn", NULL, REQUIRED_KEY},
        {"ticks", NULL, REQUIRED_KEY},
        {"medals", NULL, REQUIRED_KEY},
        {"assisted", NULL, OPTIONAL_KEY},
        {"assisted_medals", NULL, OPTIONAL_KEY},
        {0},
    };
    if (!field_read_keys(entry, keys, NULL)) {
        return;
    }
    Field path_field = field_member(entry, "path");
    const char *path = field_text(&path_field);
    if (!path) {
        return;
    }
    if (save_find(save, path)) {
        field_error(&path_field, "%s is listed twice", quoted(path, strlen(path)).text);
        return;
    }
    SavedLevel *level = save_add(save, path);
    if (!level) {
        field_error(entry, "out of memory");
        return;
    }
    read_count(entry, "hens", &level->hens);
    read_count(entry, "owlets", &level->owlets);
    read_count(entry, "corn", &level->corn);
    read_count(entry, "ticks", &level->ticks);
    read_truth(entry, "assisted", &level->assisted);
    level->medals = read_medals(entry, "medals");
    level->assisted_medals = read_medals(entry, "assisted_medals") & level->medals;
}

static void read_levels(const Field *list, void *save) {
    if (field_is_list(list)) {
        for (Field entry = field_first(list); entry.json; field_advance(&entry)) {
            read_level(&entry, save);
        }
    }
}

static void read_at(const Field *field, void *save) {
    ((Save *)save)->at = field_copy_text(field);
}

static void read_figures(const Field *file, void *target) {
    Save *save = target;
    read_count(file, "seconds_played", &save->seconds_played);
    read_truth(file, "opening_seen", &save->opening_seen);
    read_truth(file, "ending_seen", &save->ending_seen);
}

static void *parse_save(const char *text, size_t size, Problems *problems) {
    static const Key keys[] = {
        {"format", NULL, REQUIRED_KEY},
        {"seconds_played", NULL, OPTIONAL_KEY},
        {"opening_seen", NULL, OPTIONAL_KEY},
        {"ending_seen", NULL, OPTIONAL_KEY},
        {"at", read_at, OPTIONAL_KEY},
        {"levels", read_levels, REQUIRED_KEY},
        {0},
    };
    static const ListLimit limits[] = {{"levels", MAX_LEVELS, false, TOO_MANY_LEVELS}, {0}};
    static const Format format = {keys, limits, read_figures};
    Save *save = save_create();
    if (!json_read(text, size, &format, save, problems)) {
        save_destroy(save);
        return NULL;
    }
    return save;
}

/* Writing */

static void print_medals(FILE *out, const char *key, Medals medals) {
    const char *comma = "";
    fprintf(out, ", \"%s\": [", key);
    for (const Choice *medal = medal_names; medal->name; medal++) {
        if (medals >> medal->value & 1) {
            fprintf(out, "%s\"%s\"", comma, medal->name);
            comma = ", ";
        }
    }
    fputc(']', out);
}

static void print_level(FILE *out, const SavedLevel *level) {
    fputs("{\"path\": ", out);
    json_print_text(out, level->path);
    fprintf(out, ", \"hens\": %d, \"owlets\": %d, \"corn\": %d, \"ticks\": %d", level->hens,
            level->owlets, level->corn, level->ticks);
    print_medals(out, "medals", level->medals);
    fputs(level->assisted ? ", \"assisted\": true" : "", out);
    if (level->assisted_medals) {
        print_medals(out, "assisted_medals", level->assisted_medals);
    }
    fputc('}', out);
}

static void print_save(FILE *out, const void *content) {
    const Save *save = content;
    fprintf(out, "{\n  \"format\": 1,\n  \"seconds_played\": %d,\n", save->seconds_played);
    fprintf(out, "  \"opening_seen\": %s,\n", save->opening_seen ? "true" : "false");
    fprintf(out, "  \"ending_seen\": %s,\n", save->ending_seen ? "true" : "false");
    if (save->at) {
        fputs("  \"at\": ", out);
        json_print_text(out, save->at);
        fputs(",\n", out);
    }
    fputs("  \"levels\": [", out);
    for (int32_t i = 0; i < save->level_count; i++) {
        fputs(i ? ",\n    " : "\n    ", out);
        print_level(out, &save->levels[i]);
    }
    fputs("\n  ]\n}\n", out);
}

static void destroy_save(void *save) {
    save_destroy(save);
}

const KeptFormat save_format = {parse_save, destroy_save, print_save};
