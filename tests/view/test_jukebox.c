/* The music, mixed here and not by a device, so that every sample is known. */
#include "easel.h"
#include "support/check.h"
#include "view/audio/device.h"
#include "view/audio/jukebox.h"
#include <math.h>

enum { BUFFER = 1050, SECOND = MIX_RATE / BUFFER, CROWD = 1000 };

typedef struct {
    float samples[2 * BUFFER];
} Buffer;

static Jukebox *jukebox_begin(void) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(device_open());
    Jukebox *jukebox = SDL_calloc(1, sizeof *jukebox);
    assert_true(jukebox_load(jukebox, TEST_ASSETS));
    return jukebox;
}

static void jukebox_finish(Jukebox *jukebox) {
    jukebox_free(jukebox);
    SDL_free(jukebox);
    device_close();
}

static Buffer mix(Jukebox *jukebox, Music music, int32_t hens) {
    Buffer buffer = {0};
    jukebox_mix(jukebox, (Request){music, hens, 1}, (Sound){buffer.samples, BUFFER});
    return buffer;
}

static float rms_over(Jukebox *jukebox, Music music, int32_t hens, int buffers) {
    float power = 0;
    for (int i = 0; i < buffers; i++) {
        Buffer buffer = mix(jukebox, music, hens);
        for (int sample = 0; sample < 2 * BUFFER; sample++) {
            power += buffer.samples[sample] * buffer.samples[sample];
        }
    }
    return sqrtf(power / (float)(2 * BUFFER * buffers));
}

static float largest_difference(Buffer a, Buffer b) {
    float largest = 0;
    for (int sample = 0; sample < 2 * BUFFER; sample++) {
        largest = fmaxf(largest, fabsf(a.samples[sample] - b.samples[sample]));
    }
    return largest;
}

TEST(every_piece_is_heard_and_its_stems_are_cut_alike) {
    Jukebox *jukebox = jukebox_begin();
    for (Music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        rms_over(jukebox, music, CROWD, SECOND / 2);
        assert_true(rms_over(jukebox, music, CROWD, SECOND) > 0.02F);
        for (int stem = 1; stem < tune_info[music].stems; stem++) {
            assert_int_equal(jukebox->reels[music][stem].clips, jukebox->reels[music][0].clips);
        }
    }
    jukebox_finish(jukebox);
}

TEST(each_world_has_its_own_tune_and_every_arena_the_brawls) {
    const Music tunes[] = {MUSIC_FARM, MUSIC_ORCHARD, MUSIC_FOREST, MUSIC_FACTORY};
    for (Theme theme = THEME_FARM; theme <= THEME_FACTORY; theme++) {
        assert_int_equal(music_for_level(&(Level){.theme = theme}), tunes[theme]);
        assert_int_equal(music_for_level(&(Level){.theme = theme, .mode = MODE_BRAWL}),
                         MUSIC_BRAWL);
    }
}

TEST(a_lone_hen_has_one_stem_a_dozen_two_and_a_crowd_all) {
    const int32_t flocks[] = {1, 12, 40};
    for (int flock = 0; flock < MOST_STEMS; flock++) {
        for (int stem = 0; stem < MOST_STEMS; stem++) {
            assert_float_equal(stem_volume(stem, flocks[flock]), (stem <= flock ? 1.0F : 0.0F),
                               1e-6);
        }
    }
}

/* After so many buffers with one flock, the next is heard beside music that always had it. */
static void assert_fades_into_step(int32_t first_hens, int32_t hens) {
    Jukebox *changing = jukebox_begin();
    Jukebox *steady = jukebox_begin();
    for (int i = 0; i < SECOND; i++) {
        mix(changing, MUSIC_ORCHARD, first_hens);
        mix(steady, MUSIC_ORCHARD, hens);
    }
    for (int i = 0; i < 3 * SECOND; i++) {
        float difference = largest_difference(mix(changing, MUSIC_ORCHARD, hens),
                                              mix(steady, MUSIC_ORCHARD, hens));
        assert_true(i > SECOND || difference > 0.005F);
        assert_true(i < 2 * SECOND + 2 || difference == 0);
    }
    jukebox_finish(steady);
    jukebox_finish(changing);
}

TEST(stems_come_and_go_over_two_seconds_and_stay_in_step) {
    assert_fades_into_step(1, CROWD);
    assert_fades_into_step(CROWD, 1);
}

