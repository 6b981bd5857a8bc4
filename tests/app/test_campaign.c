/* The shipped campaign, from a new save to the credits, through the real screens. */
#include "app/files/load.h"
#include "app/screens/map.h"
#include "rig.h"

enum { TICKS_BETWEEN_PICTURES = 30 * TICKS_PER_SECOND };

static bool is_at(const Rig *rig, const char *screen) {
    return SDL_strcmp(rig_screen(rig), screen) == 0 && !screens_are_leaving(&rig->game->screens);
}

static Replay *winning_replay(const Course *course) {
    char path[1024];
    int stem = (int)(SDL_strlen(course->source.path) - SDL_strlen(".json"));
    SDL_snprintf(path, sizeof path, "%.*s.replay.json", stem, course->source.path);
    Replay *replay = load_replay(path);
    assert_non_null(replay);
    return replay;
}

/* The replay stands in for the player's hands, so the game takes the win for hers. */
static void win(Rig *rig, const Course *course) {
    Game *game = rig->game;
    Replay *replay = winning_replay(course);
    TICK_UNTIL(rig, is_at(rig, "play"));
    assert_ptr_equal(screens_top(&game->screens)->course, course);
    assert_int_equal(rig_info(rig).tick, 0);
    hive_controller_begin(&game->controller, replay);
    for (int32_t ticks = 1;
         hive_controller_is_replaying(&game->controller) && rig_info(rig).status != STATUS_WON;
         ticks++) {
        screens_tick(&game->screens);
        if (ticks % TICKS_BETWEEN_PICTURES == 0) {
            game_frame(game);
        }
    }
    if (rig_info(rig).status != STATUS_WON) {
        fail_msg("%s is not won by its replay", course->name);
    }
    hive_controller_begin(&game->controller, NULL);
    replay_destroy(replay);
    TICK_UNTIL(rig, is_at(rig, "results") && screens_top(&game->screens)->menu.count > 0);
}

static void cross_to(Rig *rig, const Course *course) {
    TICK_UNTIL(rig, is_at(rig, "level-select"));
    const WorldMap *map = ((const MapScreen *)screens_top(&rig->game->screens))->picture;
    TICK_UNTIL(rig, world_map_resting_at(map) == course - rig->game->campaign.items);
    TICK_UNTIL(rig, screens_top(&rig->game->screens)->age > TICKS_PER_SECOND);
    rig_tap(rig, SDL_SCANCODE_RETURN);
}

static void watch(Rig *rig, const char *film, const char *next) {
    TICK_UNTIL(rig, is_at(rig, film));
    game_frame(rig->game);
    TICK_UNTIL(rig, is_at(rig, next));
}

TEST(a_new_save_is_played_to_the_credits_and_all_of_it_is_kept) {
    Scratch folder = scratch_create();
    PlayOptions options = {.campaign = PECKING_SOURCE_DIR "/levels/campaign.json",
                           .preferences = folder.path};
    Rig *rig = rig_open(options);
    /* Mixing half an hour of sound would take longer than playing it. */
    audio_close(rig->game->audio);
    rig->game->audio = NULL;
    const CourseList *campaign = &rig->game->campaign;
    rig_choose(rig, "Play");
    rig_choose(rig, "Slot 1");
    watch(rig, "opening", "level-select");
    for (int32_t i = 0; i < campaign->count; i++) {
        const Course *course = &campaign->items[i];
        if (i == 0 || course[-1].is_set_piece) {
            cross_to(rig, course);
        }
        win(rig, course);
        const char *way_on = course->is_set_piece ? "Next world" : "Next level";
        rig_choose(rig, i + 1 == campaign->count ? "Finish" : way_on);
    }
    watch(rig, "ending", "credits");
    watch(rig, "credits", "level-select");
    assert_int_equal(rig_close(rig), EXIT_DONE);

    rig = rig_open(options);
    const Progress *progress = &rig->game->progress;
    assert_int_equal(progress_totals(progress, ALL_WORLDS).levels_won, rig->game->campaign.count);
    assert_true(progress_has_seen(progress, STORY_OPENING));
    assert_true(progress_has_seen(progress, STORY_ENDING));
    rig_close(rig);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_save_is_played_to_the_credits_and_all_of_it_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
