/* What a Stampede adds to the ticks of a rescue level: its clock, and the way on from a stage. */
#include "app/screens/play.h"
#include "app/stampede/dashboard.h"

enum { BETWEEN_STAGES_TICKS = 100, FINALE_TICKS = 5 * TICKS_PER_SECOND };

static bool fetch_level(Play *play) {
    return drive_next_stage(play->screen.game);
}

static bool is_over(const Play *play) {
    return take_is_over(&play->take) || stampede_is_over(&play->screen.game->drive.run);
}

static void sound_the_clock(Audio *audio, const Stampede *run) {
    if (run->phase == STAMPEDE_OUT_OF_TIME) {
        audio_play_music(audio, MUSIC_NONE);
        audio_play_cue(audio, CUE_ROUND_LOST);
    } else if (run->phase == STAMPEDE_RUNNING && run->ticks_left <= HURRY_TICKS &&
               run->ticks_left % TICKS_PER_SECOND == 0) {
        audio_play_cue(audio, CUE_COUNTDOWN);
    }
}

static void tick(Play *play) {
    Game *game = play->screen.game;
    rescue_mode.tick(play);
    drive_tick(game, play->take.world);
    sound_the_clock(game->audio, &game->drive.run);
}

static void sound_the_count(Audio *audio, const Stampede *run, int32_t ticks) {
    if (ticks < COUNT_UP_TICKS && ticks % 4 == 0) {
        audio_play_rising_cue(audio, CUE_TALLY, ticks, COUNT_UP_TICKS);
    } else if (ticks == COUNT_UP_TICKS && run->phase == STAMPEDE_HOME) {
        audio_play_cue(audio, CUE_ROUND_WON);
        audio_play_music(audio, MUSIC_ENDING);
    } else if (ticks == COUNT_UP_TICKS && run->flock == stampede_target(run->set_out_with)) {
        audio_play_cue(audio, CUE_MEDAL);
    }
}

static int32_t linger(Play *play) {
    Game *game = play->screen.game;
    const Stampede *run = &game->drive.run;
    if (run->phase == STAMPEDE_ARRIVED || run->phase == STAMPEDE_HOME) {
        sound_the_count(game->audio, run, play->ticks_since_end);
    } else if (!take_is_over(&play->take)) {
        /* With no orders, the flock comes to rest. */
        world_step(play->take.world, (Input){0});
    }
    return run->phase == STAMPEDE_HOME ? FINALE_TICKS : BETWEEN_STAGES_TICKS;
}

/* To the next stage, or to the results. */
static void go_on(Play *play) {
    Game *game = play->screen.game;
    if (stampede_is_over(&game->drive.run)) {
        screens_push(&game->screens, &stampede_results_screen, play->screen.course);
    } else if (!screens_are_leaving(&game->screens)) {
        screens_fade_to(&game->screens, (Place){&play_screen, NULL, play->screen.course});
    }
}

static void draw_figures(const Play *play, float blend) {
    const Game *game = play->screen.game;
    float seconds = screen_seconds(&play->screen, blend);
    dashboard_draw(&game->painter, &game->drive, blend);
    if (game->drive.run.phase > STAMPEDE_RUNNING) {
        banner_draw_ending(&game->painter, &game->drive.run, (float)play->ticks_since_end + blend);
    } else {
        banner_draw_opening(&game->painter, &game->drive, seconds);
    }
}

static void leave(Play *play) {
    drive_leave(&play->screen.game->drive);
}

const PlayMode stampede_mode = {
    .fetch_level = fetch_level,
    .is_over = is_over,
    .tick = tick,
    .linger = linger,
    .go_on = go_on,
    .draw_figures = draw_figures,
    .leave = leave,
};
