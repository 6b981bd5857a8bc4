/* Plays a Stampede stage by the moves that its set pieces came with. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/tools/stampede_stage.h"

/* Zeroed but for its first two fields, it is at the start. The stage must outlive it. */
typedef struct {
    const StampedeStage *stage;
    bool keeps_low;
    int32_t move;
    bool begun, has_flown; /* in that move */
} Drover;

/* The input for the world's next step. */
Input drover_next(Drover *drover, const World *world);
