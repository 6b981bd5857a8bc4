/* A file of clips, which stays compressed in memory and is decoded a clip at a time.
 *
 * It is an Ogg Vorbis file followed by the audio pages of any number of others that have the same
 * header, so a plain Ogg file is a reel of one clip. */
#pragma once
#include <SDL_mixer.h>
#include <stdbool.h>

typedef struct {
    Uint8 *bytes;
    size_t size, header_size;
    int clips;
} Reel;

/* False if the file is missing, cut short or no reel, with its path in SDL_GetError. */
bool reel_load(Reel *reel, const char *path);
/* Also takes a reel of all zeros, or one that failed to load. */
void reel_free(Reel *reel);

/* In the open device's format, for Mix_FreeChunk. NULL if it cannot be decoded. */
Mix_Chunk *reel_decode(const Reel *reel, int clip);