TEST(the_frenzy_comes_round_after_exactly_twenty_seconds) {
    Jukebox *jukebox = jukebox_begin();
    rms_over(jukebox, MUSIC_FRENZY, 0, 1);
    Buffer first_time = mix(jukebox, MUSIC_FRENZY, 0);
    rms_over(jukebox, MUSIC_FRENZY, 0, 20 * SECOND - 1);
    assert_true(largest_difference(first_time, (Buffer){0}) > 0.05F);
    assert_true(largest_difference(first_time, mix(jukebox, MUSIC_FRENZY, 0)) == 0);
    jukebox_finish(jukebox);
}

TEST(the_opening_plays_once) {
    Jukebox *jukebox = jukebox_begin();
    assert_true(rms_over(jukebox, MUSIC_OPENING, 0, 24 * SECOND) > 0.02F);
    assert_true(rms_over(jukebox, MUSIC_OPENING, 0, 2 * SECOND) == 0);
    jukebox_finish(jukebox);
}

/* A click is a sudden change of slope, which the soft title tune has nowhere else. */
TEST(slices_join_and_pieces_stop_without_a_click) {
    Jukebox *jukebox = jukebox_begin();
    rms_over(jukebox, MUSIC_TITLE, 0, 1);
    float before[2] = {0};
    for (int i = 0; i < 13 * SECOND; i++) {
        Buffer buffer = mix(jukebox, i < 12 * SECOND ? MUSIC_TITLE : MUSIC_NONE, 0);
        for (size_t frame = 0; frame < BUFFER; frame++) {
            float left = buffer.samples[2 * frame];
            assert_true(i == 0 || fabsf(left - 2 * before[1] + before[0]) < 0.04F);
            before[0] = before[1];
            before[1] = left;
        }
    }
    assert_true(before[1] == 0);
    jukebox_finish(jukebox);
}

TEST(of_pieces_asked_for_in_quick_succession_the_last_plays) {
    Jukebox *jukebox = jukebox_begin();
    for (Music music = MUSIC_TITLE; music <= MUSIC_MAP; music++) {
        mix(jukebox, music, 0);
    }
    rms_over(jukebox, MUSIC_MAP, 0, SECOND);
    assert_int_equal(jukebox->deck.music, MUSIC_MAP);
    assert_int_equal(jukebox->fading.music, MUSIC_NONE);
    jukebox_finish(jukebox);
}

TEST(a_damaged_slice_ends_the_piece_and_the_next_piece_plays) {
    Jukebox *jukebox = jukebox_begin();
    Reel *reel = &jukebox->reels[MUSIC_FARM][1];
    SDL_memset(reel->bytes + reel->header_size + 300, 0, 100);
    assert_true(rms_over(jukebox, MUSIC_FARM, CROWD, SECOND) == 0);
    assert_true(rms_over(jukebox, MUSIC_MAP, CROWD, SECOND) > 0.02F);
    jukebox_finish(jukebox);
}

TEST(a_reel_that_is_cut_short_is_refused_with_its_path) {
    Reel whole;
    assert_true(reel_load(&whole, TEST_ASSETS "/sound/effects/cluck.reel"));
    const size_t sizes[] = {0, 20, 58, whole.header_size, whole.header_size + 28, whole.size - 1};
    for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
        SDL_RWops *file = SDL_RWFromFile("short.reel", "wb");
        SDL_RWwrite(file, whole.bytes, 1, sizes[i]);
        SDL_RWclose(file);
        Reel cut;
        assert_false(reel_load(&cut, "short.reel"));
        assert_string_equal(SDL_GetError(), "short.reel: the sound is missing or cannot be read");
    }
    reel_free(&whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_heard_and_its_stems_are_cut_alike),
        cmocka_unit_test(each_world_has_its_own_tune_and_every_arena_the_brawls),
        cmocka_unit_test(a_lone_hen_has_one_stem_a_dozen_two_and_a_crowd_all),
        cmocka_unit_test(stems_come_and_go_over_two_seconds_and_stay_in_step),
        cmocka_unit_test(the_frenzy_comes_round_after_exactly_twenty_seconds),
        cmocka_unit_test(the_opening_plays_once),
        cmocka_unit_test(slices_join_and_pieces_stop_without_a_click),
        cmocka_unit_test(of_pieces_asked_for_in_quick_succession_the_last_plays),
        cmocka_unit_test(a_damaged_slice_ends_the_piece_and_the_next_piece_plays),
        cmocka_unit_test(a_reel_that_is_cut_short_is_refused_with_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
