/* The play screen's picture: the scene, the ghost, and the HUD with the player's own keys. */
#include "app/screens/play.h"

static HudCues cues_for(const Play *play) {
    const Game *game = play->screen.game;
    bool has_own_figures = play_mode(play)->draw_figures != NULL;
    HudCues cues = {.tower = game_key_cap(game, BUTTON_TOWER),
                    .bridge = game_key_cap(game, BUTTON_BRIDGE),
                    .ball = game_key_cap(game, BUTTON_BALL),
                    .kite = game_key_cap(game, BUTTON_KITE),
                    .giant = game_key_cap(game, BUTTON_GIANT),
                    .peck = game_key_cap(game, BUTTON_PECK),
                    .switch_flock = game_key_cap(game, BUTTON_SWITCH),
                    .rewind = game_key_cap(game, CONTROL_REWIND),
                    .retry = game_key_cap(game, BUTTON_RETRY),
                    .pause = game_key_cap(game, CONTROL_PAUSE),
                    .retry_progress =
                        play_is_over(play) ? 0 : hive_controller_retry_progress(&game->controller),
                    .hides_name = play->notice.outcome != RELOAD_NONE || has_own_figures,
                    .hides_figures = has_own_figures,
                    .hides_checkpoints = has_own_figures,
                    .replaying = hive_controller_is_replaying(&game->controller),
                    .countdown_ticks = play->countdown_ticks};
    const Party *party = game->controller.party;
    for (int32_t player = 0; party && player < party->count; player++) {
        cues.players[player] =
            (PlayerKeys){hive_controller_key_cap(&game->controller, player, BUTTON_TOWER),
                         hive_controller_key_cap(&game->controller, player, BUTTON_PECK)};
    }
    return cues;
}

static void draw_ghost(const Play *play, float blend) {
    apparition_draw(&play->screen.game->painter, ghost_apparition(play->ghost, blend),
                    play->take.world, scene_viewpoint(play->scene, blend));
}

void play_draw(Screen *screen, float blend) {
    Play *play = (Play *)screen;
    bool frozen = screen->covered && !play_is_over(play);
    scene_name_keys(play->scene, game_sign_keys(screen->game));
    blend = play->blows.stopped ? 1 : blend;
    scene_draw(play->scene, frozen ? 1 : blend);
    if (play->ghost && screen->game->settings.ghost && !play_is_over(play)) {
        draw_ghost(play, frozen ? 1 : blend);
    }
    if (!screen->covered) {
        HudCues cues = cues_for(play);
        hud_draw(play->hud, &cues, blend);
        if (play_mode(play)->draw_figures) {
            play_mode(play)->draw_figures(play, blend);
        }
    }
}

void play_draw_on_top(Screen *screen) {
    reload_notice_draw(&((Play *)screen)->notice, &screen->course->source, &screen->game->painter,
                       !screen->covered);
}
