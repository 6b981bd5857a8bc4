/* What takes a flock from one foothold to the next: a step, a whole jump, a change of form. */
#pragma once
#include "tools/solver/trial.h"

/* What ends a hold before its ticks are up. */
typedef enum {
    UNTIL_TIME_IS_UP,
    UNTIL_STEADY, /* every leader has her footing, and orders are heard */
    UNTIL_NEW_CELL,
    UNTIL_AIRBORNE,
    UNTIL_GROUNDED,
    UNTIL_STOPPED,
    UNTIL_LINE,
    UNTIL_PLATFORMS_MOVE,
    UNTIL_FOE_IN_REACH, /* of a fully charged peck */
} Until;

typedef struct {
    uint16_t buttons;
    uint16_t ticks;
    uint8_t until;
} Hold;

enum { STRIDE_HOLDS = 4 };

/* Holds that are left out have no ticks. After them, `onward` is held until the flock is steady. */
typedef struct {
    Hold holds[STRIDE_HOLDS];
    uint16_t onward;
    bool patient;  /* it is for letting platforms move */
    bool reckless; /* it goes on after the only leader is lost */
} Stride;

/* A stride as it was played. It needs no judgement to be played again. */
typedef struct {
    struct {
        uint16_t buttons, ticks;
    } holds[STRIDE_HOLDS + 1];
} Steps;

/* It ends with only a direction held, so that the next stride's presses are seen as such. */
Verdict stride_play(const Stride *stride, Trial *trial, Steps *played);

int32_t steps_ticks(const Steps *steps);
void steps_repeat(const Steps *steps, World *world);
/* Writes one input for each tick. */
void steps_spell_out(const Steps *steps, Input *inputs);
