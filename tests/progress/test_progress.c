/* Unlocking, medals, bests and ghosts. */
#include "nest.h"
#include "support/sketch.h"
#include <stdlib.h>

enum { ALL_MEDALS = (1 << MEDAL_COUNT) - 1 };

/* A letter for each level: won, open or locked. */
static void assert_map_is(const Nest *nest, const char *expected) {
    char map[16] = "";
    for (int32_t i = 0; i < nest->campaign.count; i++) {
        Standing standing = nest_standing(nest, i);
        map[i] = "-oW"[standing.unlocked + standing.won];
    }
    assert_string_equal(map, expected);
}

TEST(a_win_unlocks_the_next_level_and_one_may_be_skipped_at_a_time) {
    Nest *nest = nest_open(TWO_WORLDS);
    assert_map_is(nest, "oo---");
    assert_int_equal(nest_win(nest, 1, POOR).newly_unlocked, 1);
    assert_map_is(nest, "oWo--");
    nest_win(nest, 0, POOR);
    assert_map_is(nest, "WWoo-");
    assert_int_equal(nest_win(nest, 0, POOR).newly_unlocked, 0);
    nest_close(nest);
}

TEST(a_level_that_will_not_load_holds_nothing_up_and_is_in_no_total) {
    Nest *nest = nest_open(TWO_WORLDS);
    level_destroy(nest->campaign.items[2].level);
    nest->campaign.items[2].level = NULL;
    nest_win(nest, 1, POOR);
    assert_map_is(nest, "oWoo-");
    assert_int_equal(progress_totals(&nest->progress, ALL_WORLDS).levels, 4);
    nest_close(nest);
}

TEST(medals_and_bests_are_gathered_over_runs_and_outlast_the_sitting) {
    Nest *nest = nest_open(TWO_WORLDS);
    WinNews first = nest_win(nest, 0, (Score){.hens = 10, .corn = 5, .ticks = 9000});
    assert_true(first.first_win);
    assert_int_equal(first.new_medals, 1 << MEDAL_HENS);
    WinNews second = nest_win(nest, 0, (Score){.hens = 4, .owlets = 3, .ticks = 600});
    assert_false(second.first_win);
    assert_int_equal(second.new_medals, 1 << MEDAL_OWLETS | 1 << MEDAL_PAR);
    assert_int_equal(second.to_beat.ticks, 9000);
    nest_restart(nest, TWO_WORLDS);
    Score best = nest_standing(nest, 0).best;
    assert_true(best.hens == 10 && best.owlets == 3 && best.corn == 5 && best.ticks == 600);
    WinNews third = nest_win(nest, 0, PERFECT);
    assert_int_equal(third.earned, ALL_MEDALS);
    assert_int_equal(third.new_medals, 1 << MEDAL_CORN);
    nest_close(nest);
}

TEST(one_short_of_each_earns_no_medal_and_what_a_level_lacks_offers_none) {
    Course course = {.full = PERFECT};
    assert_int_equal(medals_earned(&course, POOR), 0);
    course.full = (Score){.hens = 9};
    assert_int_equal(medals_offered(&course), 1 << MEDAL_HENS);
    assert_int_equal(medals_earned(&course, POOR), 1 << MEDAL_HENS);
}

TEST(an_assisted_run_counts_and_is_marked_until_it_is_matched_without_help) {
    Nest *nest = nest_open(TWO_WORLDS);
    progress_record_win(&nest->progress, nest->campaign.items, PERFECT, NULL, true);
    nest_restart(nest, TWO_WORLDS);
    assert_true(nest_standing(nest, 0).assisted);
    assert_int_equal(nest_standing(nest, 0).medals, ALL_MEDALS);
    nest_win(nest, 0, (Score){.hens = 10, .owlets = 3, .ticks = 9000});
    progress_record_win(&nest->progress, nest->campaign.items, PERFECT, NULL, true);
    nest_restart(nest, TWO_WORLDS);
    assert_false(nest_standing(nest, 0).assisted);
    assert_int_equal(nest->progress.slots[0].save->levels[0].assisted_medals,
                     1 << MEDAL_CORN | 1 << MEDAL_PAR);
    nest_close(nest);
}

TEST(reordering_adding_and_removing_levels_loses_nothing) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_win(nest, 0, PERFECT);
    nest_win(nest, 1, POOR);
    progress_stand_at(&nest->progress, &nest->campaign.items[1]);
    nest_restart(nest, "{\"worlds\": [{\"name\": \"New\", \"levels\": "
                       "[\"x\", \"y\", \"z\", \"farm/a.json\", \"farm/c.json\", \"w\"]}]}");
    assert_map_is(nest, "oooWo-");
    assert_ptr_equal(progress_place(&nest->progress), &nest->campaign.items[4]);
    assert_int_equal(progress_totals(&nest->progress, ALL_WORLDS).hens, PERFECT.hens);
    nest_win(nest, 4, POOR);
    nest_restart(nest, TWO_WORLDS);
    assert_map_is(nest, "WWWoo");
    assert_int_equal(nest_standing(nest, 0).medals, ALL_MEDALS);
    nest_close(nest);
}

