/* Hot reload: the level that is being played follows its file. */
#include "app/screens/play.h"
#include "pecking/sim/placing.h"

/* A brawl starts again, and so does a replay, to show whether it still wins. The old take's
 * history goes with it. */
static Reload restage(Play *play, Level *level) {
    Course *course = play->screen.course;
    bool replaying = hive_controller_is_replaying(&play->screen.game->controller);
    bool can_resume = !replaying && !take_is_brawl(&play->take) && level->mode == MODE_RESCUE;
    Level *resumed = can_resume ? level_resuming(level, course->level, play->take.world) : NULL;
    Reload outcome = resumed ? RELOAD_IN_PLACE : RELOAD_FROM_START;
    play_end_take(play);
    if (!course_renew(course, level)) {
        level_destroy(resumed);
        game_stop(play->screen.game, EXIT_BAD_FILE);
    } else if (!play_begin_take(play, resumed, replaying ? course->replay : NULL)) {
        game_fail(play->screen.game);
    }
    return outcome;
}

void play_follow_saves(Play *play) {
    Game *game = play->screen.game;
    Course *course = play->screen.course;
    Level *level = NULL;
    if (!level_source_poll(&course->source, game->pacer.last_frame, &level)) {
        return;
    }
    bool was_recording = play->take.record_path != NULL;
    Reload outcome = level ? RELOAD_UNCHANGED : RELOAD_FAILED;
    if (level && !levels_are_alike(level, course->level)) {
        outcome = restage(play, level);
    } else {
        level_destroy(level);
    }
    play->notice = reload_notice(outcome, &course->source, &game->narrator);
    play->notice.ended_recording = was_recording && !play->take.record_path;
}
