/* The ticks of a brawl: a countdown, and then an Input for each player. */
#include "app/screens/play.h"

enum { BELL_TICKS = TICKS_PER_SECOND };

static void count_down(Play *play) {
    Game *game = play->screen.game;
    if (play->countdown_ticks % TICKS_PER_SECOND == 0) {
        audio_play_cue(game->audio, CUE_COUNTDOWN);
    }
    narrate_countdown(&game->narrator, play->screen.course, play->take.world,
                      play->countdown_ticks);
    hive_controller_wait(&game->controller);
    scene_tick(play->scene, (Input){0});
    if (--play->countdown_ticks == 0) {
        audio_play_cue(game->audio, CUE_GO);
        if (hive_controller_missing_pad(&game->controller) != NO_PLAYER &&
            !hive_controller_is_replaying(&game->controller)) {
            hud_announce(play->hud, "A player has no pad: plug one in");
        }
    }
}

static void step(Play *play) {
    Game *game = play->screen.game;
    const World *world = play->take.world;
    bool replaying = hive_controller_is_replaying(&game->controller);
    int32_t players = brawl_info(world).player_count;
    for (int32_t player = 0; player < players; player++) {
        play_take_aim(play, player, player_info(world, player).hen);
    }
    Inputs inputs = hive_controller_next_together(&game->controller, false);
    take_step_together(&play->take, inputs);
    play_show_step(play, inputs.of[0], replaying);
    narrate_brawl(&game->narrator, play->screen.course, world, inputs);
    if (play_was_retried(play)) {
        play->countdown_ticks = COUNTDOWN_TICKS;
    }
}

static void tick(Play *play) {
    if (play->countdown_ticks > 0) {
        count_down(play);
    } else {
        step(play);
    }
}

static int32_t linger(Play *play) {
    (void)play;
    return BELL_TICKS;
}

static void go_on(Play *play) {
    screens_push(&play->screen.game->screens, &ceremony_screen, play->screen.course);
}

const PlayMode brawl_mode = {
    .fetch_level = play_reread_level,
    .is_over = play_take_is_over,
    .tick = tick,
    .linger = linger,
    .go_on = go_on,
};
