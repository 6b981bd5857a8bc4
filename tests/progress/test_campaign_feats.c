/* The achievements that wins earn, and the file that keeps them all. */
#include "app/progress/local_store.h"
#include "trophies.h"
#include <SDL.h>
#include <stdlib.h>

#define TEN_LEVELS                                                                                 \
    "{\"worlds\": [{\"name\": \"A\", \"levels\": [\"1\", \"2\", \"3\"]}, {\"name\": \"B\", "       \
    "\"levels\": [\"4\", \"5\", \"6\", \"7\", \"8\", \"9\", \"10\"]}]}"

static void win(Trophies *trophies, Nest *nest, const Course *course, Score score) {
    Witness witness = witness_start(&trophies->achievements, course);
    progress_record_win(&nest->progress, course, score, NULL, false);
    witness_win(&witness, &nest->progress, course, score);
    witness_release(&witness);
}

/* Perfect wins from the start, and then the last with its own score. */
static void win_in_order(Trophies *trophies, int32_t levels, Score last) {
    Nest *nest = nest_open(TEN_LEVELS);
    for (int32_t i = 0; i < levels; i++) {
        win(trophies, nest, &nest->campaign.items[i], i < levels - 1 ? PERFECT : last);
    }
    nest_close(nest);
}

static Score perfect_but_for(int32_t owlets) {
    Score score = PERFECT;
    score.owlets -= owlets;
    return score;
}

FEAT(ACHIEVEMENT_HOME_TO_ROOST, a_win_must_be_of_the_campaign) {
    Nest *nest = nest_open(TWO_WORLDS);
    Course own = {.origin = ORIGIN_SHELF, .full = PERFECT};
    win(trophies, nest, in_full ? nest->campaign.items : &own, POOR);
    nest_close(nest);
}

FEAT(ACHIEVEMENT_FREE_RANGE, three_wins_must_be_the_whole_of_one_world) {
    Nest *nest = nest_open(TWO_WORLDS);
    win(trophies, nest, &nest->campaign.items[0], POOR);
    win(trophies, nest, &nest->campaign.items[1], POOR);
    win(trophies, nest, &nest->campaign.items[in_full ? 2 : 3], POOR);
    nest_close(nest);
}

FEAT(ACHIEVEMENT_DOODLE_DONE, the_campaign_must_be_won_to_its_last_level) {
    win_in_order(trophies, 9 + in_full, POOR);
}

FEAT(ACHIEVEMENT_GRADE_A, four_medals_must_come_from_one_run) {
    Nest *nest = nest_open(TWO_WORLDS);
    win(trophies, nest, nest->campaign.items, (Score){.owlets = 3});
    win(trophies, nest, nest->campaign.items, perfect_but_for(!in_full));
    nest_close(nest);
}

FEAT(ACHIEVEMENT_MEDAL_DETECTOR, it_takes_forty_medals) {
    win_in_order(trophies, 10, perfect_but_for(!in_full));
}

FEAT(ACHIEVEMENT_GOLDEN_EGG, no_medal_may_be_missing) {
    win_in_order(trophies, 10, perfect_but_for(!in_full));
}

FEAT(ACHIEVEMENT_PARLIAMENT, thirty_owlets_must_be_different_ones_of_one_slot) {
    win_in_order(trophies, 1, PERFECT);
    win_in_order(trophies, 10, perfect_but_for(!in_full));
}

FEAT(ACHIEVEMENT_COUNT_YOUR_CHICKENS, hens_brought_home_add_up_across_slots) {
    win_in_order(trophies, 1, (Score){.hens = 1000});
    win_in_order(trophies, 1, (Score){.hens = 999 + in_full});
}

typedef struct {
    LocalStore store;
    Achievements achievements;
} Cabinet;

static void open_cabinet(Cabinet *cabinet, Nest *nest) {
    cabinet->achievements = achievements_recall(
        local_store_open(&cabinet->store, nest->folder.path, &nest->toasts), &nest->toasts);
}

