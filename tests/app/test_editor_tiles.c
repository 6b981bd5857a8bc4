/* Painting, resizing, looking about, and the history. */
#include "app/editor/handles.h"
#include "app/editor/shortcuts.h"
#include "desk.h"
#include "support/dice.h"
#include <stdlib.h>

#define CELL(x, y) ((SDL_Point){(x), (y)})

static int count_tiles(const Rig *rig, Tile tile) {
    const Document *document = desk_document(rig);
    int count = 0;
    for (int y = 0; y < document_height(document); y++) {
        for (int x = 0; x < document_width(document); x++) {
            count += document_tile(document, x, y) == tile;
        }
    }
    return count;
}

TEST(a_quick_stroke_leaves_no_gap_and_is_one_step_to_undo) {
    Rig *rig = desk_open();
    desk_key(rig, SDLK_5, 0);
    desk_drag(rig, SDL_BUTTON_LEFT, CELL(5, 2), CELL(24, 9));
    assert_int_equal(count_tiles(rig, TILE_CORN), 20);
    desk_key(rig, SDLK_z, KMOD_LCTRL);
    assert_int_equal(count_tiles(rig, TILE_CORN), 0);
    assert_false(document_is_dirty(desk_document(rig)));
    desk_key(rig, SDLK_y, KMOD_LCTRL);
    assert_int_equal(count_tiles(rig, TILE_CORN), 20);
    rig_close(rig);
}

TEST(water_fills_a_dug_pit_up_to_the_click) {
    Rig *rig = desk_open();
    desk_press(rig, "box");
    desk_drag(rig, SDL_BUTTON_RIGHT, CELL(14, 18), CELL(10, 16));
    desk_press(rig, "water");
    desk_press(rig, "fill");
    desk_click(rig, 12, 17);
    assert_int_equal(count_tiles(rig, TILE_WATER), 10);
    desk_press(rig, "stone");
    desk_click(rig, 30, 18);
    assert_int_equal(count_tiles(rig, TILE_STONE), 160 - 15);
    rig_close(rig);
}

TEST(escape_gives_up_a_box_and_stays_in_the_editor) {
    Rig *rig = desk_open();
    desk_key(rig, SDLK_x, 0);
    desk_hover(rig, 5, 5);
    desk_button(rig, SDL_BUTTON_LEFT, true);
    desk_hover(rig, 9, 9);
    desk_key(rig, SDLK_ESCAPE, 0);
    desk_button(rig, SDL_BUTTON_LEFT, false);
    assert_false(document_is_dirty(desk_document(rig)));
    assert_true(rig->game->running);
    rig_close(rig);
}

TEST(dragging_the_left_grip_adds_columns_and_moves_nothing_on_screen) {
    Rig *rig = desk_open();
    Editor *editor = desk_editor(rig);
    desk_key(rig, SDLK_MINUS, 0);
    Box leader = lens_box(&editor->lens, (SDL_Rect){3, 15, 1, 1});
    Vec2 grip = box_centre(handles_of(editor).items[0].box);
    desk_point(rig, grip);
    desk_button(rig, SDL_BUTTON_LEFT, true);
    SDL_Point from = editor_cursor(editor);
    desk_hover(rig, from.x - 3, from.y);
    desk_button(rig, SDL_BUTTON_LEFT, false);
    assert_int_equal(document_width(editor->document), 43);
    assert_int_equal(document_entity(editor->document, 0)->x, 6);
    assert_float_equal(lens_box(&editor->lens, (SDL_Rect){6, 15, 1, 1}).x, leader.x, 0.01);
    rig_close(rig);
}

TEST(a_typed_size_keeps_the_ground_and_says_what_it_cut_off) {
    Rig *rig = desk_open();
    desk_fill_in(rig, "height", "30");
    assert_int_equal(document_entity(desk_document(rig), 0)->y, 25);
    desk_fill_in(rig, "width", "20");
    assert_int_equal(document_entity_count(desk_document(rig)), 1);
    assert_string_equal(desk_editor(rig)->notice.text, "That cut off 1 entity. Ctrl+Z undoes it");
    rig_close(rig);
}

TEST(zooming_keeps_the_cell_under_the_pointer) {
    Rig *rig = desk_open();
    desk_hover(rig, 7, 13);
    float zoom = desk_editor(rig)->lens.zoom;
    for (int i = 0; i < 4; i++) {
        desk_key(rig, SDLK_EQUALS, 0);
    }
    assert_true(desk_editor(rig)->lens.zoom > 2 * zoom);
    assert_true(same_cell(editor_cursor(desk_editor(rig)), CELL(7, 13)));
    rig_close(rig);
}

