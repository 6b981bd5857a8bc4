/* The ticks of a rescue level, forward and backward. */
#include "app/screens/play.h"
#include "pecking/sim/observe.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND };

static bool is_stuck(const Play *play) {
    WorldInfo info = world_info(play->take.world);
    return info.status == STATUS_LOST || info.goal_out_of_reach;
}

static void step(Play *play) {
    Game *game = play->screen.game;
    bool replaying = hive_controller_is_replaying(&game->controller);
    play_take_aim(play, 0, world_info(play->take.world).focus);
    Input input = hive_controller_next(&game->controller, is_stuck(play));
    if (replaying || input.buttons & BUTTON_RETRY || !take_must_wait(&play->take)) {
        take_step(&play->take, input);
        hive_controller_watch(&game->controller, play->take.world);
    }
    if (take_is_over(&play->take)) {
        quest_note_win(game, play->screen.course, &play->take);
    }
    ghost_keep_up(play->ghost, world_info(play->take.world).tick);
    play_show_step(play, input, replaying);
    narrate_play(&game->narrator, play->screen.course, play->take.world, input);
}

static void step_back(Play *play) {
    Game *game = play->screen.game;
    int32_t undone = take_step_back(&play->take);
    hive_controller_rewound(&game->controller, undone);
    witness_rewound(&play->witness, play->take.world);
    ghost_keep_up(play->ghost, world_info(play->take.world).tick);
    scene_rewound(play->scene);
    hud_rewound(play->hud, rewind_reach(play->take.rewind));
    if (undone > 0) {
        audio_rewound(game->audio);
    }
    narrate_rewind(&game->narrator, play->take.world, undone == 0);
}

static void tick(Play *play) {
    if (hive_controller_takes_rewind(&play->screen.game->controller)) {
        step_back(play);
    } else {
        step(play);
    }
}

static int32_t linger(Play *play) {
    (void)play;
    return CELEBRATION_TICKS;
}

static void go_on(Play *play) {
    screens_push(&play->screen.game->screens, &results_screen, play->screen.course);
}

const PlayMode rescue_mode = {
    .fetch_level = play_reread_level,
    .is_over = play_take_is_over,
    .tick = tick,
    .linger = linger,
    .go_on = go_on,
};
