#include "view/audio/reel.h"

/* Places in the head of an Ogg page (RFC 3533). The lengths of its segments come last. */
enum { FLAGS_AT = 5, POSITION_AT = 6, SEGMENT_COUNT_AT = 26, SEGMENTS_AT = 27 };
enum { LAST_PAGE_FLAG = 4 };

/* 0 if no whole page starts there. */
static size_t page_size(const Reel *reel, size_t start) {
    const Uint8 *page = reel->bytes + start;
    size_t room = reel->size - start;
    if (room < SEGMENTS_AT || SDL_memcmp(page, "OggS", 4) != 0) {
        return 0;
    }
    size_t head_size = SEGMENTS_AT + (size_t)page[SEGMENT_COUNT_AT];
    size_t size = head_size;
    for (size_t i = SEGMENTS_AT; i < head_size && i < room; i++) {
        size += page[i];
    }
    return size <= room ? size : 0;
}

/* The header's pages are those at sample position 0. */
static size_t header_end(const Reel *reel) {
    static const Uint8 zero[8] = {0};
    size_t end = 0;
    while (page_size(reel, end) > 0 &&
           SDL_memcmp(reel->bytes + end + POSITION_AT, zero, sizeof zero) == 0) {
        end += page_size(reel, end);
    }
    return end;
}

/* 0 if no whole clip starts there. */
static size_t clip_end(const Reel *reel, size_t start) {
    for (size_t page = start; page_size(reel, page) > 0; page += page_size(reel, page)) {
        if (reel->bytes[page + FLAGS_AT] & LAST_PAGE_FLAG) {
            return page + page_size(reel, page);
        }
    }
    return 0;
}

static bool count_clips(Reel *reel) {
    size_t end = reel->header_size = header_end(reel);
    for (; end > 0 && end < reel->size; reel->clips++) {
        end = clip_end(reel, end);
    }
    return end > 0 && reel->clips > 0;
}

bool reel_load(Reel *reel, const char *path) {
    *reel = (Reel){0};
    reel->bytes = SDL_LoadFile(path, &reel->size);
    if (reel->bytes == NULL || !count_clips(reel)) {
        reel_free(reel);
        SDL_SetError("%s: the sound is missing or cannot be read", path);
        return false;
    }
    return true;
}

void reel_free(Reel *reel) {
    SDL_free(reel->bytes);
    *reel = (Reel){0};
}

Mix_Chunk *reel_decode(const Reel *reel, int clip) {
    size_t start = reel->header_size;
    for (int skipped = 0; skipped < clip; skipped++) {
        start = clip_end(reel, start);
    }
    size_t clip_size = clip_end(reel, start) - start;
    size_t size = reel->header_size + clip_size;
    Uint8 *file = SDL_malloc(size);
    if (file == NULL) {
        return NULL;
    }
    SDL_memcpy(file, reel->bytes, reel->header_size);
    SDL_memcpy(file + reel->header_size, reel->bytes + start, clip_size);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file, (int)size), 1);
    SDL_free(file);
    return chunk;
}
