/* Where a trial stands after a stride: which states it is like, and how promising it is. */
#pragma once
#include "tools/solver/archive.h"
#include "tools/solver/guide.h"
#include "tools/solver/trial.h"

typedef struct {
    /* Four keys, each of which tells more states apart than the one before. */
    uint64_t place;     /* where the focus flock stands */
    uint64_t situation; /* the leaders' cells and forms, and what has been left on plates */
    uint64_t moment;    /* and where the platforms near them are */
    uint64_t detail;    /* and pixels, speeds and foes */
    Gains gains;
    int32_t worth;             /* the gains as one number */
    int32_t tiles_off;         /* from whatever is wanted next */
    bool has_enough;           /* nothing is wanted but to arrive */
    int32_t as_the_crow_flies; /* to the end, across plus up: it settles ties of `tiles` */
    Foothold foothold;
} Standing;

Standing standing_of(const Trial *trial, const Guide *guide);
