/* The player's settings: what she has bound, how the game looks and sounds, and her assists. */
#pragma once
#include "pecking/formats/bindings.h"
#include "pecking/formats/problems.h"

enum { SLOWEST_SPEED = 50, FULL_SPEED = 100 };
enum { LEAST_DEAD_ZONE = 5, USUAL_DEAD_ZONE = 25, MOST_DEAD_ZONE = 65 };

/* Plain data. Every number is a percentage. */
typedef struct {
    int32_t master_volume, music_volume, effects_volume;
    bool full_screen, vsync;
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
