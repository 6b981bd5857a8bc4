#include "view/audio/mixer.h"
#include "view/audio/jukebox.h"
#include <math.h>

enum { VOICES = 24, JINGLE_VOICE = 0, EFFECT_VOICES_GROUP = 1 };
#define MUSIC_VOLUME 0.7F
#define UNDER_MENU 0.4F
#define UNDER_JINGLE 0.08F
/* The share of its lost gain that the limiter takes back each frame: most of it in 0.2 s. */
#define LIMITER_RECOVERY 0.0002F
/* Likewise for a change of the effects' volume: most of it in 10 ms. */
#define VOLUME_GLIDE 0.005F

/* What the game has asked of the audio thread. */
typedef struct {
    Music music;
    int32_t hens;
    bool ducked;
    float music_gain, effects_gain;
} Wishes;

struct Mixer {
    Reel effects[EFFECTS];
    Mix_Chunk *decoded[EFFECTS][MAX_VARIANTS]; /* each when it is first played */
    Reel loop_reels[LOOPS];
    Mix_Chunk *loop_sounds[LOOPS]; /* likewise */

    SDL_mutex *lock; /* over the next two */
    Loops loops;
    Wishes wishes;

    /* The audio thread's own */
    Jukebox jukebox;
    float effects_gain, limiter_gain;
};

static void turn_effects_to(Mixer *mixer, float gain, Sound buffer) {
    for (size_t i = 0; i < 2 * buffer.frames; i += 2) {
        float gap = gain - mixer->effects_gain;
        mixer->effects_gain = fabsf(gap) < 0.001F ? gain : mixer->effects_gain + gap * VOLUME_GLIDE;
        buffer.samples[i] *= mixer->effects_gain;
        buffer.samples[i + 1] *= mixer->effects_gain;
    }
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

/* Runs on the audio thread, which keeps time on screens where no world ticks. SDL_mixer has put
 * the effects in the buffer. */
static void finish_buffer(void *user, Uint8 *stream, int size) {
    Mixer *mixer = user;
    Sound buffer = sound_in(stream, (size_t)size);
    SDL_LockMutex(mixer->lock);
    loops_mix(&mixer->loops, buffer);
    bool rewinding = mixer->loops.wanted.of[LOOP_REWIND].volume > 0;
    Wishes wishes = mixer->wishes;
    SDL_UnlockMutex(mixer->lock);

    turn_effects_to(mixer, wishes.effects_gain, buffer);
    bool jingle = Mix_Playing(JINGLE_VOICE) && wishes.effects_gain > 0;
    float share = jingle ? UNDER_JINGLE : rewinding || wishes.ducked ? UNDER_MENU : 1;
    float volume = MUSIC_VOLUME * wishes.music_gain * share;
    jukebox_mix(&mixer->jukebox, (Request){wishes.music, wishes.hens, volume}, buffer);
    limit(mixer, buffer.samples, 2 * buffer.frames);
}

static bool load_effects(Mixer *mixer, const char *assets_folder) {
    char path[4096];
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        SDL_snprintf(path, sizeof path, "%s/sound/effects/%s.reel", assets_folder,
                     effect_info[effect].name);
        if (!reel_load(&mixer->effects[effect], path)) {
            return false;
        }
    }
    return true;
}

static bool load_loops(Mixer *mixer, const char *assets_folder) {
    char path[4096];
    for (Loop loop = 0; loop < LOOPS; loop++) {
        SDL_snprintf(path, sizeof path, "%s/sound/loops/%s.ogg", assets_folder, loop_names[loop]);
        if (!reel_load(&mixer->loop_reels[loop], path)) {
            return false;
        }
    }
    return true;
}

