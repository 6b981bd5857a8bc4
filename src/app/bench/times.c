#include "app/bench/times.h"
#include <SDL.h>
#include <stdlib.h>
#include <time.h>

double wall_clock(void) {
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

double processor_clock(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

bool times_open(Times *times, int32_t most) {
    *times = (Times){.items = calloc((size_t)most + 1, sizeof *times->items)};
    return times->items != NULL;
}

void times_close(Times *times) {
    free(times->items);
    *times = (Times){0};
}

void times_add(Times *times, double milliseconds) {
    times->items[times->count++] = milliseconds;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(const Times *sorted, int64_t percent) {
    return sorted->items[(sorted->count * percent - 1) / 100];
}

Summary times_summary(Times *times) {
    if (times->count == 0) {
        return (Summary){0};
    }
    qsort(times->items, (size_t)times->count, sizeof *times->items, by_value);
    double total = 0;
    for (int32_t i = 0; i < times->count; i++) {
        total += times->items[i];
    }
    return (Summary){times->count, percentile(times, 50), total / times->count,
                     percentile(times, 99), percentile(times, 100)};
}
