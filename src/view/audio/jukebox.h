/* Plays a piece's stems in step, each at its own volume, and fades from piece to piece. */
#pragma once
#include "view/audio/reel.h"
#include "view/audio/sound.h"
#include "view/audio/tunes.h"

/* What should be playing. */
typedef struct {
    Music music;
    int32_t hens; /* they decide its stems */
    float volume; /* 0 to 1 */
} Request;

typedef struct {
    Mix_Chunk *playing, *next; /* slices */
    float volume;
} Stem;

/* One piece under way. Its stems share one position, so they cannot drift apart. */
typedef struct {
    Music music;
    Stem stems[MOST_STEMS];
    int next_slice;
    size_t frame, frames; /* in the slice that is playing, without its overlap */
    float fade;           /* 1 until another piece is asked for */
} Deck;

/* Starts as all zeros. */
typedef struct {
    Reel reels[MUSIC_COUNT][MOST_STEMS];
    Music requested;
    Deck deck, fading;
    float volume;
} Jukebox;

/* Reads every piece, and decodes none. False with the cause in SDL_GetError. */
bool jukebox_load(Jukebox *jukebox, const char *assets_folder);
void jukebox_free(Jukebox *jukebox);

/* Adds the next stretch of music to what is in the buffer, and decodes at most one slice. */
void jukebox_mix(Jukebox *jukebox, Request request, Sound buffer);
