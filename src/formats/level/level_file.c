#include "pecking/formats/level_file.h"
#include "formats/level/parts.h"
#include "pecking/formats/file.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"
#include <stdlib.h>

static void read_name(const Field *field, void *level) {
    ((Level *)level)->name = field_copy_text(field);
}

static void read_theme(const Field *field, void *level) {
    static const Choice themes[] = {{"farm", THEME_FARM}, {0}};
    static const char *const not_yet[] = {"orchard", "forest", "factory", NULL};
    int row = field_name(field, NAMES(themes), not_yet);
    if (row != NO_NAME) {
        ((Level *)level)->theme = (Theme)themes[row].value;
    }
}

static void read_weather(const Field *field, void *level) {
    static const Choice weathers[] = {{"clear", WEATHER_CLEAR}, {"wind", WEATHER_WIND},
                                      {"rain", WEATHER_RAIN},   {"fog", WEATHER_FOG},
                                      {"storm", WEATHER_STORM}, {0}};
    int row = field_name(field, NAMES(weathers), NULL);
    if (row != NO_NAME) {
        ((Level *)level)->weather = (Weather)weathers[row].value;
    }
}

static void read_wind(const Field *field, void *level) {
    field_scaled(field, FACTOR_ONE, -LEVEL_MAX_WIND, LEVEL_MAX_WIND, &((Level *)level)->wind);
}

/* There is only one mode so far, so there is nothing to store. */
static void read_mode(const Field *field, void *level) {
    static const Choice modes[] = {{.name = "rescue"}, {0}};
    static const char *const not_yet[] = {"brawl", NULL};
    (void)level;
    field_name(field, NAMES(modes), not_yet);
}

static void read_seconds(const Field *field, void *level) {
    (void)level;
    field_warning(field, "only a brawl has seconds; did you mean \"par\"?");
}

static void read_goal_hens(const Field *field, void *level) {
    field_int32(field, 1, LEVEL_MAX_HENS, &((Level *)level)->goal_hens);
}

static void read_goal(const Field *field, void *level) {
    static const Key keys[] = {{"hens", read_goal_hens, OPTIONAL_KEY}, {0}};
    if (cJSON_IsObject(field->json)) {
        field_read_keys(field, keys, level);
    } else {
        field_mismatch(field, "an object such as {\"hens\": 4}");
    }
}

static void read_forms(const Field *list, void *target) {
    Choice forms[FORM_COUNT + 1] = {{0}};
    for (int form = 0; form < FORM_COUNT; form++) {
        forms[form] = (Choice){form_name((Form)form), 1 << form};
    }
    Level *level = target;
    if (!field_is_list(list)) {
        return;
    }
    level->forms = 1 << FORM_LINE;
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        int row = field_name(&item, NAMES(forms), NULL);
        if (row != NO_NAME) {
            level->forms |= (uint32_t)forms[row].value;
        }
    }
}

static void read_par(const Field *field, void *level) {
    field_scaled(field, TICKS_PER_SECOND, 0, REPLAY_MAX_TICKS, &((Level *)level)->par_ticks);
}

static void read_leash(const Field *field, void *level) {
    field_scaled(field, FACTOR_ONE, 0, LEVEL_MAX_LEASH, &((Level *)level)->leash);
}

static const Key level_keys[] = {
    {"format", NULL, OPTIONAL_KEY},
    {"name", read_name, OPTIONAL_KEY},
    {"theme", read_theme, OPTIONAL_KEY},
    {"weather", read_weather, OPTIONAL_KEY},
    {"wind", read_wind, OPTIONAL_KEY},
    {"mode", read_mode, OPTIONAL_KEY},
    {"seconds", read_seconds, OPTIONAL_KEY},
    {"goal", read_goal, OPTIONAL_KEY},
    {"forms", read_forms, OPTIONAL_KEY},
    {"par", read_par, OPTIONAL_KEY},
    {"leash", read_leash, OPTIONAL_KEY},
    {"tiles", read_tiles, REQUIRED_KEY},
    {"entities", read_entities, REQUIRED_KEY},
    {0},
};

static const ListLimit level_limits[] = {
    {.name = "tiles", .most = LEVEL_MAX_HEIGHT, .refusal = TOO_MANY_ROWS},
    {.name = "entities", .most = LEVEL_MAX_ENTITIES, .refusal = TOO_MANY_ENTITIES},
    {0},
};

Level *level_parse(const char *text, size_t size, Problems *problems) {
    static const Format format = {level_keys, level_limits, review_design};
    Level *level = level_create(0, 0, 0);
    if (!json_read(text, size, &format, level, problems)) {
        level_destroy(level);
        return NULL;
    }
    return level;
}

Level *level_read(const char *path, Problems *problems) {
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Level *level = text ? level_parse(text, size, problems) : NULL;
    free(text);
    return level;
}
