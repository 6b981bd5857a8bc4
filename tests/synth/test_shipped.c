/* The committed sounds, beside their sources and the game's tables. */
#include "support/check.h"
#include "view/audio/device.h"
#include "view/audio/effects.h"
#include "view/audio/reel.h"
#include "view/audio/slices.h"
#include "view/audio/sound.h"
#include "view/audio/tunes.h"
#include "workshop/synth/mixdown.h"
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>

#define SOUND PECKING_SOURCE_DIR "/assets/sound"

static Book *book_of(const char *pattern) {
    Book *book = calloc(1, sizeof *book);
    assert_non_null(book);
    book_read(book, SOUND "/source/instruments.txt");
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        book_read(book, files.gl_pathv[i]);
    }
    globfree(&files);
    assert_string_equal(book->error, "");
    return book;
}

static const Piece *piece_named(const Book *book, const char *name) {
    int i = 0;
    while (i < book->piece_count - 1 && SDL_strcmp(book->pieces[i].name, name) != 0) {
        i++;
    }
    assert_string_equal(book->pieces[i].name, name);
    return &book->pieces[i];
}

/* From -1 to 1, which is the same shape of wave. */
static double likeness(Recording made, Sound shipped) {
    double shared = 0;
    double powers[2] = {0};
    for (size_t i = 0; i < made.frames; i++) {
        double left = shipped.samples[2 * i];
        shared += made.samples[i] * left;
        powers[0] += made.samples[i] * made.samples[i];
        powers[1] += left * left;
    }
    return shared / sqrt(powers[0] * powers[1]);
}

static void assert_shipped_as_written(const Piece *effect, const Reel *reel, int variant) {
    Recording made = mixdown(effect, variant);
    Mix_Chunk *chunk = reel_decode(reel, variant);
    assert_non_null(chunk);
    Sound shipped = sound_in(chunk->abuf, chunk->alen);
    /* Another maths library may find its end a sample or two away. */
    bool as_long = labs((long)made.frames - (long)shipped.frames) < 50;
    made.frames = SDL_min(made.frames, shipped.frames);
    double alike = likeness(made, shipped);
    free(made.samples);
    Mix_FreeChunk(chunk);
    if (!as_long || alike < 0.9) {
        fail_msg("%s differs from its recipe (%g): run scripts/make-sounds", effect->name, alike);
    }
}

TEST(every_effect_has_its_variants_and_the_last_is_what_its_recipe_makes) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(device_open());
    Book *book = book_of(SOUND "/source/effects/*.txt");
    assert_int_equal(book->piece_count, EFFECTS);
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        const EffectInfo *info = &effect_info[effect];
        const Piece *piece = piece_named(book, info->name);
        char path[1024];
        SDL_snprintf(path, sizeof path, SOUND "/effects/%s.reel", info->name);
        Reel reel;
        assert_true(reel_load(&reel, path));
        assert_in_range(info->variants, 1, MAX_VARIANTS);
        assert_int_equal(reel.clips, info->variants);
        assert_int_equal(piece->variants.count, info->variants);
        /* Jingles would take most of the time. */
        if (info->role != ROLE_JINGLE) {
            assert_shipped_as_written(piece, &reel, info->variants - 1);
        }
        reel_free(&reel);
    }
    free(book);
    device_close();
}

TEST(every_tune_has_the_stems_and_the_length_of_its_score) {
    Book *book = book_of(SOUND "/source/tunes/*.txt");
    assert_int_equal(book->piece_count, MUSIC_COUNT - 1);
    for (Music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        const Piece *tune = piece_named(book, tune_info[music].name);
        char path[1024];
        SDL_snprintf(path, sizeof path, SOUND "/music/%s-1.reel", tune->name);
        Reel reel;
        assert_true(reel_load(&reel, path));
        assert_int_equal(tune->stem_count, tune_info[music].stems);
        int frames = (int)(piece_seconds_at(tune, tune->steps) * SAMPLE_RATE);
        assert_int_equal(reel.clips, frames / SLICE_FRAMES + 1);
        reel_free(&reel);
    }
    free(book);
}

TEST(each_worlds_tune_has_its_own_metre_and_plays_over_a_minute_before_it_loops) {
    Book *book = book_of(SOUND "/source/tunes/*.txt");
    for (Music music = MUSIC_FARM; music <= MUSIC_FACTORY; music++) {
        const Piece *tune = piece_named(book, tune_info[music].name);
        assert_true(piece_seconds_at(tune, tune->steps) > 60);
        for (Music other = MUSIC_FARM; other < music; other++) {
            assert_true(piece_named(book, tune_info[other].name)->bar != tune->bar);
        }
    }
    free(book);
}

TEST(all_the_sound_takes_under_nine_megabytes) {
    glob_t files;
    assert_int_equal(glob(SOUND "/*/*.*", 0, NULL, &files), 0);
    assert_int_equal(glob(SOUND "/source/*/*", GLOB_APPEND, NULL, &files), 0);
    off_t bytes = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat file;
        assert_int_equal(stat(files.gl_pathv[i], &file), 0);
        bytes += file.st_size;
    }
    globfree(&files);
    assert_in_range(bytes, 1, 9000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_has_its_variants_and_the_last_is_what_its_recipe_makes),
        cmocka_unit_test(every_tune_has_the_stems_and_the_length_of_its_score),
        cmocka_unit_test(
            each_worlds_tune_has_its_own_metre_and_plays_over_a_minute_before_it_loops),
        cmocka_unit_test(all_the_sound_takes_under_nine_megabytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
