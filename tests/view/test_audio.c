/* The real mix, as SDL's disk driver records it. */
#include "easel.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/audio/mixer.h"
#include <SDL_mixer.h>
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

#define RECORDING "mix.raw"
enum { FRAME_BYTES = 2 * sizeof(float), TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };

typedef struct {
    float peak, rms;
} Loudness;

static void record_to_disk(void) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
}

static Sint64 frames_recorded(void) {
    SDL_RWops *file = SDL_RWFromFile(RECORDING, "rb");
    assert_non_null(file);
    Sint64 frames = SDL_RWsize(file) / FRAME_BYTES;
    SDL_RWclose(file);
    return frames;
}

static void await_frame(Sint64 frame) {
    Uint64 deadline = SDL_GetTicks64() + 60000;
    while (frames_recorded() < frame) {
        assert_true(SDL_GetTicks64() < deadline);
        SDL_Delay(1);
    }
}

/* Waits for that stretch of the recording, and measures it. */
static Loudness loudness_of(Sint64 first_frame, Sint64 frames) {
    await_frame(first_frame + frames);
    SDL_RWops *file = SDL_RWFromFile(RECORDING, "rb");
    SDL_RWseek(file, first_frame * FRAME_BYTES, RW_SEEK_SET);
    Loudness loudness = {0};
    double power = 0;
    for (Sint64 i = 0; i < 2 * frames; i++) {
        float sample = 0;
        assert_int_equal(SDL_RWread(file, &sample, sizeof sample, 1), 1);
        loudness.peak = fmaxf(loudness.peak, fabsf(sample));
        power += sample * sample;
    }
    SDL_RWclose(file);
    loudness.rms = (float)sqrt(power / (double)(2 * frames));
    return loudness;
}

static void await_music_volume(int least, int most) {
    Sint64 limit = frames_recorded() + 10 * MIX_RATE;
    while (Mix_VolumeMusic(-1) < least || Mix_VolumeMusic(-1) > most) {
        assert_true(frames_recorded() < limit);
        await_frame(frames_recorded() + 1);
    }
}

TEST(every_call_takes_null_for_no_audio) {
    World *world = world_begin(meadow_level(3));
    hold(world, BUTTON_JUMP, 1);
    audio_tick(NULL, world);
    audio_rewound(NULL);
    audio_play_cue(NULL, CUE_CONFIRM);
    audio_play_music(NULL, MUSIC_FARM);
    audio_duck_music(NULL, true);
    audio_close(NULL);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    world_finish(world);
}

TEST(a_device_that_will_not_open_gives_null_and_the_cause) {
    record_to_disk();
    SDL_setenv("SDL_DISKAUDIOFILE", "no-such-folder/" RECORDING, 1);
    assert_null(audio_open(TEST_ASSETS));
    assert_non_null(SDL_strstr(SDL_GetError(), "no-such-folder"));
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

TEST(a_missing_sound_card_prints_nothing) {
    SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
    SDL_setenv("AUDIODEV", "no-such-card", 1);
    int real_stderr = dup(STDERR_FILENO);
    int log = creat("stderr.txt", 0644);
    dup2(log, STDERR_FILENO);
    Audio *audio = audio_open(TEST_ASSETS);
    dup2(real_stderr, STDERR_FILENO);

    assert_null(audio);
    assert_int_equal(lseek(log, 0, SEEK_END), 0);
    close(log);
    close(real_stderr);
}

TEST(a_missing_sound_gives_null_and_its_path) {
    record_to_disk();
    assert_null(audio_open("nowhere"));
    assert_string_equal(SDL_GetError(),
                        "nowhere/sound/effects/jump-1.wav: the sound is missing or cannot be read");
}

TEST(every_effect_has_exactly_the_files_its_table_names) {
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        const EffectInfo *info = &effect_info[effect];
        assert_in_range(info->variants, 1, MAX_VARIANTS);
        for (int number = 1; number <= info->variants + 1; number++) {
            char path[1024];
            SDL_snprintf(path, sizeof path, "%s/sound/effects/%s-%d.%s", TEST_ASSETS, info->name,
                         number, info->format);
            void *bytes = SDL_LoadFile(path, NULL);
            assert_int_equal(bytes != NULL, number <= info->variants);
            SDL_free(bytes);
        }
    }
}

TEST(music_and_everything_at_once_is_loud_but_never_clips) {
    record_to_disk();
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    mixer_play_music(mixer, MUSIC_FARM);
    Ambience every_loop;
    for (Loop loop = 0; loop < LOOPS; loop++) {
        every_loop.of[loop] = (Sustain){.volume = 1, .speed = 1};
    }
    Sint64 start = frames_recorded();
    /* Worse than any crowd: the foley would let each effect rest. */
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        mixer_sustain(mixer, every_loop);
        for (Effect effect = 0; effect < EFFECT_UNLOCK; effect++) {
            mixer_play(mixer, tick % 2 == 0 ? effect : EFFECT_STOMP, (Play){.volume = 1});
        }
        await_frame(frames_recorded() + TICK_FRAMES);
    }
    Loudness mix = loudness_of(start, frames_recorded() - start);
    assert_float_equal(mix.peak, MIX_CEILING, 0.001);
    assert_true(mix.rms > 0.05F);
    mixer_close(mixer);
}

