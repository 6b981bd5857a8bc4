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
    SDL_setenv("SDL_DISKAUDIODELAY", "3", 1);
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

/* Of what is recorded from now on, after a wait. Both are in seconds. */
static Loudness loudness_after(float wait, float length) {
    return loudness_of(frames_recorded() + (Sint64)(wait * MIX_RATE), (Sint64)(length * MIX_RATE));
}

TEST(every_call_takes_null_for_no_audio) {
    World *world = world_begin(meadow_level(3));
    hold(world, BUTTON_JUMP, 1);
    audio_tick(NULL, world);
    audio_rewound(NULL);
    audio_play_cue(NULL, CUE_CONFIRM);
    audio_play_music(NULL, MUSIC_FARM);
    audio_play_rising_cue(NULL, CUE_VOTE, 0, 1);
    audio_set_volumes(NULL, (Volumes){0});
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

TEST(the_decoder_is_set_up_before_two_threads_can_race_to_do_it) {
    record_to_disk();
    for (int opening = 0; opening < 2; opening++) {
        assert_true(device_open());
        assert_true(Mix_HasChunkDecoder("OGG"));
        device_close();
    }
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
                        "nowhere/sound/effects/jump.reel: the sound is missing or cannot be read");
}

TEST(music_and_everything_at_once_is_loud_but_never_clips) {
    record_to_disk();
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    mixer_play_music(mixer, MUSIC_FARM, 1000);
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

TEST(a_running_and_jumping_crowd_is_louder_than_a_resting_one) {
    record_to_disk();
    Audio *audio = audio_open(TEST_ASSETS);
    assert_non_null(audio);
    World *world = world_begin(meadow_level(300));
    hold(world, 0, TICKS_PER_SECOND);
    float rms[2];
    for (int moving = 0; moving <= 1; moving++) {
        Sint64 start = frames_recorded();
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            hold(world, moving ? BUTTON_RIGHT | (tick > 20 ? BUTTON_JUMP : 0) : 0, 1);
            audio_tick(audio, world);
            await_frame(start + tick * TICK_FRAMES);
        }
        Loudness mix = loudness_of(start, frames_recorded() - start + MIX_RATE / 4);
        assert_true(mix.peak > 0.01F && mix.peak < MIX_CEILING);
        rms[moving] = mix.rms;
    }
    assert_true(rms[1] > rms[0]);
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

TEST(a_cue_and_a_tune_are_heard_and_no_music_is_silence) {
    record_to_disk();
    Audio *audio = audio_open(TEST_ASSETS);
    assert_non_null(audio);
    Sint64 start = frames_recorded();
    audio_play_cue(audio, CUE_CONFIRM);
    assert_true(loudness_of(start, frames_recorded() - start + MIX_RATE / 2).peak > 0.05F);
    audio_play_music(audio, MUSIC_MAP);
    assert_true(loudness_after(0.5F, 1).rms > 0.01F);
    audio_play_music(audio, MUSIC_NONE);
    assert_true(loudness_after(1, 0.1F).peak == 0);
    audio_close(audio);
}

/* The first second of the brawl's tune, which is the same whenever it starts. */
static float opening_bar(Mixer *mixer) {
    Sint64 start = frames_recorded();
    mixer_play_music(mixer, MUSIC_BRAWL, 0);
    while (loudness_of(start, 64).peak == 0) {
        start += 64;
        assert_true(start < 60L * MIX_RATE);
    }
    float rms = loudness_of(start, MIX_RATE).rms;
    mixer_play_music(mixer, MUSIC_NONE, 0);
    assert_true(loudness_after(0.7F, 0.01F).peak == 0);
    return rms;
}

TEST(a_menu_and_the_volumes_turn_the_music_down) {
    record_to_disk();
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    float full = opening_bar(mixer);
    mixer_set_volumes(mixer, (Volumes){.master = 100, .music = 50, .effects = 0});
    assert_float_equal(opening_bar(mixer) / full, 0.25, 0.01);
    mixer_set_volumes(mixer, (Volumes){.master = 50, .music = 900, .effects = 100});
    assert_float_equal(opening_bar(mixer) / full, 0.25, 0.01);
    mixer_duck_music(mixer, true);
    assert_float_equal(opening_bar(mixer) / full, 0.1, 0.01);
    mixer_close(mixer);
}

static float peak_of_a_jump_and_the_wind(Mixer *mixer, Volumes volumes) {
    mixer_set_volumes(mixer, volumes);
    loudness_after(0.7F, 0.01F);
    Sint64 start = frames_recorded();
    mixer_play(mixer, EFFECT_JUMP, (Play){.volume = 1});
    mixer_sustain(mixer, (Ambience){.of[LOOP_WIND] = {.volume = 0.02F, .speed = 1}});
    return loudness_of(start, frames_recorded() - start + MIX_RATE / 2).peak;
}

TEST(effects_and_loops_follow_their_own_volume_and_the_master) {
    record_to_disk();
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    float full = peak_of_a_jump_and_the_wind(mixer, (Volumes){100, 0, 100});
    assert_true(full > 0.1F);
    assert_float_equal(peak_of_a_jump_and_the_wind(mixer, (Volumes){50, 100, 100}) / full, 0.25,
                       0.02);
    assert_true(peak_of_a_jump_and_the_wind(mixer, (Volumes){100, 100, 0}) == 0);
    mixer_close(mixer);
}

TEST(a_jingle_turns_the_music_down_until_it_ends) {
    record_to_disk();
    Mixer *mixer = mixer_open(TEST_ASSETS);
    assert_non_null(mixer);
    mixer_play_music(mixer, MUSIC_BRAWL, 0);
    float before = loudness_after(0.2F, 0.5F).rms;
    /* Played at no volume, so that only the music is measured. */
    Sint64 start = frames_recorded();
    mixer_play(mixer, EFFECT_GIANT_UNLOCK, (Play){.volume = 0});
    Sint64 latest_start = frames_recorded();
    assert_true(loudness_of((start + latest_start) / 2 + 3 * MIX_RATE / 2, MIX_RATE / 2).rms <
                before / 4);
    assert_true(loudness_of(latest_start + 5L * MIX_RATE, MIX_RATE / 2).rms > before / 2);
    mixer_close(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_takes_null_for_no_audio),
        cmocka_unit_test(a_device_that_will_not_open_gives_null_and_the_cause),
        cmocka_unit_test(the_decoder_is_set_up_before_two_threads_can_race_to_do_it),
        cmocka_unit_test(a_missing_sound_card_prints_nothing),
        cmocka_unit_test(a_missing_sound_gives_null_and_its_path),
        cmocka_unit_test(music_and_everything_at_once_is_loud_but_never_clips),
        cmocka_unit_test(a_running_and_jumping_crowd_is_louder_than_a_resting_one),
        cmocka_unit_test(rewinding_is_heard_until_it_stops),
        cmocka_unit_test(each_fanfare_is_longer_than_the_one_before),
        cmocka_unit_test(a_cue_and_a_tune_are_heard_and_no_music_is_silence),
        cmocka_unit_test(a_menu_and_the_volumes_turn_the_music_down),
        cmocka_unit_test(effects_and_loops_follow_their_own_volume_and_the_master),
        cmocka_unit_test(a_jingle_turns_the_music_down_until_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
