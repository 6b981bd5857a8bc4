#include "view/audio/mixer.h"
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

enum { BUFFER_FRAMES = 512, VOICES = 16, JINGLE_VOICE = 0, EFFECT_VOICES_GROUP = 1 };
enum { MUSIC_VOLUME = 80, UNDER_MENU_VOLUME = 32, UNDER_JINGLE_VOLUME = 6, MUSIC_FADE_MS = 300 };
/* The share of its lost gain that the limiter takes back each frame: most of it in 0.2 s. */
#define LIMITER_RECOVERY 0.0002F

static const char *const music_names[] = {[MUSIC_TITLE] = "title", [MUSIC_FARM] = "farm"};
enum { MUSICS = SDL_arraysize(music_names) };

struct Mixer {
    Mix_Chunk *effects[EFFECTS][MAX_VARIANTS];
    Mix_Music *music[MUSICS];
    Mix_Chunk *loop_sounds[LOOPS];
    Loops loops;
    SDL_mutex *loops_lock;
    Music playing;
    SDL_atomic_t ducked;
    float limiter_gain; /* the audio thread's own */
};

/* The music makes way quickly and comes back slowly. */
static void ease_music_volume(Mixer *mixer, bool rewinding) {
    int wanted = Mix_Playing(JINGLE_VOICE)                    ? UNDER_JINGLE_VOLUME
                 : rewinding || SDL_AtomicGet(&mixer->ducked) ? UNDER_MENU_VOLUME
                                                              : MUSIC_VOLUME;
    int volume = Mix_VolumeMusic(-1);
    Mix_VolumeMusic(SDL_clamp(wanted, volume - 6, volume + 1));
}

static void limit(Mixer *mixer, float *samples, size_t count) {
    for (size_t i = 0; i + 1 < count; i += 2) {
        float peak = fmaxf(fabsf(samples[i]), fabsf(samples[i + 1]));
        float gain = mixer->limiter_gain + (1 - mixer->limiter_gain) * LIMITER_RECOVERY;
        mixer->limiter_gain = peak * gain > MIX_CEILING ? MIX_CEILING / peak : gain;
        samples[i] *= mixer->limiter_gain;
        samples[i + 1] *= mixer->limiter_gain;
    }
}

static Sound sound_in(void *bytes, size_t size) {
    return (Sound){bytes, size / (2 * sizeof(float))};
}

/* Runs on the audio thread, which keeps time on screens where no world ticks. */
static void finish_buffer(void *user, Uint8 *stream, int size) {
    Mixer *mixer = user;
    Sound buffer = sound_in(stream, (size_t)size);
    SDL_LockMutex(mixer->loops_lock);
    loops_mix(&mixer->loops, buffer);
    bool rewinding = mixer->loops.wanted.of[LOOP_REWIND].volume > 0;
    SDL_UnlockMutex(mixer->loops_lock);
    limit(mixer, buffer.samples, 2 * buffer.frames);
    ease_music_volume(mixer, rewinding);
}

typedef void AlsaErrorHandler(const char *file, int line, const char *function, int error,
                              const char *format, ...);

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card ALSA prints a screenful, unless it is given a handler. */
static bool open_device_quietly(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    union {
        void *symbol;
        int (*call)(AlsaErrorHandler *handler);
    } set_handler = {alsa != NULL ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL};
    if (set_handler.symbol != NULL) {
        set_handler.call(ignore_alsa_error);
    }
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    /* Floats, so that a loud sum reaches the limiter unclipped. */
    bool opened =
        started && Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (started && !opened) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(alsa);
    return opened;
}

static bool fail_to_load(const char *path) {
    SDL_SetError("%s: the sound is missing or cannot be read", path);
    return false;
}

static bool load_sounds(Mixer *mixer, const char *assets_folder) {
    char path[4096];
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        for (int variant = 0; variant < effect_info[effect].variants; variant++) {
            SDL_snprintf(path, sizeof path, "%s/sound/effects/%s-%d.%s", assets_folder,
                         effect_info[effect].name, variant + 1, effect_info[effect].format);
            mixer->effects[effect][variant] = Mix_LoadWAV(path);
            if (mixer->effects[effect][variant] == NULL) {
                return fail_to_load(path);
            }
        }
    }
    for (int music = MUSIC_NONE + 1; music < MUSICS; music++) {
        SDL_snprintf(path, sizeof path, "%s/sound/music/%s.ogg", assets_folder, music_names[music]);
        mixer->music[music] = Mix_LoadMUS(path);
        if (mixer->music[music] == NULL) {
            return fail_to_load(path);
        }
    }
    return true;
}

