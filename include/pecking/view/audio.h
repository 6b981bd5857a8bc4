/* Sound effects and music. With no audio device there is no Audio, and every call takes NULL. */
#pragma once
#include "pecking/sim/world.h"

typedef struct Audio Audio;
typedef enum { MUSIC_NONE, MUSIC_TITLE, MUSIC_FARM } Music;
typedef enum { CUE_MOVE, CUE_CONFIRM, CUE_BACK, CUE_COUNT_HEN } MenuCue;

/* NULL when there can be no sound, with the cause in SDL_GetError. */
Audio *audio_open(const char *assets_folder);
void audio_close(Audio *audio);

/* Call once after each world_step: plays what happened in it. */
void audio_tick(Audio *audio, const World *world);
/* Call in its place on each tick of rewinding. The whirr ends by itself when the calls do. */
void audio_rewound(Audio *audio);
void audio_play_cue(Audio *audio, MenuCue cue);

/* Loops. Asking for the piece that is playing changes nothing. */
void audio_play_music(Audio *audio, Music music);
/* Turns the music down, under a menu. */
void audio_duck_music(Audio *audio, bool ducked);
