/* A reader that takes a format past the newest kept one has been raised with no files kept for it.
 * docs/installing.md says how to add them. */
#include "pecking/formats/achievements_file.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/save.h"
#include "pecking/formats/settings.h"
#include "pecking/formats/stampede_file.h"
#include "released.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *text;
    size_t size;
    Problems problems;
} Trial;

/* The newest kept file, claiming to be one format newer. */
static Trial raised(const char *name) {
    static const char key[] = "\"format\": ";
    Trial trial = {0};
    trial.text =
        file_read(released_path(NEWEST_KEPT_FORMAT, name).text, &trial.size, &trial.problems);
    assert_no_problems(&trial.problems, name);
    char *digit = strstr(trial.text, key) + strlen(key);
    assert_int_equal(*digit, '0' + NEWEST_KEPT_FORMAT);
    (*digit)++;
    return trial;
}

static void assert_was_too_new(Trial *trial, const void *content) {
    free(trial->text);
    if (content || !strstr(trial->problems.items[0].text, "needs a newer version")) {
        fail_msg("format %d is read, but tests/released has no files of it",
                 NEWEST_KEPT_FORMAT + 1);
    }
}

TEST(levels_are_kept_of_every_format_that_is_read) {
    Trial trial = raised("rescue.json");
    assert_was_too_new(&trial, level_parse(trial.text, trial.size, &trial.problems));
}

TEST(replays_are_kept_of_every_format_that_is_read) {
    Trial trial = raised("rescue.replay.json");
    assert_was_too_new(&trial, replay_parse(trial.text, trial.size, &trial.problems));
}

TEST(campaigns_are_kept_of_every_format_that_is_read) {
    Trial trial = raised("campaign.json");
    assert_was_too_new(&trial, campaign_parse(trial.text, trial.size, &trial.problems));
}

TEST(the_players_files_are_kept_of_every_format_that_is_read) {
    static const struct {
        const char *name;
        const KeptFormat *kind;
    } files[] = {{"slot-1.json", &save_format},
                 {"achievements.json", &achievements_format},
                 {"settings.json", &settings_format},
                 {"stampede.json", &stampede_format}};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        Trial trial = raised(files[i].name);
        assert_was_too_new(&trial, files[i].kind->parse(trial.text, trial.size, &trial.problems));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_kept_of_every_format_that_is_read),
        cmocka_unit_test(replays_are_kept_of_every_format_that_is_read),
        cmocka_unit_test(campaigns_are_kept_of_every_format_that_is_read),
        cmocka_unit_test(the_players_files_are_kept_of_every_format_that_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