static bool load_loops(Mixer *mixer, const char *assets_folder) {
    char path[4096];
    for (Loop loop = 0; loop < LOOPS; loop++) {
        SDL_snprintf(path, sizeof path, "%s/sound/loops/%s.ogg", assets_folder, loop_names[loop]);
        Mix_Chunk *chunk = mixer->loop_sounds[loop] = Mix_LoadWAV(path);
        if (chunk == NULL || chunk->alen == 0) {
            return fail_to_load(path);
        }
        mixer->loops.voices[loop].sound = sound_in(chunk->abuf, chunk->alen);
    }
    mixer->loops_lock = SDL_CreateMutex();
    return mixer->loops_lock != NULL;
}

Mixer *mixer_open(const char *assets_folder) {
    Mixer *mixer = SDL_calloc(1, sizeof *mixer);
    if (mixer == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (!open_device_quietly()) {
        SDL_free(mixer);
        return NULL;
    }
    if (!load_sounds(mixer, assets_folder) || !load_loops(mixer, assets_folder)) {
        mixer_close(mixer);
        return NULL;
    }
    mixer->limiter_gain = 1;
    Mix_AllocateChannels(VOICES);
    Mix_GroupChannels(JINGLE_VOICE + 1, VOICES - 1, EFFECT_VOICES_GROUP);
    Mix_VolumeMusic(MUSIC_VOLUME);
    Mix_SetPostMix(finish_buffer, mixer);
    return mixer;
}

void mixer_close(Mixer *mixer) {
    Mix_SetPostMix(NULL, NULL);
    Mix_HaltMusic();
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        for (int variant = 0; variant < MAX_VARIANTS; variant++) {
            Mix_FreeChunk(mixer->effects[effect][variant]);
        }
    }
    for (Loop loop = 0; loop < LOOPS; loop++) {
        Mix_FreeChunk(mixer->loop_sounds[loop]);
    }
    SDL_DestroyMutex(mixer->loops_lock);
    for (int music = 0; music < MUSICS; music++) {
        Mix_FreeMusic(mixer->music[music]);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_free(mixer);
}

/* Negative when the effect should go unplayed. */
static int voice_for(Role role) {
    if (role == ROLE_JINGLE) {
        return JINGLE_VOICE;
    }
    int voice = Mix_GroupAvailable(EFFECT_VOICES_GROUP);
    return voice >= 0 || role == ROLE_AMBIENT ? voice : Mix_GroupOldest(EFFECT_VOICES_GROUP);
}

void mixer_play(Mixer *mixer, Effect effect, Play play) {
    int voice = voice_for(effect_info[effect].role);
    if (voice < 0) {
        return;
    }
    /* Halting clears a voice's panning, so it comes first. */
    Mix_HaltChannel(voice);
    Mix_Volume(voice, (int)(play.volume * MIX_MAX_VOLUME));
    Mix_SetPanning(voice, (Uint8)(255 * fminf(1 - play.pan, 1)),
                   (Uint8)(255 * fminf(1 + play.pan, 1)));
    Mix_PlayChannel(voice, mixer->effects[effect][play.variant], 0);
}

void mixer_sustain(Mixer *mixer, Ambience ambience) {
    SDL_LockMutex(mixer->loops_lock);
    loops_sustain(&mixer->loops, ambience);
    SDL_UnlockMutex(mixer->loops_lock);
}

void mixer_play_music(Mixer *mixer, Music music) {
    if (music == mixer->playing) {
        return;
    }
    mixer->playing = music;
    if (music == MUSIC_NONE) {
        Mix_FadeOutMusic(MUSIC_FADE_MS);
    } else {
        /* Starting a piece would wait for a fade to end, and stall the frame. */
        Mix_HaltMusic();
        Mix_FadeInMusic(mixer->music[music], -1, MUSIC_FADE_MS);
    }
}

void mixer_duck_music(Mixer *mixer, bool ducked) {
    SDL_AtomicSet(&mixer->ducked, ducked);
}