Mixer *mixer_open(const char *assets_folder) {
    Mixer *mixer = SDL_calloc(1, sizeof *mixer);
    if (mixer == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (!device_open()) {
        SDL_free(mixer);
        return NULL;
    }
    mixer->lock = SDL_CreateMutex();
    if (mixer->lock == NULL || !load_effects(mixer, assets_folder) ||
        !load_loops(mixer, assets_folder) || !jukebox_load(&mixer->jukebox, assets_folder)) {
        mixer_close(mixer);
        return NULL;
    }
    mixer->wishes = (Wishes){.music_gain = 1, .effects_gain = 1};
    mixer->effects_gain = mixer->limiter_gain = 1;
    Mix_AllocateChannels(VOICES);
    Mix_GroupChannels(JINGLE_VOICE + 1, VOICES - 1, EFFECT_VOICES_GROUP);
    Mix_SetPostMix(finish_buffer, mixer);
    return mixer;
}

void mixer_close(Mixer *mixer) {
    Mix_SetPostMix(NULL, NULL);
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        reel_free(&mixer->effects[effect]);
        for (int variant = 0; variant < MAX_VARIANTS; variant++) {
            Mix_FreeChunk(mixer->decoded[effect][variant]);
        }
    }
    for (Loop loop = 0; loop < LOOPS; loop++) {
        reel_free(&mixer->loop_reels[loop]);
        Mix_FreeChunk(mixer->loop_sounds[loop]);
    }
    jukebox_free(&mixer->jukebox);
    SDL_DestroyMutex(mixer->lock);
    device_close();
    SDL_free(mixer);
}

/* Squared, since ears hear ratios: half way is 12 dB down. */
static float gain_of(int volume) {
    float share = (float)SDL_clamp(volume, 0, FULL_VOLUME) / FULL_VOLUME;
    return share * share;
}

void mixer_set_volumes(Mixer *mixer, Volumes volumes) {
    SDL_LockMutex(mixer->lock);
    mixer->wishes.music_gain = gain_of(volumes.master) * gain_of(volumes.music);
    mixer->wishes.effects_gain = gain_of(volumes.master) * gain_of(volumes.effects);
    SDL_UnlockMutex(mixer->lock);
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
    Mix_Chunk **chunk = &mixer->decoded[effect][play.variant];
    if (voice >= 0 && *chunk == NULL) {
        const Reel *reel = &mixer->effects[effect];
        *chunk = reel_decode(reel, play.variant % reel->clips);
    }
    if (voice < 0 || *chunk == NULL) {
        return;
    }
    /* Halting clears a voice's panning, so it comes first. */
    Mix_HaltChannel(voice);
    Mix_Volume(voice, (int)(play.volume * MIX_MAX_VOLUME));
    Mix_SetPanning(voice, (Uint8)(255 * fminf(1 - play.pan, 1)),
                   (Uint8)(255 * fminf(1 + play.pan, 1)));
    Mix_PlayChannel(voice, *chunk, 0);
}

/* False if it cannot be. */
static bool decode_loop(Mixer *mixer, Loop loop) {
    Mix_Chunk **chunk = &mixer->loop_sounds[loop];
    if (*chunk == NULL && (*chunk = reel_decode(&mixer->loop_reels[loop], 0)) != NULL) {
        SDL_LockMutex(mixer->lock);
        mixer->loops.voices[loop].sound = sound_in((*chunk)->abuf, (*chunk)->alen);
        SDL_UnlockMutex(mixer->lock);
    }
    return *chunk != NULL && (*chunk)->alen > 0;
}

void mixer_sustain(Mixer *mixer, Ambience ambience) {
    for (Loop loop = 0; loop < LOOPS; loop++) {
        if (ambience.of[loop].volume > 0 && !decode_loop(mixer, loop)) {
            ambience.of[loop].volume = 0;
        }
    }
    SDL_LockMutex(mixer->lock);
    loops_sustain(&mixer->loops, ambience);
    SDL_UnlockMutex(mixer->lock);
}

void mixer_play_music(Mixer *mixer, Music music, int32_t hens) {
    SDL_LockMutex(mixer->lock);
    mixer->wishes.music = music;
    mixer->wishes.hens = hens;
    SDL_UnlockMutex(mixer->lock);
}

void mixer_duck_music(Mixer *mixer, bool ducked) {
    SDL_LockMutex(mixer->lock);
    mixer->wishes.ducked = ducked;
    SDL_UnlockMutex(mixer->lock);
}
