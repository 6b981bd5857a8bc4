/* Stampede format 1, as docs/stampede.md describes it. */
#pragma once
#include "pecking/formats/kept_file.h"

/* A score of 0 is no run. */
typedef struct {
    int32_t score, hens, stage, ticks;
    uint32_t seed;
} BestRun;

typedef struct {
    BestRun best, best_assisted;
} StampedeFile;

/* Its content is a StampedeFile. */
extern const KeptFormat stampede_format;