TEST(a_running_and_jumping_crowd_is_heard_and_a_resting_one_is_not) {
    record_to_disk();
    Audio *audio = audio_open(TEST_ASSETS);
    assert_non_null(audio);
    World *world = world_begin(meadow_level(300));
    hold(world, 0, TICKS_PER_SECOND);
    for (int moving = 0; moving <= 1; moving++) {
        Sint64 start = frames_recorded();
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            hold(world, moving ? BUTTON_RIGHT | (tick > 20 ? BUTTON_JUMP : 0) : 0, 1);
            audio_tick(audio, world);
            await_frame(start + tick * TICK_FRAMES);
        }
        float peak = loudness_of(start, frames_recorded() - start + MIX_RATE / 4).peak;
        assert_true(moving ? peak > 0.1F && peak < MIX_CEILING : peak == 0);
    }
    world_finish(world);
    audio_close(audio);
}

TEST(rewinding_is_heard_until_it_stops) {
    record_to_disk();
    Audio *audio = audio_open(TEST_ASSETS);
    assert_non_null(audio);
    Sint64 start = frames_recorded();
    audio_rewound(audio);
    Sint64 end = frames_recorded() + MIX_RATE / 2;
    assert_true(loudness_of(start, end - start).peak > 0.05F);
    assert_true(loudness_of(end, MIX_RATE / 10).peak == 0);
    audio_close(audio);
}

TEST(each_fanfare_is_longer_than_the_one_before) {
    record_to_disk();
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    Uint32 bytes = 0;
    for (Effect fanfare = EFFECT_UNLOCK; fanfare <= EFFECT_GIANT_UNLOCK; fanfare++) {
        mixer_play(mixer, fanfare, (Play){.volume = 1});
        assert_true(Mix_GetChunk(0)->alen > bytes);
        bytes = Mix_GetChunk(0)->alen;
    }
    mixer_close(mixer);
}

TEST(each_menu_cue_and_each_tune_is_heard) {
    record_to_disk();
    Audio *audio = audio_open(TEST_ASSETS);
    assert_non_null(audio);
    for (MenuCue cue = CUE_MOVE; cue <= CUE_COUNT_HEN; cue++) {
        Sint64 start = frames_recorded();
        audio_play_cue(audio, cue);
        assert_true(loudness_of(start, frames_recorded() - start + MIX_RATE / 2).peak > 0.05F);
    }
    for (Music music = MUSIC_TITLE; music <= MUSIC_FARM; music++) {
        audio_play_music(audio, music);
        assert_true(loudness_of(frames_recorded() + MIX_RATE / 2, MIX_RATE).rms > 0.01F);
    }
    audio_play_music(audio, MUSIC_NONE);
    assert_true(loudness_of(frames_recorded() + MIX_RATE, MIX_RATE / 10).peak == 0);
    audio_close(audio);
}

TEST(a_menu_or_a_jingle_turns_the_music_down_until_it_ends) {
    record_to_disk();
    /* At about its true speed, so that a busy machine does not sleep through the jingle. */
    SDL_setenv("SDL_DISKAUDIODELAY", "11", 1);
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    mixer_play_music(mixer, MUSIC_FARM);
    int full = Mix_VolumeMusic(-1);
    mixer_duck_music(mixer, true);
    await_music_volume(1, full / 2);
    mixer_duck_music(mixer, false);
    await_music_volume(full, full);
    mixer_play(mixer, EFFECT_WIN, (Play){.volume = 1});
    await_music_volume(0, full / 4);
    await_music_volume(full, full);
    mixer_close(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_takes_null_for_no_audio),
        cmocka_unit_test(a_device_that_will_not_open_gives_null_and_the_cause),
        cmocka_unit_test(a_missing_sound_card_prints_nothing),
        cmocka_unit_test(a_missing_sound_gives_null_and_its_path),
        cmocka_unit_test(every_effect_has_exactly_the_files_its_table_names),
        cmocka_unit_test(music_and_everything_at_once_is_loud_but_never_clips),
        cmocka_unit_test(a_running_and_jumping_crowd_is_heard_and_a_resting_one_is_not),
        cmocka_unit_test(rewinding_is_heard_until_it_stops),
        cmocka_unit_test(each_fanfare_is_longer_than_the_one_before),
        cmocka_unit_test(each_menu_cue_and_each_tune_is_heard),
        cmocka_unit_test(a_menu_or_a_jingle_turns_the_music_down_until_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
