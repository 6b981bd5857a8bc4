#include "pecking/formats/achievements_file.h"
#include "pecking/formats/save.h"
#include "pecking/formats/settings.h"
#include "pecking/formats/stampede_file.h"
#include "released.h"
#include <stdlib.h>

/* Not by kept_read, which would rename a file that it did not understand. */
static void *open_kept(int format, const char *name, const KeptFormat *kind) {
    Problems problems = {0};
    size_t size = 0;
    char *text = file_read(released_path(format, name).text, &size, &problems);
    void *content = text ? kind->parse(text, size, &problems) : NULL;
    free(text);
    assert_no_problems(&problems, name);
    assert_non_null(content);
    return content;
}

static void assert_saved(const Save *save, SavedLevel expected) {
    const SavedLevel *found = save_find(save, expected.path);
    assert_non_null(found);
    assert_int_equal(found->hens, expected.hens);
    assert_int_equal(found->owlets, expected.owlets);
    assert_int_equal(found->corn, expected.corn);
    assert_int_equal(found->ticks, expected.ticks);
    assert_int_equal(found->medals, expected.medals);
    assert_int_equal(found->assisted_medals, expected.assisted_medals);
    assert_int_equal(found->assisted, expected.assisted);
}

TEST(a_released_save_keeps_every_figure_and_medal) {
    enum { HENS = 1 << MEDAL_HENS, OWLETS = 1 << MEDAL_OWLETS };
    enum { CORN = 1 << MEDAL_CORN, PAR = 1 << MEDAL_PAR };
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Save *save = open_kept(format, "slot-1.json", &save_format);
        assert_int_equal(save->seconds_played, 4321);
        assert_true(save->opening_seen);
        assert_true(save->ending_seen);
        assert_string_equal(save->at, "marsh/crème \"brûlée\".json");
        assert_int_equal(save->level_count, 2);
        assert_saved(save, (SavedLevel){"rescue.json", 62, 1, 2, 376, HENS | OWLETS | CORN | PAR,
                                        HENS | CORN, .assisted = true});
        assert_saved(save, (SavedLevel){save->at, 1200, 3, 40, 9000, .medals = OWLETS});
        save_destroy(save);
    }
}

TEST(released_achievements_keep_what_was_earned_and_counted) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        AchievementsFile *file = open_kept(format, "achievements.json", &achievements_format);
        assert_int_equal(file->count, 2);
        assert_string_equal(file->entries[0].id, "home_to_roost");
        assert_int_equal(file->entries[0].progress, 1);
        assert_true(file->entries[0].earned);
        assert_string_equal(file->entries[1].id, "corn_fed");
        assert_int_equal(file->entries[1].progress, 640);
        assert_false(file->entries[1].earned);
        achievements_format.destroy(file);
    }
}

static void assert_same_run(BestRun found, BestRun expected) {
    assert_int_equal(found.score, expected.score);
    assert_int_equal(found.hens, expected.hens);
    assert_int_equal(found.stage, expected.stage);
    assert_int_equal(found.ticks, expected.ticks);
    assert_int_equal(found.seed, expected.seed);
}

TEST(a_released_stampede_keeps_both_best_runs) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        StampedeFile *file = open_kept(format, "stampede.json", &stampede_format);
        assert_same_run(file->best, (BestRun){129100, 100000, 12, 18540, UINT32_MAX});
        assert_same_run(file->best_assisted, (BestRun){3840, 3839, 8, 11200, 482913});
        stampede_format.destroy(file);
    }
}

TEST(released_settings_keep_every_option) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Settings *settings = open_kept(format, "settings.json", &settings_format);
        assert_int_equal(settings->master_volume, 35);
        assert_int_equal(settings->music_volume, 15);
        assert_int_equal(settings->effects_volume, 55);
        assert_int_equal(settings->dead_zone, 45);
        assert_int_equal(settings->game_speed, 70);
        assert_true(settings->full_screen);
        assert_false(settings->vsync);
        assert_false(settings->ghost);
        assert_false(settings->rumble);
        assert_true(settings->safe_followers);
        assert_true(settings->no_hazards);
        assert_true(settings->toggles);
        assert_false(settings->shake);
        assert_false(settings->flashes);
        assert_true(settings->high_contrast);
        assert_true(settings->large_text);
        settings_format.destroy(settings);
    }
}

TEST(released_settings_keep_their_detail_and_older_ones_get_automatic) {
    Settings *newer = open_kept(1, "settings-detail.json", &settings_format);
    Settings *older = open_kept(1, "settings.json", &settings_format);
    assert_int_equal(newer->detail, DETAIL_LOW);
    assert_int_equal(older->detail, DETAIL_AUTOMATIC);
    settings_format.destroy(newer);
    settings_format.destroy(older);
}

TEST(released_settings_keep_every_binding) {
    static const struct {
        Verb verb;
        Binding first_of_three_keys, other_key, button;
    } bound[] = {
        {VERB_LEFT, 84, 5, PAD_RIGHT},
        {VERB_RIGHT, 87, 6, PAD_LEFT},
        {VERB_UP, 90, 7, PAD_DOWN},
        {VERB_DOWN, 93, 8, PAD_UP},
        {VERB_JUMP, 96, 9, PAD_B},
        {VERB_PECK, 99, 10, PAD_A},
        {VERB_DROP, 102, 11, PAD_X},
        {VERB_SWITCH, 105, 12, PAD_BACK},
        {VERB_TOWER, 108, 13, PAD_Y},
        {VERB_BRIDGE, 111, 14, PAD_LEFT_STICK},
        {VERB_BALL, 114, 15, PAD_RIGHT_STICK},
        {VERB_KITE, 117, 16, PAD_RIGHT_SHOULDER},
        {VERB_GIANT, 120, 17, PAD_LEFT_TRIGGER},
        {VERB_REWIND, 123, 18, PAD_RIGHT_TRIGGER},
        {VERB_RETRY, 126, UNBOUND, PAD_CHORD | PAD_A},
    };
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Settings *settings = open_kept(format, "settings.json", &settings_format);
        const Bindings *bindings = &settings->bindings;
        for (size_t row = 0; row < sizeof bound / sizeof *bound; row++) {
            Verb verb = bound[row].verb;
            for (int i = 0; i < 3; i++) {
                assert_int_equal(bindings->of[SET_ARROWS][verb][i],
                                 bound[row].first_of_three_keys + i);
            }
            assert_int_equal(bindings->of[SET_WASD][verb][0], bound[row].other_key);
            assert_int_equal(bindings->of[SET_PAD][verb][0], bound[row].button);
        }
        settings_format.destroy(settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_save_keeps_every_figure_and_medal),
        cmocka_unit_test(released_achievements_keep_what_was_earned_and_counted),
        cmocka_unit_test(a_released_stampede_keeps_both_best_runs),
        cmocka_unit_test(released_settings_keep_every_option),
        cmocka_unit_test(released_settings_keep_their_detail_and_older_ones_get_automatic),
        cmocka_unit_test(released_settings_keep_every_binding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
