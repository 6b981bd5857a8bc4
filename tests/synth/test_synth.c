#include "support/check.h"
#include "workshop/synth/mixdown.h"
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#define SINE "instrument sine\ntone\n"

/* The caller frees the book, which holds an error if the text is bad. */
static Book *book_of(const char *text) {
    FILE *file = fopen("recipe.txt", "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    Book *book = calloc(1, sizeof *book);
    assert_non_null(book);
    bool read = book_read(book, "recipe.txt");
    assert_int_equal(read, book->error[0] == '\0');
    return book;
}

static Recording record(const char *text, int variant) {
    Book *book = book_of(text);
    assert_string_equal(book->error, "");
    Recording recording = mixdown(&book->pieces[0], variant);
    free(book);
    return recording;
}

static int cycles_in_first_second(Recording mono) {
    int cycles = 0;
    for (int i = SAMPLE_RATE / 10; i < SAMPLE_RATE * 11 / 10; i++) {
        cycles += mono.samples[i - 1] < 0 && mono.samples[i] >= 0;
    }
    return cycles;
}

TEST(notes_and_variants_sound_at_their_pitch) {
    const char *text = SINE "effect beep tempo=20 variants=0,12,1\npart sine\nsine Ab4";
    const int hz[] = {415, 830, 440};
    for (int variant = 0; variant < 3; variant++) {
        Recording beep = record(text, variant);
        assert_in_range(cycles_in_first_second(beep), hz[variant] - 1, hz[variant] + 1);
        free(beep.samples);
    }
}

TEST(an_effect_reaches_its_peak_and_starts_and_ends_in_silence) {
    Recording beep = record(SINE "effect beep peak=-20\npart sine\nsine C4+E4", 0);
    int peak = 0;
    for (size_t i = 0; i < beep.frames; i++) {
        peak = SDL_max(peak, abs(beep.samples[i]));
    }
    assert_int_equal(peak, 3277);
    assert_int_equal(beep.samples[0], 0);
    assert_int_equal(beep.samples[beep.frames - 1], 0);
    free(beep.samples);
}

TEST(a_tunes_last_note_rings_on_smoothly_over_its_start) {
    Recording loop = record("instrument sine\ntone release=0.4\n"
                            "tune loop tempo=60\npart sine\nsine . . . B2",
                            0);
    assert_int_equal(loop.frames, 2 * SAMPLE_RATE);
    int loudest = 0;
    for (size_t i = 0; i < SAMPLE_RATE / 50; i++) {
        size_t before = (i + loop.frames - 1) % loop.frames;
        assert_in_range(abs(loop.samples[2 * i] - loop.samples[2 * before]), 0, 300);
        loudest = SDL_max(loudest, loop.samples[2 * i]);
    }
    assert_in_range(loudest, 15000, 17000);
    free(loop.samples);
}

TEST(a_tunes_stems_hold_their_own_parts_and_add_up_to_it) {
    Book *book = book_of(SINE "instrument late\nbell\ntune t\npart sine\npart late stem=2\n"
                              "sine C4 - . .\nlate . E4 - .");
    Recording whole = mixdown(&book->pieces[0], 0);
    Stems stems = mixdown_stems(&book->pieces[0]);
    int loudest = 0;
    for (size_t i = 0; i < 2 * whole.frames; i++) {
        assert_in_range(abs(stems.of[0].samples[i] + stems.of[1].samples[i] - whole.samples[i]), 0,
                        1);
        assert_true(i >= SAMPLE_RATE / 2 || stems.of[1].samples[i] == 0);
        loudest = SDL_max(loudest, stems.of[1].samples[i]);
    }
    assert_true(loudest > 5000);
    assert_null(stems.of[2].samples);
    free(stems.of[0].samples);
    free(stems.of[1].samples);
    free(whole.samples);
    free(book);
}

TEST(swing_delays_only_the_off_beat) {
    const Piece piece = {.tempo = 60, .swing = 0.75};
    assert_float_equal(piece_seconds_at(&piece, 3), 1.75, 0);
    assert_float_equal(piece_seconds_at(&piece, 4), 2, 0);
}

TEST(a_part_that_sits_out_a_section_enters_on_time) {
    Book *book = book_of(SINE "instrument late\ntone\ntune t\npart sine\npart late\n"
                              "phrase two C4 -\nsine @two @two\nsection\nlate D4+F4 - -");
    const Piece *tune = &book->pieces[0];
    assert_int_equal(tune->note_count, 4);
    assert_int_equal(tune->notes[3].step, 4);
    assert_int_equal(tune->notes[3].steps, 3);
    assert_int_equal(tune->steps, 7);
    free(book);
}

TEST(a_bom_crlf_tabs_and_comments_change_nothing) {
    Recording clean = record("instrument hiss\nnoise\neffect e\npart hiss\nhiss F#6\n", 0);
    Recording saved = record(
        "\xEF\xBB\xBFinstrument hiss\r\n\tnoise # air\r\n\r\neffect e\r\npart hiss\r\nhiss F#6", 0);
    assert_int_equal(clean.frames, saved.frames);
    assert_memory_equal(clean.samples, saved.samples, clean.frames * sizeof *clean.samples);
    free(clean.samples);
    free(saved.samples);
}

TEST(a_bad_recipe_is_refused_with_its_file_line_and_cause) {
#define PLAYING SINE "tune t\npart sine\n"
    static const char *const cases[][2] = {
        {"tone", "1: expected instrument, effect or tune, not \"tone\""},
        {"instrument", "1: expected a name of under 32 letters"},
        {"instrument a\nhum", "2: expected tone, bell or noise, not \"hum\""},
        {"instrument a\ntone lvel=1", "2: there is no setting \"lvel\" here"},
        {"instrument a\ntone level 1", "2: expected NAME=VALUE, not \"level\""},
        {"instrument a\ntone flutter=0,5", "2: flutter takes one number from 0 to 1"},
        {"instrument a\ntone flutter=nan", "2: flutter takes one number from 0 to 1"},
        {"instrument a\ntone bend=1,", "2: bend takes up to ten numbers from -48 to 48"},
        {"instrument a\ntone\ntone\ntone\ntone\ntone", "6: an instrument has at most 4 layers"},
        {"instrument a\ninstrument b", "2: a, above, has no layers"},
        {SINE SINE, "3: there is already an instrument \"sine\""},
        {"effect e\npart tuba", "2: there is no instrument \"tuba\""},
        {"tune t variants=1", "1: there is no setting \"variants\" here"},
        {SINE "tune t\npart sine stem=2",
         "4: stems are numbered 1, 2, 3, in the order of their first parts"},
        {SINE "effect e\npart sine stem=1", "4: there is no setting \"stem\" here"},
        {PLAYING, "4: t, above, has no notes"},
        {PLAYING "tuba C4", "5: there is no part \"tuba\""},
        {PLAYING "sine H4", "5: \"H4\" is not a note, such as F#4 or C4+E4"},
        {PLAYING "sine C4+", "5: \"C4+\" is not a note, such as F#4 or C4+E4"},
        {PLAYING "sine C4 . -", "5: \"-\" has no note to hold"},
        {PLAYING "sine C4 - - |", "5: a bar line comes 3 steps into a bar of 8"},
        {PLAYING "sine @riff", "5: there is no phrase \"riff\""},
        {PLAYING "sine C4\ntune t", "6: there is already a piece \"t\""},
        {"instrument b\nbell\n" PLAYING "part b\nsine C4 -\nb C4\nsection",
         "10: in the section above, b plays 1 steps of 2"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Book *book = book_of(cases[i][0]);
        char expected[LINE_SIZE];
        snprintf(expected, sizeof expected, "recipe.txt:%s", cases[i][1]);
        assert_string_equal(book->error, expected);
        free(book);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_and_variants_sound_at_their_pitch),
        cmocka_unit_test(an_effect_reaches_its_peak_and_starts_and_ends_in_silence),
        cmocka_unit_test(a_tunes_last_note_rings_on_smoothly_over_its_start),
        cmocka_unit_test(a_tunes_stems_hold_their_own_parts_and_add_up_to_it),
        cmocka_unit_test(swing_delays_only_the_off_beat),
        cmocka_unit_test(a_part_that_sits_out_a_section_enters_on_time),
        cmocka_unit_test(a_bom_crlf_tabs_and_comments_change_nothing),
        cmocka_unit_test(a_bad_recipe_is_refused_with_its_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
