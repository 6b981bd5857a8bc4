/* The ways from screen to screen, by keyboard. */
#include "app/files/load.h"
#include "rig.h"
#include "support/sketch.h"

static const char *window_title(const Rig *rig) {
    return SDL_GetWindowTitle(rig->game->window.handle);
}

static void run_right_to(Rig *rig, int32_t column) {
    send_key(SDL_SCANCODE_RIGHT, true);
    RUN_UNTIL(rig, rig_flock(rig).feet.x > column * TILE);
    send_key(SDL_SCANCODE_RIGHT, false);
}

static int32_t leader_column(const Rig *rig) {
    return cell_of(rig_flock(rig).feet.x);
}

TEST(the_campaign_runs_from_the_title_to_the_ending_and_back) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    rig_choose(rig, "Short Walk");
    rig_await(rig, "play");
    assert_string_equal(window_title(rig), "Short Walk - Pecking Order");
    rig_win_short_walk(rig);
    rig_choose(rig, "Next level");
    rig_await(rig, "play");
    assert_string_equal(window_title(rig), "Crème de la Thorn - Pecking Order");

    send_key(SDL_SCANCODE_LEFT, true);
    rig_await(rig, "results");
    rig_choose(rig, "Finish");
    rig_await(rig, "ending");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await(rig, "credits");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await(rig, "level-select");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_await(rig, "title");
    assert_string_equal(window_title(rig), "Pecking Order");
    rig_choose(rig, "Quit");
    assert_false(rig->game->running);
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

TEST(results_come_two_seconds_after_the_win) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK, .replay = SHORT_WALK_REPLAY});
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    int64_t won_at = rig->now;
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_await(rig, "results");
    assert_in_range(rig->now - won_at, MILLISECONDS(1900), MILLISECONDS(2100));
    rig_close(rig);
}

TEST(each_best_figure_is_kept_by_itself) {
    Course course = {0};
    course_note_win(&course, (Score){.hens = 9, .owlets = 1, .corn = 5, .ticks = 900});
    course_note_win(&course, (Score){.hens = 4, .owlets = 2, .corn = 0, .ticks = 600});
    course_note_win(&course, (Score){.hens = 5, .owlets = 0, .corn = 7, .ticks = 700});

    Score expected = {.hens = 9, .owlets = 2, .corn = 7, .ticks = 600};
    assert_memory_equal(&course.best, &expected, sizeof expected);
    assert_int_equal(course.to_beat.corn, 5);
}

TEST(a_win_is_kept_and_the_map_opens_where_the_player_last_stood) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    rig_choose(rig, "Short Walk");
    rig_await(rig, "play");
    rig_win_short_walk(rig);
    int32_t ticks = rig_info(rig).tick;
    rig_choose(rig, "Map");
    rig_await(rig, "level-select");

    Score expected = {.hens = 4, .owlets = 1, .corn = 0, .ticks = ticks};
    Score best = progress_standing(&rig->game->progress, rig->game->campaign.items).best;
    assert_memory_equal(&best, &expected, sizeof expected);
    assert_string_equal(rig_selection(rig), "Short Walk");
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_await(rig, "title");
    rig_open_map(rig);
    assert_string_equal(rig_selection(rig), "Crème de la Thorn");
    rig_close(rig);
}

static void assert_stays_on_the_ground(Rig *rig) {
    for (int frame = 0; frame < 10; frame++) {
        game_frame(rig->game);
        assert_true(rig_flock(rig).grounded);
    }
}

TEST(the_key_that_confirms_a_menu_is_no_jump) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    send_key(SDL_SCANCODE_SPACE, true);
    rig_await(rig, "play");
    assert_stays_on_the_ground(rig);

    send_key(SDL_SCANCODE_SPACE, false);
    send_tap(SDL_SCANCODE_ESCAPE);
    send_tap(SDL_SCANCODE_Z);
    assert_stays_on_the_ground(rig);
    assert_string_equal(rig_screen(rig), "play");

    rig_tap(rig, SDL_SCANCODE_SPACE);
    assert_false(rig_flock(rig).grounded);
    rig_close(rig);
}

TEST(a_tap_in_a_frame_that_has_no_tick_still_jumps) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    rig->game->frame_rate = 240;
    rig_run(rig, 0.5);
    int32_t tick = rig_info(rig).tick;
    RUN_UNTIL(rig, rig_info(rig).tick > tick);

    rig_tap(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(rig_info(rig).tick, tick + 1);
    rig_run(rig, 0.05);
    assert_false(rig_flock(rig).grounded);
    rig_close(rig);
}

TEST(a_key_released_while_the_window_has_no_focus_is_not_left_down) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    send_key(SDL_SCANCODE_RIGHT, true);
    rig_run(rig, 0.3);
    assert_true(rig_flock(rig).velocity.x > 0);
    int32_t tick = rig_info(rig).tick;

    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_run(rig, 0.3);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_run(rig, 0.3);
    assert_int_equal(rig_info(rig).tick, tick);
    rig_choose(rig, "Resume");
    rig_run(rig, 0.3);

    assert_int_equal(rig_flock(rig).velocity.x, 0);
    rig_close(rig);
}

TEST(focus_lost_during_the_fade_into_a_level_pauses_that_level) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    rig_run(rig, 0.5);
    rig_choose(rig, "Short Walk");
    assert_true(screens_are_leaving(&rig->game->screens));
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_await(rig, "pause");
    assert_int_equal(rig_info(rig).tick, 0);
    rig_close(rig);
}

