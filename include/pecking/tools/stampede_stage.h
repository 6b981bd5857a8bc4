/* One generated stage of a Stampede: an ordinary level, and the way through it. */
#pragma once
#include "pecking/sim/level.h"

enum {
    STAMPEDE_FIRST_FLOCK = 5,
    STAMPEDE_SMALLEST_TARGET = 50, /* a flock of under half this is more than doubled */
    STAMPEDE_LAST_STAGE_FLOCK = 40000,
    STAMPEDE_FULL_FLOCK = 100000,
    STAMPEDE_MAX_MOVES = 128,
};

typedef enum {
    STAGE_MOVE_LEAP,   /* jump, and come down at `to` across */
    STAGE_MOVE_BOUNCE, /* the same, thrown by a spring */
    STAGE_MOVE_FORM,   /* stop, and build the Form `to` */
    STAGE_MOVE_LET_GO, /* of the form */
    STAGE_MOVE_RISE,   /* hang over a fan until as high as `to` */
} StageMoveKind;

/* Where a stage forks, the high road wakes every heap and the low road only the easy ones. */
typedef enum { STAGE_ROAD_BOTH, STAGE_ROAD_HIGH, STAGE_ROAD_LOW } StageRoad;

/* What a leader who is running to the right does on reaching `x`. Lengths are subunits. */
typedef struct {
    StageMoveKind kind;
    int32_t x, to;
    StageRoad road;
} StageMove;

typedef struct {
    Level *level;    /* the caller's; NULL when out of memory */
    uint32_t pieces; /* a bit for each kind of set piece in it */
    int32_t move_count;
    StageMove moves[STAMPEDE_MAX_MOVES]; /* neither road loses a hen */
} StampedeStage;

/* The flock that leaves a stage if this one came to it, every heap is woken and no hen is lost. */
int32_t stampede_target(int32_t flock);

/* Stages count from 1, and the flock is from 1 to under STAMPEDE_FULL_FLOCK. The same three
 * numbers give the same stage on every machine. Its par is about the time that its moves take.
 * The stage whose target is the full flock has no danger, and its coop wants every hen. */
StampedeStage stampede_stage(uint32_t seed, int32_t number, int32_t flock);

int32_t stampede_piece_count(void);
