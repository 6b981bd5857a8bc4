/* Saves that are damaged, gone or from a newer version. */
#include "nest.h"
#include <SDL.h>
#include <stdlib.h>

#define LEVEL                                                                                      \
    "{\"path\": \"a\", \"hens\": 1, \"owlets\": 0, \"corn\": 0, \"ticks\": 9, \"medals\": "
#define NEWER "{\"format\": 2, \"levels\": {\"anything\": \"at all\"}}"

static const char *const damaged[] = {
    "",
    "{\"format\": 1, \"levels\": [{\"path\": \"farm/a.js",
    "\xff\xfe\x01\x02",
    "[]",
    "{}",
    "{\"format\": \"2\", \"levels\": []}",
    "{\"format\": 1, \"levels\": 3}",
    "{\"format\": 1, \"levels\": [], \"seconds_played\": -1}",
    "{\"format\": 1, \"levels\": [], \"opening_seen\": []}",
    "{\"format\": 1, \"levels\": [{\"path\": \"a\"}]}",
    ("{\"format\": 1, \"levels\": [" LEVEL "[\"tin\"]}]}"),
    ("{\"format\": 1, \"levels\": [" LEVEL "[]}, " LEVEL "[]}]}"),
};

TEST(a_damaged_save_is_set_aside_and_reported_and_the_last_good_copy_takes_its_place) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_win(nest, 0, PERFECT);
    for (size_t i = 0; i < SDL_arraysize(damaged); i++) {
        nest_write(nest, "slot-1.json", damaged[i]);
        nest_restart(nest, TWO_WORLDS);
        assert_told(nest, "Slot 1: the file was damaged");
        assert_int_equal(nest_standing(nest, 0).best.corn, PERFECT.corn);
    }
    for (size_t i = 0; i < SDL_arraysize(damaged); i++) {
        char aside[32];
        SDL_snprintf(aside, sizeof aside, "slot-1.json.damaged-%d", (int)i + 1);
        assert_file_holds(nest, aside, damaged[i]);
    }
    nest_restart(nest, TWO_WORLDS);
    assert_int_equal(nest->toasts.count, 0);
    nest_close(nest);
}

TEST(no_save_that_is_cut_short_passes_for_a_whole_one) {
    char *text = text_of(SAMPLES "save-format-1.json");
    for (size_t size = (size_t)(SDL_strrchr(text, '}') - text) + 1; size-- > 0;) {
        Problems problems = {0};
        text[size] = '\0';
        assert_null(save_format.parse(text, size, &problems));
    }
    free(text);
}

TEST(with_no_good_copy_the_slot_starts_anew_and_both_damaged_files_are_kept) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_write(nest, "slot-1.json", "{");
    nest_write(nest, "slot-1.json.last-good", "{{");
    nest_restart(nest, TWO_WORLDS);
    assert_non_null(SDL_strstr(nest->toasts.items[0].line, "slot-1.json.damaged-1"));
    assert_int_equal(nest->progress.slots[0].keeper.found, KEPT_LOST);
    nest_win(nest, 0, POOR);
    assert_true(slot_erase(&nest->progress.slots[0]));
    assert_file_holds(nest, "slot-1.json.damaged-1", "{");
    assert_file_holds(nest, "slot-1.json.last-good.damaged-1", "{{");
    nest_close(nest);
}

TEST(a_save_that_has_gone_comes_back_from_its_copy) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_win(nest, 0, POOR);
    assert_int_equal(remove(nest->progress.slots[0].keeper.path), 0);
    nest_restart(nest, TWO_WORLDS);
    assert_told(nest, "Slot 1: the file was missing");
    assert_true(nest_standing(nest, 0).won && nest_has(nest, "slot-1.json"));
    nest_close(nest);
}

TEST(damage_done_while_the_game_runs_is_not_written_over_either) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_write(nest, "slot-1.json", "oops");
    nest_win(nest, 0, POOR);
    assert_told(nest, "Slot 1: a file was damaged");
    assert_file_holds(nest, "slot-1.json.damaged-1", "oops");
    nest_close(nest);
}

TEST(a_save_from_a_newer_version_is_left_untouched_whatever_is_asked) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_win(nest, 0, POOR);
    nest_write(nest, "slot-1.json", NEWER);
    nest_win(nest, 1, POOR);
    assert_told(nest, "Slot 1: not saved");
    nest_restart(nest, TWO_WORLDS);
    assert_told(nest, "Slot 1: from a newer version");
    assert_false(nest_standing(nest, 0).won);
    nest_win(nest, 0, POOR);
    progress_note_seen(&nest->progress, STORY_ENDING);
    assert_false(slot_erase(&nest->progress.slots[0]));
    nest_restart(nest, TWO_WORLDS);
    assert_file_holds(nest, "slot-1.json", NEWER);
    assert_false(nest_has(nest, "slot-1.json.damaged-1"));
    nest_close(nest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_damaged_save_is_set_aside_and_reported_and_the_last_good_copy_takes_its_place),
        cmocka_unit_test(no_save_that_is_cut_short_passes_for_a_whole_one),
        cmocka_unit_test(with_no_good_copy_the_slot_starts_anew_and_both_damaged_files_are_kept),
        cmocka_unit_test(a_save_that_has_gone_comes_back_from_its_copy),
        cmocka_unit_test(damage_done_while_the_game_runs_is_not_written_over_either),
        cmocka_unit_test(a_save_from_a_newer_version_is_left_untouched_whatever_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
