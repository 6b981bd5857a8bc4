#include "pads.h"
#include "pecking/tools/drover.h"
#include "rig.h"

static Rig *open_seed(int64_t seed, const char *preferences) {
    return rig_open(
        (PlayOptions){.stampede = true, .stampede_seed = seed, .preferences = preferences});
}

static const Stampede *run_of(const Rig *rig) {
    return &rig->game->drive.run;
}

/* Straight to the controller, so that no frame need be drawn. */
static void change_keys(Rig *rig, unsigned from, unsigned to) {
    static const struct {
        Button button;
        SDL_Scancode key;
    } keys[] = {{BUTTON_LEFT, SDL_SCANCODE_LEFT},  {BUTTON_RIGHT, SDL_SCANCODE_RIGHT},
                {BUTTON_JUMP, SDL_SCANCODE_SPACE}, {BUTTON_TOWER, SDL_SCANCODE_1},
                {BUTTON_BRIDGE, SDL_SCANCODE_2},   {BUTTON_BALL, SDL_SCANCODE_3},
                {BUTTON_KITE, SDL_SCANCODE_4},     {BUTTON_GIANT, SDL_SCANCODE_5}};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        bool down = to & keys[i].button;
        SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .state = down ? SDL_PRESSED : SDL_RELEASED,
                                   .keysym.scancode = keys[i].key}};
        if ((from ^ to) & keys[i].button) {
            hive_controller_handle(&rig->game->controller, &event);
        }
    }
}

/* By the drover's moves, and on to whatever follows the stage. */
static void play_stage(Rig *rig) {
    const Stampede *run = run_of(rig);
    StampedeStage stage = stampede_stage(run->seed, run->stage, run->flock);
    Drover drover = {.stage = &stage};
    Input input = {0};
    while (run->phase <= STAMPEDE_RUNNING) {
        unsigned held = input.buttons;
        /* A blow stops play for a few ticks. */
        int32_t tick = rig_info(rig).tick;
        input = drover_next(&drover, rig_world(rig));
        change_keys(rig, held, input.buttons);
        TICK_UNTIL(rig, rig_info(rig).tick > tick);
    }
    change_keys(rig, input.buttons, 0);
    level_destroy(stage.level);
    game_frame(rig->game);
    TICK_UNTIL(rig, run->phase == STAMPEDE_READY || rig->game->screens.count > 1);
}

static void end_the_run(Rig *rig) {
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "End the run");
    assert_string_equal(rig_screen(rig), "stampede-results");
}

static StampedeFile bests_of(const Rig *rig) {
    return rig->game->drive.bests.file;
}

TEST(a_whole_run_goes_from_the_title_to_its_results_and_back) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_choose(rig, "Stampede");
    rig_choose(rig, "New run");
    rig_await(rig, "play");
    while (!stampede_is_over(run_of(rig))) {
        assert_int_equal(rig_info(rig).members_count, run_of(rig)->flock);
        play_stage(rig);
    }
    assert_string_equal(rig_screen(rig), "stampede-results");
    assert_int_equal(rig_info(rig).members_count, 100000);
    assert_int_equal(bests_of(rig).best.hens, 100000);
    assert_in_range(bests_of(rig).best.score, 120000, 135000);
    rig_choose(rig, "Title");
    rig_await(rig, "title");
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

TEST(the_clock_stops_in_a_pause_and_ends_the_run_at_zero) {
    Rig *rig = open_seed(5, NULL);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    int32_t left = run_of(rig)->ticks_left;
    rig_run(rig, 0.5);
    assert_int_equal(run_of(rig)->ticks_left, left);
    rig_choose(rig, "Resume");
    TICK_UNTIL(rig, SDL_strcmp(rig_screen(rig), "stampede-results") == 0);
    assert_int_equal(run_of(rig)->phase, STAMPEDE_OUT_OF_TIME);
    rig_close(rig);
}

TEST(a_run_is_played_again_from_its_first_stage_with_its_own_seed_or_a_fresh_one) {
    Rig *rig = open_seed(5, NULL);
    play_stage(rig);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Restart the run");
    rig_await(rig, "play");
    assert_int_equal(run_of(rig)->stage, 1);
    assert_int_equal(rig_info(rig).members_count, STAMPEDE_FIRST_FLOCK);
    end_the_run(rig);
    rig_choose(rig, "Same seed");
    rig_await(rig, "play");
    assert_int_equal(run_of(rig)->seed, 5);
    end_the_run(rig);
    rig_choose(rig, "New run");
    rig_await(rig, "play");
    assert_int_not_equal(run_of(rig)->seed, 5);
    rig_close(rig);
}

