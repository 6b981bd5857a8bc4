/* The game's pieces of music, and which of their stems a flock has earned. */
#pragma once
#include "pecking/view/audio.h"

enum { MOST_STEMS = 3 };

typedef struct {
    const char *name; /* its files are sound/music/NAME-1.reel and up, one for each stem */
    int stems;
    bool once; /* it does not loop */
} TuneInfo;

extern const TuneInfo tune_info[MUSIC_COUNT];

/* From 0 to 1. The first stem always plays, and each other comes in over a range of flocks. */
float stem_volume(int stem, int32_t hens);
