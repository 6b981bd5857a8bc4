/* Placing, shaping, linking and configuring entities, and what the editor says of them. */
#include "app/editor/handles.h"
#include "desk.h"

#define CELL(x, y) ((SDL_Point){(x), (y)})

static const Entity *entity(const Rig *rig, int32_t index) {
    return document_entity(desk_document(rig), index);
}

static void drag_handle(Rig *rig, int nth, int x, int y) {
    desk_point(rig, box_centre(handles_of(desk_editor(rig)).items[nth].box));
    desk_button(rig, SDL_BUTTON_LEFT, true);
    desk_hover(rig, x, y);
    desk_button(rig, SDL_BUTTON_LEFT, false);
}

TEST(the_palette_places_every_entity_of_a_rescue_on_top_of_the_turf) {
    Rig *rig = desk_open();
    int32_t count = document_entity_count(desk_document(rig));
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (!entity_type_suits((EntityType)type, MODE_RESCUE)) {
            continue;
        }
        int32_t placed = desk_place(rig, entity_kinds[type].name, 5 + type, 16);
        desk_key(rig, SDLK_RETURN, 0);
        assert_int_equal(placed, count++);
        assert_int_equal(entity(rig, placed)->type, type);
        assert_int_equal(entity(rig, placed)->y, 15);
    }
    game_frame(rig->game);
    assert_int_equal(desk_editor(rig)->preview.level->entity_count, count);
    rig_close(rig);
}

TEST(a_platform_has_handles_for_its_way_and_width_and_takes_its_way_along) {
    Rig *rig = desk_open();
    int32_t platform = desk_place(rig, "platform", 10, 10);
    drag_handle(rig, 0, 20, 4);
    drag_handle(rig, 1, 14, 10);
    assert_int_equal(entity(rig, platform)->size, 5);
    desk_drag(rig, SDL_BUTTON_LEFT, CELL(11, 10), CELL(13, 11));
    assert_int_equal(entity(rig, platform)->x, 12);
    assert_int_equal(entity(rig, platform)->to_x, 22);
    assert_int_equal(entity(rig, platform)->to_y, 5);
    drag_handle(rig, 0, 39, 5);
    assert_int_equal(entity(rig, platform)->to_x, 35);
    rig_close(rig);
}

TEST(a_machines_track_stays_level_as_its_end_is_dragged) {
    Rig *rig = desk_open();
    int32_t machine = desk_place(rig, "machine", 10, 15);
    drag_handle(rig, 0, 30, 6);
    assert_int_equal(entity(rig, machine)->to_x, 30);
    assert_int_equal(entity(rig, machine)->to_y, 15);
    rig_close(rig);
}

TEST(a_link_is_drawn_from_either_end_and_drawn_again_to_undo_it) {
    Rig *rig = desk_open();
    int32_t plate = desk_place(rig, "plate", 8, 15);
    int32_t perch = desk_place(rig, "perch", 12, 15);
    desk_place(rig, "door", 20, 15);
    int32_t far_door = desk_place(rig, "door", 25, 15);
    desk_key(rig, SDLK_l, 0);
    desk_drag(rig, SDL_BUTTON_LEFT, CELL(8, 15), CELL(20, 13));
    desk_click(rig, 25, 14);
    desk_click(rig, 12, 15);
    assert_string_equal(desk_value(rig, plate, "target").text, "door-1");
    assert_string_equal(desk_value(rig, perch, "target").text, "door-2");
    game_frame(rig->game);
    assert_int_equal(desk_editor(rig)->preview.wiring.wires[perch].first_aim, far_door);

    desk_drag(rig, SDL_BUTTON_LEFT, CELL(8, 15), CELL(20, 13));
    assert_false(desk_value(rig, plate, "target").given);
    desk_drag(rig, SDL_BUTTON_LEFT, CELL(8, 15), CELL(36, 15));
    assert_false(desk_value(rig, plate, "target").given);
    assert_true(desk_editor(rig)->notice.bad);
    rig_close(rig);
}

TEST(a_value_that_is_refused_stays_to_be_mended_and_an_empty_one_is_the_usual) {
    Rig *rig = desk_open();
    int32_t heap = desk_place(rig, "hen", 8, 15);
    const char *const refused[] = {"0", "2.5", "12 hens", "nan", "1e9", "1,5"};
    for (size_t i = 0; i < SDL_arraysize(refused); i++) {
        desk_fill_in(rig, "count", refused[i]);
        assert_string_equal(desk_editor(rig)->typing.text, refused[i]);
        assert_string_equal(desk_editor(rig)->notice.text,
                            "count takes a whole number from 1 to 1000000");
        desk_key(rig, SDLK_ESCAPE, 0);
    }
    desk_fill_in(rig, "count", " 12 ");
    desk_press(rig, "count-more");
    assert_int_equal(entity(rig, heap)->count, 13);
    desk_fill_in(rig, "count", "");
    assert_false(desk_value(rig, heap, "count").given);
    rig_close(rig);
}

