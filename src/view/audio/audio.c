/* Joins the world to the foley, and the foley to the mixer. */
#include "pecking/view/audio.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "view/audio/ambience.h"
#include "view/audio/foley.h"
#include "view/audio/mixer.h"
#include <SDL.h>

struct Audio {
    Mixer *mixer;
    Foley foley;
    int cue_variant[EFFECTS];
};

Audio *audio_open(const char *assets_folder) {
    Audio *audio = SDL_calloc(1, sizeof *audio);
    if (audio == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    audio->mixer = mixer_open(assets_folder);
    if (audio->mixer == NULL) {
        SDL_free(audio);
        return NULL;
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (audio != NULL) {
        mixer_close(audio->mixer);
        SDL_free(audio);
    }
}

static Listener listener_in(const World *world) {
    WorldInfo info = world_info(world);
    Listener listener = {.at = info.firefly, .world = world};
    if (info.focus != NO_MEMBER && info.status == STATUS_PLAYING) {
        FlockInfo flock = flock_info_of(world, info.focus);
        listener.at = flock.feet;
        listener.followers = flock.follower_count;
        listener.form = flock.form;
        listener.running = flock.grounded && SDL_abs(flock.velocity.x) > RUN_SPEED / 4;
        listener.pecking = flock.hijacked && !flock.perched && flock.grounded && !listener.running;
    }
    return listener;
}

void audio_tick(Audio *audio, const World *world) {
    if (audio == NULL) {
        return;
    }
    Listener listener = listener_in(world);
    mixer_sustain(audio->mixer, ambience_of(world, listener.at));
    Playlist playlist = foley_tick(&audio->foley, world_events(world), listener);
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        if (playlist.of[effect].volume > 0) {
            mixer_play(audio->mixer, effect, playlist.of[effect]);
        }
    }
}

void audio_rewound(Audio *audio) {
    if (audio != NULL) {
        audio->foley = (Foley){.random = audio->foley.random};
        mixer_sustain(audio->mixer, (Ambience){.of[LOOP_REWIND] = {.volume = 1, .speed = 1}});
    }
}

static Effect effect_of(MenuCue cue) {
    static const Effect effects[] = {
        [CUE_MOVE] = EFFECT_MOVE, [CUE_CONFIRM] = EFFECT_CONFIRM, [CUE_BACK] = EFFECT_BACK};
    return cue < CUE_COUNT_HEN ? effects[cue] : EFFECT_COUNT_HEN;
}

void audio_play_cue(Audio *audio, MenuCue cue) {
    if (audio != NULL) {
        Effect effect = effect_of(cue);
        int *variant = &audio->cue_variant[effect];
        mixer_play(audio->mixer, effect, (Play){.variant = *variant, .volume = 1});
        *variant = (*variant + 1) % effect_info[effect].variants;
    }
}

void audio_play_rising_cue(Audio *audio, MenuCue cue, int32_t nth, int32_t count) {
    if (audio != NULL && nth >= 0 && nth < count) {
        Effect effect = effect_of(cue);
        int variant = nth * effect_info[effect].variants / count;
        mixer_play(audio->mixer, effect, (Play){.variant = variant, .volume = 1});
    }
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    if (audio != NULL) {
        mixer_duck_music(audio->mixer, volumes.master * volumes.music == 0);
    }
}

Music music_for_level(const Level *level) {
    return level->mode == MODE_BRAWL ? MUSIC_BRAWL : (Music)(MUSIC_FARM + level->theme);
}

void audio_play_music(Audio *audio, Music music) {
    if (audio != NULL) {
        mixer_play_music(audio->mixer, SDL_min(music, MUSIC_FARM));
    }
}

void audio_duck_music(Audio *audio, bool ducked) {
    if (audio != NULL) {
        mixer_duck_music(audio->mixer, ducked);
    }
}
