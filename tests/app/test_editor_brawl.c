/* Making an arena in the editor, and trying it. */
#include "app/editor/teams.h"
#include "desk.h"
#include "pecking/sim/brawl.h"
#include <stdlib.h>

static Rig *open_arena(void) {
    Rig *rig = desk_open();
    desk_press(rig, "mode");
    return rig;
}

static void assert_start(const Rig *rig, int32_t index, int32_t team, int32_t count, int32_t x) {
    const Entity *start = document_entity(desk_document(rig), index);
    assert_int_equal(start->type, ENTITY_TEAM);
    assert_int_equal(start->team, team);
    assert_int_equal(start->count, count);
    assert_int_equal(start->x, x);
}

static void assert_faultless(Rig *rig) {
    game_frame(rig->game);
    assert_int_equal(desk_editor(rig)->proofreader.problems.count, 0);
}

TEST(one_click_makes_a_level_a_faultless_brawl_and_one_undo_takes_it_back) {
    Rig *rig = desk_open();
    desk_fill_in(rig, "par", "20");
    desk_place(rig, "hen", 9, 15);
    desk_press(rig, "level");
    size_t size = 0;
    char *before = document_text(desk_document(rig), &size);

    desk_press(rig, "mode");
    assert_faultless(rig);
    assert_int_equal(document_entity_count(desk_document(rig)), 2);
    assert_start(rig, 0, 0, 10, 3);
    assert_start(rig, 1, 1, 10, 36);
    assert_true(document_entity(desk_document(rig), 0)->player);

    desk_key(rig, SDLK_z, KMOD_LCTRL);
    char *after = document_text(desk_document(rig), &size);
    assert_string_equal(after, before);
    free(before);
    free(after);
    rig_close(rig);
}

TEST(a_brawl_turns_back_into_a_faultless_rescue) {
    Rig *rig = open_arena();
    desk_press(rig, "seconds-more");
    assert_true(desk_value(rig, THE_LEVEL, "seconds").number == 121);
    desk_press(rig, "mode");
    assert_faultless(rig);
    assert_int_equal(mode_of(desk_document(rig)), MODE_RESCUE);
    assert_int_equal(document_entity(desk_document(rig), 1)->x, 36);
    rig_close(rig);
}

TEST(a_new_start_is_of_the_chosen_team_and_as_large_as_the_first) {
    Rig *rig = open_arena();
    desk_key(rig, SDLK_v, 0);
    desk_click(rig, 3, 15);
    desk_fill_in(rig, "count", "25");
    assert_start(rig, desk_place(rig, "Moons", 20, 16), 1, 25, 20);
    desk_key(rig, SDLK_z, KMOD_LCTRL);
    assert_int_equal(document_entity_count(desk_document(rig)), 2);
    rig_close(rig);
}

TEST(the_next_entity_is_always_one_that_suits_the_mode) {
    Rig *rig = open_arena();
    const EntityType round[] = {ENTITY_SIGN, ENTITY_PLATFORM, ENTITY_SPRING,
                                ENTITY_TEAM, ENTITY_TEAM,     ENTITY_SIGN};
    for (size_t i = 0; i < SDL_arraysize(round); i++) {
        desk_key(rig, SDLK_n, 0);
        assert_int_equal(desk_editor(rig)->placing, round[i]);
        assert_int_equal(desk_editor(rig)->placing_team, i >= 4);
    }
    rig_close(rig);
}

TEST(a_trial_from_the_cursor_moves_the_player_and_keeps_the_teams_sizes) {
    Rig *rig = open_arena();
    desk_fill_in(rig, "flock", "4");
    desk_press(rig, "play-here");
    desk_hover(rig, 20, 16);
    desk_button(rig, SDL_BUTTON_LEFT, true);
    rig_resize(rig, 64, 36);
    RUN_UNTIL(rig, SDL_strcmp(rig_screen(rig), "editor") != 0);
    const World *world = rig_world(rig);
    assert_int_equal(brawl_info(world).team_sizes[0], 10);
    assert_int_equal(brawl_info(world).player_count, 1);
    assert_in_range(cell_of(member_info(world, player_info(world, 0).hen).feet.x), 17, 23);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_await(rig, "editor");
    assert_start(rig, 0, 0, 10, 3);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_click_makes_a_level_a_faultless_brawl_and_one_undo_takes_it_back),
        cmocka_unit_test(a_brawl_turns_back_into_a_faultless_rescue),
        cmocka_unit_test(a_new_start_is_of_the_chosen_team_and_as_large_as_the_first),
        cmocka_unit_test(the_next_entity_is_always_one_that_suits_the_mode),
        cmocka_unit_test(a_trial_from_the_cursor_moves_the_player_and_keeps_the_teams_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
