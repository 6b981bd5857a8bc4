#include "pecking/formats/settings.h"
#include "pecking/sim/level.h"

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
