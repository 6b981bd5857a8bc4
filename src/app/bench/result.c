#include "app/bench/result.h"
#include <inttypes.h>
#include <stdio.h>

static double megabytes(uint64_t bytes) {
    return (double)bytes / 1e6;
}

static const char *detail_of(const BenchResult *result) {
    return result->plan.low_detail ? "low" : "high";
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static void print_summary(const char *label, Summary times) {
    printf("%-7s median %.3f ms, mean %.3f ms, 99th percentile %.3f ms, slowest %.3f ms\n", label,
           times.median, times.mean, times.p99, times.slowest);
}

void bench_print_text(const BenchResult *result) {
    const Measures *measures = &result->measures;
    const BenchScene *scene = result->plan.scene;
    printf("%d hen%s %s, %d tick%s, %d thread%s%s\n", (int)result->members, plural(result->members),
           scene ? scene->described : "in the level", (int)measures->tick.count,
           plural(measures->tick.count), (int)result->threads, plural(result->threads),
           result->plan.clock == processor_clock ? ", in processor time" : "");
    print_summary("tick", measures->tick);
    if (measures->frame.count > 0) {
        print_summary("frame", measures->frame);
        printf("late    %d of %d frames, at %dx%d in %s detail\n", (int)measures->late_frames,
               (int)measures->frame.count, BENCH_FRAME_WIDTH, BENCH_FRAME_HEIGHT,
               detail_of(result));
        printf("load    %.1f ms, and %.1f ms more to the first frame\n", result->load,
               measures->first_frame);
    } else {
        printf("load    %.1f ms\n", result->load);
    }
    if (result->peak_memory > 0) {
        printf("memory  %.1f MB at most\n", megabytes(result->peak_memory));
    }
}

static void print_summary_fields(const char *name, Summary times) {
    printf(", \"%ss\": %d, \"%s_ms\": %.5f, \"%s_p99_ms\": %.5f, \"%s_max_ms\": %.5f, "
           "\"%s_mean_ms\": %.5f",
           name, (int)times.count, name, times.median, name, times.p99, name, times.slowest, name,
           times.mean);
}

void bench_print_json(const BenchResult *result) {
    const Measures *measures = &result->measures;
    const BenchScene *scene = result->plan.scene;
    printf("{\"scene\": \"%s\", \"members\": %d", scene ? scene->name : "level",
           (int)result->members);
    print_summary_fields("tick", measures->tick);
    if (measures->frame.count > 0) {
        print_summary_fields("frame", measures->frame);
        printf(", \"late_frames\": %d, \"first_frame_ms\": %.3f, \"detail\": \"%s\"",
               (int)measures->late_frames, measures->first_frame, detail_of(result));
    }
    printf(", \"threads\": %d, \"clock\": \"%s\", \"load_ms\": %.3f, \"hash\": \"%016" PRIx64 "\"",
           (int)result->threads, result->plan.clock == processor_clock ? "cpu" : "wall",
           result->load, result->hash);
    if (result->peak_memory > 0) {
        printf(", \"peak_mb\": %.1f}\n", megabytes(result->peak_memory));
    } else {
        puts(", \"peak_mb\": null}");
    }
}