/* Quits at the start of the second stage. */
static void score_fifty(const Scratch *folder) {
    Rig *rig = open_seed(77, folder->path);
    play_stage(rig);
    rig_close(rig);
}

TEST(the_best_score_and_its_seed_survive_a_restart_and_a_worse_run) {
    Scratch folder = scratch_create();
    score_fifty(&folder);
    Rig *rig = open_seed(5, folder.path);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    end_the_run(rig);
    rig_close(rig);

    rig = rig_open((PlayOptions){.preferences = folder.path});
    assert_int_equal(bests_of(rig).best.score, 50);
    rig_choose(rig, "Stampede");
    rig_choose(rig, "Best seed");
    rig_await(rig, "play");
    assert_int_equal(run_of(rig)->seed, 77);
    rig_close(rig);
    scratch_remove(&folder);
}

static Rig *open_with_file(const Scratch *folder, const char *text) {
    FILE *file = fopen(scratch_file(folder, "stampede.json").path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    return open_seed(5, folder->path);
}

TEST(a_damaged_best_is_reported_and_restored) {
    static const char *const damage[] = {
        "", "{\"format\": 1, \"best\": {\"sco", "{\"format\": 1, \"best\": {\"score\": 9}}",
        ("{\"format\": 1, \"best\": "
         "{\"score\": \"9\", \"hens\": 9, \"stage\": 1, \"ticks\": 1, \"seed\": 1}}")};
    Scratch folder = scratch_create();
    score_fifty(&folder);
    for (size_t i = 0; i < SDL_arraysize(damage); i++) {
        Rig *rig = open_with_file(&folder, damage[i]);
        assert_string_equal(rig->game->toasts.items[0].heading, "Stampede: the file was damaged");
        assert_int_equal(bests_of(rig).best.score, 50);
        rig_close(rig);
    }
    scratch_remove(&folder);
}

TEST(a_newer_version_s_best_is_left_as_it_is) {
    Scratch folder = scratch_create();
    Rig *rig = open_with_file(&folder, "{\"format\": 2}");
    play_stage(rig);
    rig_close(rig);
    char *text = SDL_LoadFile(scratch_file(&folder, "stampede.json").path, NULL);
    assert_string_equal(text, "{\"format\": 2}");
    SDL_free(text);
    scratch_remove(&folder);
}

TEST(a_run_with_an_assist_has_a_best_of_its_own) {
    Rig *rig = open_seed(5, NULL);
    rig->game->settings.game_speed = SLOWEST_SPEED;
    play_stage(rig);
    rig->game->settings.game_speed = FULL_SPEED;
    play_stage(rig);
    assert_int_equal(bests_of(rig).best_assisted.score, 100);
    assert_int_equal(bests_of(rig).best.score, 0);
    rig_close(rig);
}

TEST(a_pad_starts_a_run_and_its_clock) {
    Rig *rig = rig_open((PlayOptions){0});
    SDL_Joystick *pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(rig_screen(rig), "stampede");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    rig_await(rig, "play");
    assert_int_equal(run_of(rig)->phase, STAMPEDE_READY);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(run_of(rig)->phase, STAMPEDE_RUNNING);
    unplug(rig, pad);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_run_goes_from_the_title_to_its_results_and_back),
        cmocka_unit_test(the_clock_stops_in_a_pause_and_ends_the_run_at_zero),
        cmocka_unit_test(
            a_run_is_played_again_from_its_first_stage_with_its_own_seed_or_a_fresh_one),
        cmocka_unit_test(the_best_score_and_its_seed_survive_a_restart_and_a_worse_run),
        cmocka_unit_test(a_damaged_best_is_reported_and_restored),
        cmocka_unit_test(a_newer_version_s_best_is_left_as_it_is),
        cmocka_unit_test(a_run_with_an_assist_has_a_best_of_its_own),
        cmocka_unit_test(a_pad_starts_a_run_and_its_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
