/* Puts the player's settings to work. */
#include "app/game.h"

void game_read_settings(Game *game) {
    Settings *kept = keeper_open(&game->settings_keeper, game->preference_folder, "settings.json",
                                 "Settings", &settings_format, &game->toasts);
    game->settings = kept ? *kept : settings_default();
    game->controller.devices.settings = &game->settings;
    settings_format.destroy(kept);
}

void game_apply_settings(Game *game) {
    const Settings *settings = &game->settings;
    if (!game->in_page) {
        window_set_full_screen(&game->window, settings->full_screen);
        window_set_vsync(&game->window, settings->vsync);
    }
    audio_set_volumes(game->audio, (Volumes){settings->master_volume, settings->music_volume,
                                             settings->effects_volume});
    canvas_set_low_detail(game->painter.canvas, settings->detail == DETAIL_AUTOMATIC
                                                    ? !canvas_has_gpu(game->painter.canvas)
                                                    : settings->detail == DETAIL_LOW);
    canvas_set_comforts(game->painter.canvas, (Comforts){.no_shake = !settings->shake,
                                                         .no_flashes = !settings->flashes,
                                                         .high_contrast = settings->high_contrast,
                                                         .large_text = settings->large_text});
}

void game_settings_changed(Game *game) {
    game_apply_settings(game);
    keeper_write(&game->settings_keeper, &game->settings);
}

void game_tend_settings(Game *game) {
    if (keeper_is_due(&game->settings_keeper, game->pacer.last_frame)) {
        keeper_write(&game->settings_keeper, &game->settings);
    }
}

void game_close_settings(Game *game) {
    if (game->settings_keeper.unwritten) {
        keeper_write(&game->settings_keeper, &game->settings);
    }
    keeper_close(&game->settings_keeper);
}

SignKeys game_sign_keys(const Game *game) {
    return (SignKeys){.left = game_key_cap(game, BUTTON_LEFT),
                      .right = game_key_cap(game, BUTTON_RIGHT),
                      .down = game_key_cap(game, BUTTON_DOWN),
                      .jump = game_key_cap(game, BUTTON_JUMP),
                      .peck = game_key_cap(game, BUTTON_PECK),
                      .drop = game_key_cap(game, BUTTON_DROP),
                      .switch_flock = game_key_cap(game, BUTTON_SWITCH),
                      .rewind = game_key_cap(game, CONTROL_REWIND),
                      .retry = game_key_cap(game, BUTTON_RETRY),
                      .tower = game_key_cap(game, BUTTON_TOWER),
                      .bridge = game_key_cap(game, BUTTON_BRIDGE),
                      .ball = game_key_cap(game, BUTTON_BALL),
                      .kite = game_key_cap(game, BUTTON_KITE),
                      .giant = game_key_cap(game, BUTTON_GIANT)};
}