TEST(only_the_part_in_view_of_a_large_level_is_built) {
    Rig *rig = desk_open();
    Editor *editor = desk_editor(rig);
    desk_fill_in(rig, "width", "2000");
    desk_fill_in(rig, "height", "200");
    lens_look_at(&editor->lens, CELL(1500, 100));
    desk_click(rig, 1502, 101);
    RUN_UNTIL(rig, proofreader_is_current(&editor->proofreader, editor->document));
    const Preview *preview = &editor->preview;
    assert_in_range(preview->level->width, 64, 200);
    assert_int_equal(level_tile(preview->level, 1502 - preview->part.x, 101 - preview->part.y),
                     TILE_SOLID);
    assert_int_equal(editor->proofreader.problems.errors, 0);

    document_set_tile(editor->document, 3, 195, TILE_SOLID);
    RUN_UNTIL(rig, proofreader_is_current(&editor->proofreader, editor->document));
    assert_int_equal(editor->proofreader.problems.errors, 1);
    rig_close(rig);
}

static SDL_KeyboardEvent key_at(SDL_Scancode place, SDL_Keycode printed) {
    return (SDL_KeyboardEvent){.keysym = {.scancode = place, .sym = printed, .mod = KMOD_LCTRL}};
}

TEST(undo_is_on_the_key_marked_z_or_where_that_would_be) {
    const SDL_Keycode russian_ya = 0x44F;
    SDL_KeyboardEvent french = key_at(SDL_SCANCODE_W, SDLK_z);
    SDL_KeyboardEvent russian = key_at(SDL_SCANCODE_Z, russian_ya);
    assert_string_equal(shortcut_for_key(&french)->purpose, "Undo");
    assert_string_equal(shortcut_for_key(&russian)->purpose, "Undo");
}

static void do_anything(Rig *rig, Dice *dice) {
    static const SDL_Keycode keys[] = {SDLK_b, SDLK_x, SDLK_f,      SDLK_e,      SDLK_v,    SDLK_l,
                                       SDLK_n, SDLK_n, SDLK_n,      SDLK_i,      SDLK_r,    SDLK_1,
                                       SDLK_4, SDLK_7, SDLK_DELETE, SDLK_RETURN, SDLK_HOME, SDLK_9};
    static const SDL_Keycode commands[] = {SDLK_z, SDLK_y, SDLK_d};
    int32_t deed = roll(dice, 0, 19);
    if (deed < 8) {
        desk_point(rig, (Vec2){(float)roll(dice, 0, 639), (float)roll(dice, 32, 359)});
    } else if (deed < 14) {
        desk_button(rig, deed == 8 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
                    !desk_editor(rig)->drag.gesture);
    } else if (deed < 18) {
        desk_key(rig, keys[roll(dice, 0, SDL_arraysize(keys) - 1)], 0);
    } else if (deed == 18) {
        desk_key(rig, commands[roll(dice, 0, SDL_arraysize(commands) - 1)], KMOD_LCTRL);
    } else {
        desk_text(rig, "7");
    }
    assert_true(rig->game->running);
}

TEST(whatever_is_done_can_be_drawn_and_undone) {
    Rig *rig = desk_open();
    rig_resize(rig, 96, 54);
    size_t size = 0;
    char *before = document_text(desk_document(rig), &size);
    Dice dice = {7};
    for (int i = 0; i < 4000; i++) {
        do_anything(rig, &dice);
        if (i % 100 == 0) {
            game_frame(rig->game);
        }
    }
    assert_true(document_is_dirty(desk_document(rig)));
    while (document_undo(desk_document(rig))) {
    }
    char *after = document_text(desk_document(rig), &size);
    assert_string_equal(after, before);
    free(before);
    free(after);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_stroke_leaves_no_gap_and_is_one_step_to_undo),
        cmocka_unit_test(water_fills_a_dug_pit_up_to_the_click),
        cmocka_unit_test(escape_gives_up_a_box_and_stays_in_the_editor),
        cmocka_unit_test(dragging_the_left_grip_adds_columns_and_moves_nothing_on_screen),
        cmocka_unit_test(a_typed_size_keeps_the_ground_and_says_what_it_cut_off),
        cmocka_unit_test(zooming_keeps_the_cell_under_the_pointer),
        cmocka_unit_test(only_the_part_in_view_of_a_large_level_is_built),
        cmocka_unit_test(undo_is_on_the_key_marked_z_or_where_that_would_be),
        cmocka_unit_test(whatever_is_done_can_be_drawn_and_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