TEST(a_new_sign_asks_for_its_words_and_letters_are_then_no_shortcuts) {
    Rig *rig = desk_open();
    int32_t sign = desk_place(rig, "sign", 8, 15);
    desk_text(rig, "100% \"crèé");
    desk_key(rig, SDLK_e, 0);
    desk_key(rig, SDLK_BACKSPACE, 0);
    desk_text(rig, "me\"");
    desk_key(rig, SDLK_HOME, 0);
    desk_text(rig, "%s ");
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    assert_string_equal(entity(rig, sign)->text, "%s 100% \"crème\"");
    assert_int_equal(desk_editor(rig)->tool, TOOL_PLACE);
    assert_false(document_is_dirty(desk_document(rig)));
    rig_close(rig);
}

TEST(the_panel_sets_the_levels_own_values) {
    Rig *rig = desk_open();
    desk_fill_in(rig, "name", "Yard");
    desk_press(rig, "weather-less");
    desk_press(rig, "kite");
    desk_fill_in(rig, "leash", "1.5");
    Problems problems = {0};
    Level *level = document_build(desk_document(rig), &problems);
    assert_string_equal(level->name, "Yard");
    assert_int_equal(level->weather, WEATHER_STORM);
    assert_int_equal(level->forms, ALL_FORMS & ~(1 << FORM_KITE));
    assert_int_equal(level->leash, FACTOR_ONE * 3 / 2);
    level_destroy(level);
    rig_close(rig);
}

TEST(erasing_takes_entities_or_tiles_but_never_both) {
    Rig *rig = desk_open();
    desk_place(rig, "hen", 8, 15);
    desk_drag(rig, SDL_BUTTON_RIGHT, CELL(8, 17), CELL(8, 12));
    assert_int_equal(document_entity_count(desk_document(rig)), 3);
    desk_drag(rig, SDL_BUTTON_RIGHT, CELL(8, 15), CELL(8, 19));
    assert_int_equal(document_entity_count(desk_document(rig)), 2);
    assert_int_equal(document_tile(desk_document(rig), 8, 19), TILE_SOLID);
    rig_close(rig);
}

TEST(a_level_with_errors_is_shown_but_not_played_and_its_problem_leads_to_the_cause) {
    Rig *rig = desk_open();
    desk_click(rig, 3, 15);
    desk_key(rig, SDLK_F5, 0);
    game_frame(rig->game);
    assert_false(screens_are_leaving(&rig->game->screens));
    assert_int_equal(desk_editor(rig)->proofreader.problems.errors, 1);
    desk_press(rig, "problem");
    assert_int_equal(desk_editor(rig)->selected, 0);
    desk_drag(rig, SDL_BUTTON_LEFT, CELL(3, 15), CELL(5, 15));
    game_frame(rig->game);
    assert_int_equal(desk_editor(rig)->proofreader.problems.errors, 0);
    rig_close(rig);
}

static void assert_reach(Form form, int32_t followers, int across, int up) {
    Reach reach;
    assert_true(reach_measure(&reach, form, followers));
    assert_int_equal((int)(reach.across / TILE_UNITS), across);
    assert_int_equal((int)(reach.up / TILE_UNITS), up);
}

TEST(reach_grows_with_the_flock_up_to_each_forms_limit) {
    assert_reach(FORM_LINE, 0, 5, 3);
    assert_reach(FORM_TOWER, 0, 6, 8);
    assert_reach(FORM_TOWER, 24, 9, 15);
    assert_reach(FORM_BRIDGE, 20, 15, 0);
    assert_reach(FORM_BRIDGE, 100000, 24, 0);
    assert_reach(FORM_BALL, 0, 6, 1);
    assert_reach(FORM_GIANT, 0, 6, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_palette_places_every_entity_of_a_rescue_on_top_of_the_turf),
        cmocka_unit_test(a_platform_has_handles_for_its_way_and_width_and_takes_its_way_along),
        cmocka_unit_test(a_machines_track_stays_level_as_its_end_is_dragged),
        cmocka_unit_test(a_link_is_drawn_from_either_end_and_drawn_again_to_undo_it),
        cmocka_unit_test(a_value_that_is_refused_stays_to_be_mended_and_an_empty_one_is_the_usual),
        cmocka_unit_test(a_new_sign_asks_for_its_words_and_letters_are_then_no_shortcuts),
        cmocka_unit_test(the_panel_sets_the_levels_own_values),
        cmocka_unit_test(erasing_takes_entities_or_tiles_but_never_both),
        cmocka_unit_test(
            a_level_with_errors_is_shown_but_not_played_and_its_problem_leads_to_the_cause),
        cmocka_unit_test(reach_grows_with_the_flock_up_to_each_forms_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
