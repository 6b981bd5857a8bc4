/* What the last few seconds of frames cost. */
#pragma once
#include <stdint.h>

enum { LOGGED_FRAMES = 180 };

/* In nanoseconds. */
typedef struct {
    int64_t began;
    int64_t ticking; /* all of its ticks together */
    int64_t working; /* the ticks and the drawing, but no waiting */
    int32_t ticks;
} FrameCost;

/* Empty when zeroed. */
typedef struct {
    FrameCost frames[LOGGED_FRAMES];
    int count, next;
} FrameLog;

/* In milliseconds: the mean of the last half second, and the worst in the log. */
typedef struct {
    float now, worst;
} Reading;

typedef struct {
    Reading tick, frame;
    float frames_per_second; /* over the last half second; 0 until two frames are logged */
} FrameSummary;

void frame_log_add(FrameLog *log, FrameCost frame);
/* Age 0 is the newest, and count - 1 the oldest. */
FrameCost frame_log_at(const FrameLog *log, int age);
FrameSummary frame_log_summary(const FrameLog *log);

static inline float in_milliseconds(int64_t nanoseconds) {
    return (float)nanoseconds / 1e6F;
}