TEST(holding_retry_twice_goes_back_two_checkpoints) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    run_right_to(rig, 30);
    send_key(SDL_SCANCODE_R, true);
    rig_run(rig, 0.8);
    assert_in_range(leader_column(rig), 24, 27);

    send_key(SDL_SCANCODE_R, false);
    rig_run(rig, 0.3);
    send_key(SDL_SCANCODE_R, true);
    rig_run(rig, 0.8);
    assert_in_range(leader_column(rig), 16, 19);
    rig_close(rig);
}

TEST(the_pause_menu_retries_from_the_checkpoint) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    run_right_to(rig, 22);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Retry from checkpoint");
    assert_string_equal(rig_screen(rig), "play");
    assert_in_range(leader_column(rig), 16, 19);
    rig_close(rig);
}

TEST(a_plain_press_retries_when_the_goal_is_out_of_reach_and_when_the_level_is_lost) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    send_key(SDL_SCANCODE_RIGHT, true);
    RUN_UNTIL(rig, rig_info(rig).goal_out_of_reach);
    assert_int_equal(rig_info(rig).status, STATUS_PLAYING);
    rig_tap(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_info(rig).members_count, 2);

    RUN_UNTIL(rig, rig_info(rig).status == STATUS_LOST);
    rig_run(rig, 1);
    rig_tap(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_info(rig).members_count, 2);
    rig_close(rig);
}

TEST(a_hen_left_on_a_plate_counts_in_the_results) {
    Rig *rig = rig_open((PlayOptions){.level = GATEHOUSE});
    rig_tap(rig, SDL_SCANCODE_V);
    send_key(SDL_SCANCODE_RIGHT, true);
    rig_await(rig, "results");
    assert_int_equal(rig_flock(rig).follower_count, 2);
    assert_int_equal(rig->game->named.last.hens, 4);
    assert_int_equal(rig->game->named.last.on_plates, 1);
    rig_close(rig);
}

TEST(the_flock_behind_the_title_ends_each_round_whole_and_where_it_began) {
    Level *level = load_level(PECKING_SOURCE_DIR "/assets/title/farm.json");
    Replay *round = load_replay(PECKING_SOURCE_DIR "/assets/title/farm.replay.json");
    assert_true(level && round);
    World *world = world_begin(level);
    FlockInfo start = flock_info(world, 0);
    for (int rounds = 0; rounds < 20; rounds++) {
        for (Playback playback = playback_start(round); !playback_finished(&playback);) {
            world_step(world, playback_next(&playback));
        }
        assert_int_equal(world_info(world).status, STATUS_PLAYING);
        assert_int_equal(flock_info(world, 0).follower_count, start.follower_count);
        assert_in_range(flock_info(world, 0).feet.x, start.feet.x - TILE, start.feet.x + TILE);
    }
    replay_destroy(round);
    world_finish(world);
}

/* A grid of two pages:  0 1 2 | 6
 *                       3 4 5 |    */
TEST(arrows_move_through_a_grid_by_place_and_wrap_at_its_edges) {
    static const struct {
        Button direction;
        int reaches;
    } moves[] = {{BUTTON_DOWN, 3},  {BUTTON_RIGHT, 4}, {BUTTON_DOWN, 1}, {BUTTON_RIGHT, 2},
                 {BUTTON_RIGHT, 6}, {BUTTON_RIGHT, 0}, {BUTTON_UP, 3},   {BUTTON_LEFT, 5}};
    MenuEntry cards[7] = {[6].box = {640, 0, 190, 120}};
    for (int i = 0; i < 6; i++) {
        cards[i].box = (Box){(float)(i % 3 * 200), i < 3 ? 0.0F : 130.0F, 190, 120};
    }
    Menu menu = {cards, 7, 0};
    for (size_t i = 0; i < SDL_arraysize(moves); i++) {
        menu_move(&menu, moves[i].direction);
        assert_int_equal(menu.selected, moves[i].reaches);
    }
}

TEST(an_eighth_button_on_the_title_leaves_every_label_whole_and_in_reach) {
    Rig *rig = rig_open((PlayOptions){0});
    Menu *menu = &screens_top(&rig->game->screens)->menu;
    assert_true(menu_add(menu, "One more", choose_settings));
    game_frame(rig->game);
    for (const MenuEntry *entry = menu->entries; entry < menu->entries + menu->count; entry++) {
        assert_true(entry->box.w > text_width(rig->game->painter.font, entry->label, 9) + 30);
    }
    rig_choose(rig, "One more");
    assert_string_equal(rig_screen(rig), "settings");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_runs_from_the_title_to_the_ending_and_back),
        cmocka_unit_test(results_come_two_seconds_after_the_win),
        cmocka_unit_test(each_best_figure_is_kept_by_itself),
        cmocka_unit_test(a_win_is_kept_and_the_map_opens_where_the_player_last_stood),
        cmocka_unit_test(the_key_that_confirms_a_menu_is_no_jump),
        cmocka_unit_test(a_tap_in_a_frame_that_has_no_tick_still_jumps),
        cmocka_unit_test(a_key_released_while_the_window_has_no_focus_is_not_left_down),
        cmocka_unit_test(focus_lost_during_the_fade_into_a_level_pauses_that_level),
        cmocka_unit_test(holding_retry_twice_goes_back_two_checkpoints),
        cmocka_unit_test(the_pause_menu_retries_from_the_checkpoint),
        cmocka_unit_test(
            a_plain_press_retries_when_the_goal_is_out_of_reach_and_when_the_level_is_lost),
        cmocka_unit_test(a_hen_left_on_a_plate_counts_in_the_results),
        cmocka_unit_test(the_flock_behind_the_title_ends_each_round_whole_and_where_it_began),
        cmocka_unit_test(arrows_move_through_a_grid_by_place_and_wrap_at_its_edges),
        cmocka_unit_test(an_eighth_button_on_the_title_leaves_every_label_whole_and_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
