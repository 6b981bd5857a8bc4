#include "tools/stampede/backdrop.h"
#include "tools/stampede/land.h"
#include <stdio.h>
#include <string.h>

enum { STAGES_A_THEME = 3, CYCLE = STAGES_A_THEME * THEME_COUNT, NAMES = 5 };

/* Night and fog come while the flock is small enough to be seen in them. */
static const Theme themes[THEME_COUNT] = {THEME_FARM, THEME_FOREST, THEME_ORCHARD, THEME_FACTORY};

/* A stage has one of its two. The Kite's first, the sixth, is calm. */
static const Weather weathers[CYCLE][2] = {
    {WEATHER_CLEAR, WEATHER_CLEAR}, {WEATHER_CLEAR, WEATHER_WIND},  {WEATHER_RAIN, WEATHER_FOG},
    {WEATHER_CLEAR, WEATHER_CLEAR}, {WEATHER_WIND, WEATHER_RAIN},   {WEATHER_CLEAR, WEATHER_CLEAR},
    {WEATHER_CLEAR, WEATHER_CLEAR}, {WEATHER_WIND, WEATHER_WIND},   {WEATHER_RAIN, WEATHER_CLEAR},
    {WEATHER_CLEAR, WEATHER_WIND},  {WEATHER_STORM, WEATHER_STORM}, {WEATHER_RAIN, WEATHER_CLEAR},
};

static const char *const first_names[THEME_COUNT][NAMES] = {
    [THEME_FARM] = {"Buttercup", "Haystack", "Clover", "Barley", "Scarecrow"},
    [THEME_ORCHARD] = {"Pippin", "Windfall", "Russet", "Cider", "Damson"},
    [THEME_FOREST] = {"Toadstool", "Moonlit", "Bramble", "Badger", "Whisper"},
    [THEME_FACTORY] = {"Rivet", "Boiler", "Sprocket", "Cinder", "Piston"},
};

static const char *const last_names[THEME_COUNT][NAMES] = {
    [THEME_FARM] = {"Meadow", "Pasture", "Downs", "Acres", "Lane"},
    [THEME_ORCHARD] = {"Vale", "Grove", "Slopes", "Terraces", "Rise"},
    [THEME_FOREST] = {"Hollow", "Glade", "Thicket", "Dell", "Wood"},
    [THEME_FACTORY] = {"Yard", "Works", "Sidings", "Wharf", "Row"},
};

Backdrop backdrop_for(uint32_t seed, int32_t stage, bool is_last) {
    if (is_last) {
        return (Backdrop){THEME_FARM, WEATHER_CLEAR, 0, "The Home", "Stretch"};
    }
    int32_t place = (stage - 1) % CYCLE;
    uint64_t luck = seed;
    int32_t first = (luck_between(&luck, 0, NAMES - 1) + stage) % NAMES;
    int32_t last = (luck_between(&luck, 0, NAMES - 1) + 2 * stage) % NAMES;
    int32_t tosses = luck_between(&luck, 0, (1 << 2 * CYCLE) - 1) >> 2 * place;
    Theme theme = themes[place / STAGES_A_THEME];
    Weather weather = weathers[place][tosses & 1];
    /* A storm is always at the flock's back: no jump is sure against its gusts. */
    int32_t wind = weather == WEATHER_STORM || tosses & 2 ? FACTOR_ONE / 2 : -FACTOR_ONE / 2;
    return (Backdrop){theme, weather, wind, first_names[theme][first], last_names[theme][last]};
}

static char *joined(const char *first, const char *second) {
    size_t size = strlen(first) + strlen(second) + 2;
    char *text = malloc(size);
    if (text) {
        snprintf(text, size, "%s %s", first, second);
    }
    return text;
}

char *backdrop_name(const Backdrop *backdrop) {
    return joined(backdrop->first_name, backdrop->last_name);
}

char *sign_for(Form form) {
    static const char *const words[FORM_COUNT][2] = {
        [FORM_LINE] = {"Wake every heap.", "The high ones are the richest!"},
        [FORM_TOWER] = {"{tower}", "Tower, then {jump}"},
        [FORM_BRIDGE] = {"{bridge}", "Bridge"},
        [FORM_BALL] = {"{ball}", "Ball, and again to let go"},
        [FORM_KITE] = {"{kite}", "Kite: linger over the fan"},
        [FORM_GIANT] = {"{giant}", "Giant, and again to let go"},
    };
    return joined(words[form][0], words[form][1]);
}
