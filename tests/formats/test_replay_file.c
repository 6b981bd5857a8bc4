#include "formats/reading.h"
#include <string.h>

static const char path[] = "répétition.replay.json";

static Printed file_text(void) {
    return printed_to(fopen(path, "rb"));
}

static void write_cleanly(const Replay *replay) {
    Problems problems = {0};
    assert_true(replay_write(replay, path, &problems));
    assert_int_equal(problems.count, 0);
}

TEST(inputs_are_all_that_a_replay_needs) {
    Replay *replay = clean_replay("{`inputs`: [[40, ` Right  JUMP`], [5, ``, [100, -20]]]}");
    assert_int_equal(replay->seed, 1);
    assert_int_equal(replay->input_count, 2);
    assert_int_equal(replay->inputs[0].ticks, 40);
    assert_int_equal(replay->inputs[0].input.buttons, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(replay->inputs[1].input.buttons, 0);
    assert_int_equal(replay->inputs[1].input.look_x, 100);
    assert_int_equal(replay->inputs[1].input.look_y, -20);
    replay_destroy(replay);
}

TEST(each_button_has_its_name) {
    Replay *replay = clean_replay(
        "{`inputs`: [[1, `left`], [1, `right`], [1, `up`], [1, `down`],"
        "[1, `jump`], [1, `tower`], [1, `switch`], [1, `retry`],"
        "[1, `bridge`], [1, `ball`], [1, `kite`], [1, `giant`], [1, `drop`], [1, `peck`]]}");
    const Button buttons[] = {BUTTON_LEFT,  BUTTON_RIGHT,  BUTTON_UP,    BUTTON_DOWN,   BUTTON_JUMP,
                              BUTTON_TOWER, BUTTON_SWITCH, BUTTON_RETRY, BUTTON_BRIDGE, BUTTON_BALL,
                              BUTTON_KITE,  BUTTON_GIANT,  BUTTON_DROP,  BUTTON_PECK};
    for (size_t i = 0; i < sizeof buttons / sizeof buttons[0]; i++) {
        assert_int_equal(replay->inputs[i].input.buttons, buttons[i]);
        Phrase name = replay_button_names(replay->inputs[i].input);
        assert_int_equal(replay_button_named(name.text, strlen(name.text)), buttons[i]);
    }
    replay_destroy(replay);
}

TEST(a_seed_has_all_32_bits_and_no_more) {
    Replay *replay = clean_replay("{`seed`: 4294967295, `inputs`: []}");
    assert_int_equal(replay->seed, UINT32_MAX);
    replay_destroy(replay);
    assert_says(replay_says("{`seed`: 4294967296, `inputs`: []}"),
                "a: seed: 4294967296 is outside the limits of 0 to 4,294,967,295");
}

TEST(every_bad_entry_is_listed_by_its_place) {
    assert_says(replay_says("{`inputs`: [[1, `rihgt pekc`], [-1, `left,jump`], [1], 7,"
                            "[1.5, ``, [128, 0]], [1, ``, [1]]]}"),
                "a: inputs[0][1]: unknown `rihgt`; did you mean `right`?\n"
                "a: inputs[0][1]: unknown `pekc`; did you mean `peck`?\n"
                "a: inputs[1][0]: -1 is outside the limits of 0 to 5,184,000\n"
                "a: inputs[1][1]: expected buttons with only spaces between them, found the text "
                "`left,jump`\n"
                "a: inputs[2]: expected ticks and buttons such as [40, `right jump`], found a list "
                "of 1\n"
                "a: inputs[3]: expected ticks and buttons such as [40, `right jump`], found 7\n"
                "a: inputs[4][0]: expected a whole number, found 1.5\n"
                "a: inputs[4][2][0]: 128 is outside the limits of -127 to 127\n"
                "a: inputs[5][2]: expected look input such as [100, -20], found a list of 1");
}

TEST(hashes_must_be_whole_and_in_order) {
    assert_says(replay_says("{`level_hash`: `abc`, `inputs`: [], `hashes`:"
                            "[[600, `0123456789abcdef`], [300, `0123456789ABCDEF`]]}"),
                "a: level_hash: expected a hash of 16 hexadecimal digits in quotes, found the "
                "text `abc`\n"
                "a: hashes[1][0]: tick 300 is out of order, after tick 600");
}

TEST(a_replay_is_written_one_input_a_line) {
    HeldInput inputs[] = {{40, {.buttons = BUTTON_RIGHT | BUTTON_JUMP}}, {5, {0, -128, 20}}};
    HashCheck checks[] = {{45, 0xbeef}};
    write_cleanly(&(Replay){7, inputs, 2, 3, true, UINT64_MAX, checks, .check_count = 1});
    assert_says(file_text(), "{\n"
                             "  `format`: 1,\n"
                             "  `seed`: 7,\n"
                             "  `rules_version`: 3,\n"
                             "  `level_hash`: `ffffffffffffffff`,\n"
                             "  `inputs`: [\n"
                             "    [40, `right jump`],\n"
                             "    [5, ``, [-127, 20]]\n"
                             "  ],\n"
                             "  `hashes`: [\n"
                             "    [45, `000000000000beef`]\n"
                             "  ]\n"
                             "}");
}

static void assert_reads_back(const Replay *replay) {
    write_cleanly(replay);
    Problems problems = {0};
    Replay *read = replay_read(path, &problems);
    assert_string_equal(printed_problems(&problems).text, "");
    assert_int_equal(read->seed, replay->seed);
    assert_int_equal(read->rules_version, replay->rules_version);
    assert_int_equal(read->has_level_hash, replay->has_level_hash);
    assert_int_equal(read->level_hash, replay->level_hash);
    assert_int_equal(read->input_count, replay->input_count);
    assert_memory_equal(read->inputs, replay->inputs,
                        (size_t)read->input_count * sizeof(HeldInput));
    assert_int_equal(read->check_count, replay->check_count);
    for (int32_t i = 0; i < read->check_count; i++) {
        assert_int_equal(read->checks[i].tick, replay->checks[i].tick);
        assert_int_equal(read->checks[i].hash, replay->checks[i].hash);
    }
    replay_destroy(read);
}

TEST(any_replay_reads_back_as_it_was_written) {
    enum { MOST = 12 };
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        HeldInput inputs[MOST];
        HashCheck checks[MOST];
        for (int32_t i = 0; i < MOST; i++) {
            inputs[i].ticks = (int32_t)roll(&seed, 1000);
            inputs[i].input.buttons = (uint16_t)roll(&seed, 2 * BUTTON_RETRY);
            inputs[i].input.look_x = (int8_t)(127 * ((int)roll(&seed, 3) - 1));
            inputs[i].input.look_y = (int8_t)roll(&seed, 2);
            checks[i] = (HashCheck){i * REPLAY_CHECK_TICKS, seed};
        }
        Replay replay = {.seed = (uint32_t)seed, .inputs = inputs, .checks = checks};
        replay.input_count = (int32_t)roll(&seed, MOST);
        replay.check_count = (int32_t)roll(&seed, MOST);
        replay.rules_version = (int32_t)roll(&seed, 3);
        replay.has_level_hash = roll(&seed, 2);
        replay.level_hash = replay.has_level_hash ? seed : 0;
        assert_reads_back(&replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_all_that_a_replay_needs),
        cmocka_unit_test(each_button_has_its_name),
        cmocka_unit_test(a_seed_has_all_32_bits_and_no_more),
        cmocka_unit_test(every_bad_entry_is_listed_by_its_place),
        cmocka_unit_test(hashes_must_be_whole_and_in_order),
        cmocka_unit_test(a_replay_is_written_one_input_a_line),
        cmocka_unit_test(any_replay_reads_back_as_it_was_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