TEST(a_format_1_file_is_read_and_ids_of_other_versions_are_kept) {
    Nest *nest = nest_open(TWO_WORLDS);
    Cabinet cabinet;
    nest_copy_in(nest, "achievements.json", SAMPLES "achievements-format-1.json");
    open_cabinet(&cabinet, nest);
    assert_int_equal(achievements_earned(&cabinet.achievements), 1);
    achievements_reach(&cabinet.achievements, ACHIEVEMENT_HOME_TO_ROOST, 1);
    achievements_add(&cabinet.achievements, ACHIEVEMENT_CORN_FED, 9);
    assert_int_equal(nest->toasts.count, 0);
    local_store_close(&cabinet.store);
    char *expected = text_of(SAMPLES "achievements-format-1.json");
    SDL_strstr(expected, "640")[2] = '9';
    assert_file_holds(nest, "achievements.json", expected);
    free(expected);
    nest_close(nest);
}

TEST(what_is_earned_is_written_in_the_same_frame_and_outlasts_damage) {
    Nest *nest = nest_open(TWO_WORLDS);
    Cabinet cabinet;
    open_cabinet(&cabinet, nest);
    achievements_add(&cabinet.achievements, ACHIEVEMENT_CORN_FED, 1);
    local_store_tend(&cabinet.store, 1, true);
    assert_false(nest_has(nest, "achievements.json"));
    achievements_reach(&cabinet.achievements, ACHIEVEMENT_UNFRIED, 1);
    local_store_tend(&cabinet.store, 2, true);
    assert_true(nest_has(nest, "achievements.json"));
    assert_told(nest, "Unfried");
    local_store_close(&cabinet.store);
    nest_write(nest, "achievements.json", "{\"format\": 1, \"achievements\": [{\"id\": 4}]}");
    open_cabinet(&cabinet, nest);
    assert_told(nest, "Achievements: the file was damaged");
    assert_true(cabinet.achievements.states[ACHIEVEMENT_UNFRIED].earned);
    local_store_close(&cabinet.store);
    nest_close(nest);
}

TEST(a_newer_versions_achievements_are_left_untouched) {
    Nest *nest = nest_open(TWO_WORLDS);
    Cabinet cabinet;
    nest_write(nest, "achievements.json", "{\"format\": 2}");
    open_cabinet(&cabinet, nest);
    assert_told(nest, "Achievements: from a newer version");
    achievements_reach(&cabinet.achievements, ACHIEVEMENT_UNFRIED, 1);
    local_store_tend(&cabinet.store, 1, false);
    local_store_close(&cabinet.store);
    assert_file_holds(nest, "achievements.json", "{\"format\": 2}");
    nest_close(nest);
}

TEST(the_manual_lists_every_achievement_as_the_game_has_it) {
    char *manual = text_of(PECKING_SOURCE_DIR "/docs/saves.md");
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        const AchievementInfo *info = achievement_info((Achievement)i);
        char row[200];
        SDL_snprintf(row, sizeof row, "| `%s` | %s | %s |", info->id, info->name, info->line);
        if (!SDL_strstr(manual, row)) {
            fail_msg("docs/saves.md lacks %s", row);
        }
    }
    free(manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_must_be_of_the_campaign),
        cmocka_unit_test(three_wins_must_be_the_whole_of_one_world),
        cmocka_unit_test(the_campaign_must_be_won_to_its_last_level),
        cmocka_unit_test(four_medals_must_come_from_one_run),
        cmocka_unit_test(it_takes_forty_medals),
        cmocka_unit_test(no_medal_may_be_missing),
        cmocka_unit_test(thirty_owlets_must_be_different_ones_of_one_slot),
        cmocka_unit_test(hens_brought_home_add_up_across_slots),
        cmocka_unit_test(a_format_1_file_is_read_and_ids_of_other_versions_are_kept),
        cmocka_unit_test(what_is_earned_is_written_in_the_same_frame_and_outlasts_damage),
        cmocka_unit_test(a_newer_versions_achievements_are_left_untouched),
        cmocka_unit_test(the_manual_lists_every_achievement_as_the_game_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
