#include "pecking/formats/settings.h"
#include "pecking/sim/level.h"
#include <stddef.h>

#define MEMBER(name) #name, offsetof(Settings, name)

static const OptionChoice details[] = {
    [DETAIL_AUTOMATIC] = {"automatic"}, [DETAIL_HIGH] = {"high"}, [DETAIL_LOW] = {"low"}, {NULL}};

const OptionKind option_kinds[OPTION_COUNT + 1] = {
    [OPTION_MASTER_VOLUME] = {MEMBER(master_volume), 0, 100, NULL},
    [OPTION_MUSIC_VOLUME] = {MEMBER(music_volume), 0, 100, NULL},
    [OPTION_EFFECTS_VOLUME] = {MEMBER(effects_volume), 0, 100, NULL},
    [OPTION_FULL_SCREEN] = {MEMBER(full_screen), 0, 1, NULL},
    [OPTION_VSYNC] = {MEMBER(vsync), 0, 1, NULL},
    [OPTION_DETAIL] = {MEMBER(detail), DETAIL_AUTOMATIC, DETAIL_LOW, details},
    [OPTION_GHOST] = {MEMBER(ghost), 0, 1, NULL},
    [OPTION_RUMBLE] = {MEMBER(rumble), 0, 1, NULL},
    [OPTION_DEAD_ZONE] = {MEMBER(dead_zone), LEAST_DEAD_ZONE, MOST_DEAD_ZONE, NULL},
    [OPTION_GAME_SPEED] = {MEMBER(game_speed), SLOWEST_SPEED, FULL_SPEED, NULL},
    [OPTION_SAFE_FOLLOWERS] = {MEMBER(safe_followers), 0, 1, NULL},
    [OPTION_NO_HAZARDS] = {MEMBER(no_hazards), 0, 1, NULL},
    [OPTION_TOGGLES] = {MEMBER(toggles), 0, 1, NULL},
    [OPTION_SHAKE] = {MEMBER(shake), 0, 1, NULL},
    [OPTION_FLASHES] = {MEMBER(flashes), 0, 1, NULL},
    [OPTION_HIGH_CONTRAST] = {MEMBER(high_contrast), 0, 1, NULL},
    [OPTION_LARGE_TEXT] = {MEMBER(large_text), 0, 1, NULL},
};

Settings settings_default(void) {
    return (Settings){.master_volume = 100,
                      .music_volume = 100,
                      .effects_volume = 100,
                      .vsync = true,
                      .ghost = true,
                      .rumble = true,
                      .dead_zone = USUAL_DEAD_ZONE,
                      .game_speed = FULL_SPEED,
                      .shake = true,
                      .flashes = true,
                      .bindings = default_bindings};
}

uint32_t settings_assists(const Settings *settings) {
    return (settings->safe_followers ? ASSIST_SAFE_FOLLOWERS : 0U) |
           (settings->no_hazards ? ASSIST_NO_HAZARDS : 0U);
}

int32_t settings_get(const Settings *settings, Option option) {
    const void *member = (const char *)settings + option_kinds[option].offset;
    return option_is_switch(option) ? *(const bool *)member : *(const int32_t *)member;
}

void settings_set(Settings *settings, Option option, int32_t value) {
    const OptionKind *kind = &option_kinds[option];
    void *member = (char *)settings + kind->offset;
    value = value < kind->least ? kind->least : value > kind->most ? kind->most : value;
    if (option_is_switch(option)) {
        *(bool *)member = value;
    } else {
        *(int32_t *)member = value;
    }
}
