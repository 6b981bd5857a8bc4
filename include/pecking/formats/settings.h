/* The player's settings: what she has bound, how the game looks and sounds, and her assists. */
#pragma once
#include "pecking/formats/bindings.h"
#include "pecking/formats/kept_file.h"

enum { SLOWEST_SPEED = 50, FULL_SPEED = 100 };
enum { LEAST_DEAD_ZONE = 5, USUAL_DEAD_ZONE = 25, MOST_DEAD_ZONE = 65 };

/* Automatic detail is low when no GPU is behind the renderer. */
enum { DETAIL_AUTOMATIC, DETAIL_HIGH, DETAIL_LOW };

/* Plain data. Every number but the detail is a percentage. */
typedef struct {
    int32_t master_volume, music_volume, effects_volume;
    bool full_screen, vsync;
    int32_t detail;
    bool ghost; /* of her best run */
    bool rumble;
    int32_t dead_zone; /* of a stick's travel */

    int32_t game_speed;
    bool safe_followers, no_hazards;
    bool toggles; /* one press starts what is otherwise held, and the next ends it */
    bool shake, flashes, high_contrast, large_text;

    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Those that the rules know, for Level.assists. */
uint32_t settings_assists(const Settings *settings);

/* Settings format 1, as docs/settings.md describes it. Its content is Settings. */
extern const KeptFormat settings_format;

/* Every setting but the bindings, so that the file and the screen can go through them. */
typedef enum {
    OPTION_MASTER_VOLUME,
    OPTION_MUSIC_VOLUME,
    OPTION_EFFECTS_VOLUME,
    OPTION_FULL_SCREEN,
    OPTION_VSYNC,
    OPTION_DETAIL,
    OPTION_GHOST,
    OPTION_RUMBLE,
    OPTION_DEAD_ZONE,
    OPTION_GAME_SPEED,
    OPTION_SAFE_FOLLOWERS,
    OPTION_NO_HAZARDS,
    OPTION_TOGGLES,
    OPTION_SHAKE,
    OPTION_FLASHES,
    OPTION_HIGH_CONTRAST,
    OPTION_LARGE_TEXT,
    OPTION_COUNT,
} Option;

typedef struct {
    const char *name;
} OptionChoice;

typedef struct {
    const char *name; /* in the file */
    size_t offset;    /* in Settings */
    int32_t least, most;
    const OptionChoice *choices; /* by value and ending with a NULL name; NULL if it has none */
} OptionKind;

/* By Option, and ending with a NULL name. */
extern const OptionKind option_kinds[OPTION_COUNT + 1];

/* It is off or on, as 0 or 1. */
static inline bool option_is_switch(Option option) {
    return option_kinds[option].most == 1;
}

int32_t settings_get(const Settings *settings, Option option);
/* A value past the option's range counts as the nearer end. */
void settings_set(Settings *settings, Option option, int32_t value);
