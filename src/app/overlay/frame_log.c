#include "app/overlay/frame_log.h"
#include "app/shell/pacer.h"
#include <math.h>

static const int64_t lately = NANOSECONDS_PER_SECOND / 2;

void frame_log_add(FrameLog *log, FrameCost frame) {
    log->frames[log->next] = frame;
    log->next = (log->next + 1) % LOGGED_FRAMES;
    log->count += log->count < LOGGED_FRAMES;
}

FrameCost frame_log_at(const FrameLog *log, int age) {
    return log->frames[(log->next + LOGGED_FRAMES - 1 - age) % LOGGED_FRAMES];
}

static float mean(int64_t nanoseconds, int32_t count) {
    return count > 0 ? in_milliseconds(nanoseconds) / (float)count : 0;
}

FrameSummary frame_log_summary(const FrameLog *log) {
    FrameSummary summary = {0};
    FrameCost sum = {0};
    int recent = 0;
    int64_t span = 0;
    for (int age = 0; age < log->count; age++) {
        FrameCost frame = frame_log_at(log, age);
        summary.tick.worst = fmaxf(summary.tick.worst, mean(frame.ticking, frame.ticks));
        summary.frame.worst = fmaxf(summary.frame.worst, in_milliseconds(frame.working));
        if (span < lately) {
            span = frame_log_at(log, 0).began - frame.began;
            sum.ticking += frame.ticking;
            sum.working += frame.working;
            sum.ticks += frame.ticks;
            recent++;
        }
    }
    summary.tick.now = mean(sum.ticking, sum.ticks);
    summary.frame.now = mean(sum.working, recent);
    summary.frames_per_second = span > 0 ? 1000 / mean(span, recent - 1) : 0;
    return summary;
}
