/* Turns a clock into whole ticks at a fixed rate, whatever the rate of drawing. */
#pragma once
#include <stdint.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* Time owed beyond this many ticks is dropped, so that a slow frame cannot breed a slower one. */
enum { PACER_MAX_TICKS_PER_FRAME = 6 };

/* In nanoseconds. The game reads no other clock, so a test can lend it one. */
typedef struct {
    int64_t (*now)(void *context);
    void (*sleep)(void *context, int64_t duration);
    void *context;
} Clock;

typedef struct {
    Clock clock;
    int64_t last_frame, next_frame;
    int64_t owed;  /* in billionths of a tick, which keeps 1/60 s exact */
    int32_t speed; /* the percentage of time that turns into ticks; it starts at 100 */
} Pacer;

Clock real_clock(void);

/* Owes nothing for the time before this call. */
Pacer pacer_start(Clock clock);

/* Call once a frame: how many ticks to run before drawing it. */
int pacer_take_ticks(Pacer *pacer);
/* How far the frame is past the last tick, from 0 to just under 1. */
float pacer_blend(const Pacer *pacer);
/* Sleeps until the next frame is due. Vsync cannot be trusted to. */
void pacer_wait(Pacer *pacer, int frames_per_second);