TEST(each_slot_has_its_own_wins_place_story_and_time) {
    Nest *nest = nest_open(TWO_WORLDS);
    Progress *progress = &nest->progress;
    progress->current = 2;
    nest_win(nest, 0, POOR);
    progress_note_seen(progress, STORY_OPENING);
    progress_stand_at(progress, &nest->campaign.items[2]);
    for (int half = 0; half < 7; half++) {
        slot_add_time(&progress->slots[2], NANOSECONDS_PER_SECOND / 2);
    }
    nest_restart(nest, TWO_WORLDS);
    assert_map_is(nest, "oo---");
    assert_false(progress_has_seen(progress, STORY_OPENING) || nest_has(nest, "slot-1.json"));
    progress->current = 2;
    assert_map_is(nest, "Woo--");
    assert_true(progress_has_seen(progress, STORY_OPENING));
    assert_false(progress_has_seen(progress, STORY_ENDING));
    assert_ptr_equal(progress_place(progress), &nest->campaign.items[2]);
    assert_int_equal(progress_totals(progress, ALL_WORLDS).seconds_played, 3);
    nest_close(nest);
}

TEST(a_change_that_can_wait_is_written_within_a_minute_but_not_in_the_midst_of_play) {
    Nest *nest = nest_open(TWO_WORLDS);
    progress_stand_at(&nest->progress, &nest->campaign.items[1]);
    nest_wait(nest, KEEPER_IDLE_SECONDS - 1);
    nest->now += NANOSECONDS_PER_SECOND;
    progress_tend(&nest->progress, nest->now, true);
    assert_false(nest_has(nest, "slot-1.json"));
    nest_wait(nest, 0);
    assert_true(nest_has(nest, "slot-1.json"));
    nest_close(nest);
}

TEST(the_ghost_is_the_quickest_run_and_is_not_shown_once_its_level_has_changed) {
    Nest *nest = nest_open(TWO_WORLDS);
    assert_true(nest_win_with_run(nest, 0, 50).new_ghost);
    assert_false(nest_win_with_run(nest, 0, 60).new_ghost);
    assert_true(nest_win_with_run(nest, 0, 40).new_ghost);
    nest_restart(nest, TWO_WORLDS);
    assert_int_equal(nest_ghost_ticks(nest, 0), 40);
    assert_int_equal(nest_ghost_ticks(nest, 1), -1);
    level_paint(nest->campaign.items[0].level, 1, 1, 1, 1, TILE_SOLID);
    assert_int_equal(nest_ghost_ticks(nest, 0), -1);
    assert_true(nest_win_with_run(nest, 0, 90).new_ghost);
    assert_int_equal(nest_ghost_ticks(nest, 0), 90);
    assert_int_equal(nest->toasts.count, 0);
    nest_close(nest);
}

TEST(erasing_a_slot_removes_its_save_copy_and_ghosts_and_no_other_slots) {
    Nest *nest = nest_open(TWO_WORLDS);
    for (nest->progress.current = 0; nest->progress.current < 2; nest->progress.current++) {
        nest_win_with_run(nest, 0, 50);
    }
    assert_true(slot_erase(&nest->progress.slots[0]));
    assert_int_equal(remove(nest->progress.slots[0].ghosts.folder), 0); /* only if it is empty */
    nest_restart(nest, TWO_WORLDS);
    assert_null(nest->progress.slots[0].save);
    nest->progress.current = 1;
    assert_int_equal(nest_ghost_ticks(nest, 0), 50);
    nest_close(nest);
}

TEST(a_format_1_save_is_read_and_is_written_back_the_same) {
    Nest *nest = nest_open(TWO_WORLDS);
    char *sample = text_of(SAMPLES "save-format-1.json");
    nest_write(nest, "slot-1.json", sample);
    nest_restart(nest, TWO_WORLDS);
    assert_map_is(nest, "WWoo-");
    Totals totals = progress_totals(&nest->progress, ALL_WORLDS);
    assert_true(totals.medals == 5 && totals.hens == 17 && totals.seconds_played == 4000);
    assert_int_equal(progress_totals(&nest->progress, 1).medals_offered, 8);
    slot_write(&nest->progress.slots[0]);
    assert_file_holds(nest, "slot-1.json.last-good", sample);
    free(sample);
    nest_close(nest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_unlocks_the_next_level_and_one_may_be_skipped_at_a_time),
        cmocka_unit_test(a_level_that_will_not_load_holds_nothing_up_and_is_in_no_total),
        cmocka_unit_test(medals_and_bests_are_gathered_over_runs_and_outlast_the_sitting),
        cmocka_unit_test(one_short_of_each_earns_no_medal_and_what_a_level_lacks_offers_none),
        cmocka_unit_test(an_assisted_run_counts_and_is_marked_until_it_is_matched_without_help),
        cmocka_unit_test(reordering_adding_and_removing_levels_loses_nothing),
        cmocka_unit_test(each_slot_has_its_own_wins_place_story_and_time),
        cmocka_unit_test(
            a_change_that_can_wait_is_written_within_a_minute_but_not_in_the_midst_of_play),
        cmocka_unit_test(the_ghost_is_the_quickest_run_and_is_not_shown_once_its_level_has_changed),
        cmocka_unit_test(erasing_a_slot_removes_its_save_copy_and_ghosts_and_no_other_slots),
        cmocka_unit_test(a_format_1_save_is_read_and_is_written_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
