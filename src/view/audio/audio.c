/* Joins the world to the foley, and the foley to the mixer. */
#include "pecking/view/audio.h"
#include "pecking/sim/observe.h"
#include "view/audio/ambience.h"
#include "view/audio/cues.h"
#include "view/audio/foley.h"
#include "view/audio/mixer.h"
#include "view/audio/spot_effects.h"
#include "view/showdown.h"
#include <SDL.h>

struct Audio {
    Mixer *mixer;
    Foley foley;
    Cues cues;
    Music music; /* as asked for: a brawl's frenzy and silence are still MUSIC_BRAWL */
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

void audio_set_volumes(Audio *audio, Volumes volumes) {
    if (audio != NULL) {
        mixer_set_volumes(audio->mixer, volumes);
    }
}

static void follow_with_music(Audio *audio, const Listener *listener) {
    Music music = audio->music;
    if (music == MUSIC_BRAWL) {
        music = listener->brawl.over ? MUSIC_NONE : listener->brawl.frenzy ? MUSIC_FRENZY : music;
    }
    int32_t boss = music == MUSIC_NONE ? NO_FOE : showdown_boss(listener->world);
    if (boss != NO_FOE) {
        /* His defeat is heard alone. */
        music = foe_info(listener->world, boss).mood == FOE_GONE ? MUSIC_NONE : MUSIC_SET_PIECE;
    }
    /* All who are awake, so that splitting the flock or watching another costs no stem. */
    mixer_play_music(audio->mixer, music, world_info(listener->world).members_count);
}

void audio_tick(Audio *audio, const World *world) {
    if (audio == NULL) {
        return;
    }
    Listener listener = listener_in(world);
    follow_with_music(audio, &listener);
    mixer_sustain(audio->mixer, ambience_around(&listener));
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

static void play_cued(Audio *audio, Cued cued) {
    if (cued.play.volume > 0) {
        mixer_play(audio->mixer, cued.effect, cued.play);
    }
}

void audio_play_cue(Audio *audio, MenuCue cue) {
    if (audio != NULL) {
        play_cued(audio, cues_next(&audio->cues, cue, SDL_GetTicks64()));
    }
}

void audio_play_rising_cue(Audio *audio, MenuCue cue, int32_t nth, int32_t count) {
    if (audio != NULL) {
        play_cued(audio, cues_rising(&audio->cues, cue, SDL_GetTicks64(), nth, count));
    }
}

void audio_play_effect(Audio *audio, Effect effect, Play play) {
    if (audio != NULL) {
        play.variant %= effect_info[effect].variants;
        mixer_play(audio->mixer, effect, play);
    }
}

void audio_play_music(Audio *audio, Music music) {
    /* A new round must leave the last one's frenzy or silence behind. */
    if (audio != NULL && (music != audio->music || music == MUSIC_BRAWL)) {
        audio->music = music;
        mixer_play_music(audio->mixer, music, 0);
    }
}

void audio_duck_music(Audio *audio, bool ducked) {
    if (audio != NULL) {
        mixer_duck_music(audio->mixer, ducked);
    }
}
