#include "app/bench/peak_memory.h"
#include "app/bench/times.h"
#include "support/check.h"
#include <stdlib.h>

/* Of the whole numbers from `count` down to 1. */
static Summary countdown(int32_t count) {
    Times times;
    assert_true(times_open(&times, count));
    for (int32_t i = count; i > 0; i--) {
        times_add(&times, i);
    }
    Summary summary = times_summary(&times);
    times_close(&times);
    return summary;
}

TEST(a_summary_has_the_median_the_mean_the_99th_percentile_and_the_slowest) {
    Summary summary = countdown(1200);
    assert_int_equal(summary.count, 1200);
    assert_float_equal(summary.median, 600, 0);
    assert_float_equal(summary.mean, 600.5, 0);
    assert_float_equal(summary.p99, 1188, 0);
    assert_float_equal(summary.slowest, 1200, 0);
}

TEST(the_99th_percentile_of_a_few_times_is_the_slowest) {
    assert_float_equal(countdown(60).p99, 60, 0);
    assert_float_equal(countdown(1).p99, 1, 0);
    assert_float_equal(countdown(0).p99, 0, 0);
}

TEST(peak_memory_is_in_bytes_and_remembers_what_was_freed) {
    enum { BYTES = 64 << 20, PAGE = 4096 };
    char *block = malloc(BYTES);
    assert_non_null(block);
    for (size_t i = 0; i < BYTES; i += PAGE) {
        ((volatile char *)block)[i] = 1;
    }
    free(block);
    assert_in_range(peak_memory(), BYTES, 8 * (uint64_t)BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_has_the_median_the_mean_the_99th_percentile_and_the_slowest),
        cmocka_unit_test(the_99th_percentile_of_a_few_times_is_the_slowest),
        cmocka_unit_test(peak_memory_is_in_bytes_and_remembers_what_was_freed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
