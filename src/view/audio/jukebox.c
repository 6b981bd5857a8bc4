#include "view/audio/jukebox.h"
#include "view/audio/device.h"
#include "view/audio/slices.h"

/* How far a volume may move in a frame. The music makes way quickly and comes back slowly. */
#define STEM_STEP (1.0F / (2 * MIX_RATE))
#define FADE_STEP (2.5F / MIX_RATE)
#define DUCK_STEP (6.0F / MIX_RATE)
#define RETURN_STEP (1.0F / MIX_RATE)

bool jukebox_load(Jukebox *jukebox, const char *assets_folder) {
    char path[4096];
    for (Music music = 0; music < MUSIC_COUNT; music++) {
        for (int stem = 0; stem < tune_info[music].stems; stem++) {
            SDL_snprintf(path, sizeof path, "%s/sound/music/%s-%d.reel", assets_folder,
                         tune_info[music].name, stem + 1);
            if (!reel_load(&jukebox->reels[music][stem], path)) {
                return false;
            }
        }
    }
    return true;
}

static void stop(Deck *deck) {
    for (int stem = 0; stem < MOST_STEMS; stem++) {
        Mix_FreeChunk(deck->stems[stem].playing);
        Mix_FreeChunk(deck->stems[stem].next);
    }
    *deck = (Deck){0};
}

void jukebox_free(Jukebox *jukebox) {
    stop(&jukebox->deck);
    stop(&jukebox->fading);
    for (Music music = 0; music < MUSIC_COUNT; music++) {
        for (int stem = 0; stem < MOST_STEMS; stem++) {
            reel_free(&jukebox->reels[music][stem]);
        }
    }
}

static Sound sound_of(const Mix_Chunk *slice) {
    return sound_in(slice->abuf, slice->alen);
}

/* The first stem that has no next slice yet, or the number of stems. */
static int unprepared_stem(const Deck *deck) {
    int stem = 0;
    while (stem < tune_info[deck->music].stems && deck->stems[stem].next != NULL) {
        stem++;
    }
    return stem;
}

static bool fits(const Mix_Chunk *slice, const Mix_Chunk *first_stems) {
    return slice != NULL && first_stems != NULL && sound_of(slice).frames > SLICE_OVERLAP &&
           slice->alen == first_stems->alen;
}

/* False when there was nothing to decode. A damaged slice ends the piece. */
static bool prepare(Deck *deck, const Jukebox *jukebox) {
    int stem = unprepared_stem(deck);
    if (stem == tune_info[deck->music].stems) {
        return false;
    }
    const Reel *reel = &jukebox->reels[deck->music][stem];
    if (tune_info[deck->music].once && deck->next_slice == reel->clips) {
        return false;
    }
    deck->stems[stem].next = reel_decode(reel, deck->next_slice % reel->clips);
    if (!fits(deck->stems[stem].next, deck->stems[0].next)) {
        stop(deck);
    }
    return true;
}

static void splice(Sound ending, Sound beginning) {
    const float *overlap = &ending.samples[2 * (ending.frames - SLICE_OVERLAP)];
    for (size_t frame = 0; frame < SLICE_OVERLAP; frame++) {
        float share = (float)frame / SLICE_OVERLAP;
        for (size_t i = 2 * frame; i < 2 * frame + 2; i++) {
            beginning.samples[i] = overlap[i] + (beginning.samples[i] - overlap[i]) * share;
        }
    }
}

/* False when the next slices are not there: before a piece begins, and after it ends. */
static bool advance(Deck *deck) {
    int stems = tune_info[deck->music].stems;
    if (stems == 0 || unprepared_stem(deck) < stems) {
        return false;
    }
    for (Stem *stem = deck->stems; stem < deck->stems + stems; stem++) {
        if (stem->playing != NULL) {
            splice(sound_of(stem->playing), sound_of(stem->next));
            Mix_FreeChunk(stem->playing);
        }
        deck->frames = sound_of(stem->next).frames - SLICE_OVERLAP;
        stem->playing = stem->next;
        stem->next = NULL;
    }
    deck->frame = 0;
    deck->next_slice++;
    return true;
}

static void add_frame(Deck *deck, float volume, float *frame) {
    if (deck->frame == deck->frames && !advance(deck)) {
        return;
    }
    for (int i = 0; i < tune_info[deck->music].stems; i++) {
        const Stem *stem = &deck->stems[i];
        const float *samples = &sound_of(stem->playing).samples[2 * deck->frame];
        frame[0] += samples[0] * stem->volume * deck->fade * volume;
        frame[1] += samples[1] * stem->volume * deck->fade * volume;
    }
    deck->frame++;
}

/* A piece that is still fading out is left to finish first, as cutting it off would click. */
static void change_piece(Jukebox *jukebox, Request request) {
    if (request.music == jukebox->requested || jukebox->fading.fade > 0) {
        return;
    }
    jukebox->fading = jukebox->deck;
    jukebox->requested = request.music;
    jukebox->deck = (Deck){.music = request.music, .fade = request.music != MUSIC_NONE ? 1 : 0};
    for (int stem = 0; stem < MOST_STEMS; stem++) {
        jukebox->deck.stems[stem].volume = stem_volume(stem, request.hens);
    }
    if (jukebox->fading.fade == 0) {
        jukebox->volume = request.volume;
    }
}

static void approach(float *value, float wanted, float down, float up) {
    *value = SDL_clamp(wanted, *value - down, *value + up);
}

void jukebox_mix(Jukebox *jukebox, Request request, Sound buffer) {
    if (jukebox->fading.fade == 0) {
        stop(&jukebox->fading);
    }
    change_piece(jukebox, request);
    if (!prepare(&jukebox->deck, jukebox)) {
        prepare(&jukebox->fading, jukebox);
    }
    float wanted[MOST_STEMS];
    for (int stem = 0; stem < MOST_STEMS; stem++) {
        wanted[stem] = stem_volume(stem, request.hens);
    }
    for (size_t frame = 0; frame < buffer.frames; frame++) {
        approach(&jukebox->volume, request.volume, DUCK_STEP, RETURN_STEP);
        approach(&jukebox->fading.fade, 0, FADE_STEP, 0);
        for (int stem = 0; stem < MOST_STEMS; stem++) {
            approach(&jukebox->deck.stems[stem].volume, wanted[stem], STEM_STEP, STEM_STEP);
        }
        add_frame(&jukebox->deck, jukebox->volume, &buffer.samples[2 * frame]);
        add_frame(&jukebox->fading, jukebox->volume, &buffer.samples[2 * frame]);
    }
}
