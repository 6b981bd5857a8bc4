#include "soak/census.h"
#include "support/check.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void census_expect(Census *census, const char *name) {
    for (int i = 0; i < census->count; i++) {
        if (strcmp(census->rows[i].name, name) == 0) {
            return;
        }
    }
    assert_true(census->count < CENSUS_ROOM && strlen(name) < sizeof census->rows->name);
    snprintf(census->rows[census->count++].name, sizeof census->rows->name, "%s", name);
}

void census_count(Census *census, const char *name) {
    for (int i = 0; i < census->count; i++) {
        census->rows[i].ticks += strcmp(census->rows[i].name, name) == 0;
    }
}

bool census_report(const Census *census) {
    bool is_complete = true;
    for (int i = 0; i < census->count; i++) {
        int64_t ticks = census->rows[i].ticks;
        printf("%9" PRId64 "  %s%s\n", ticks, census->rows[i].name, ticks ? "" : ": NEVER VISITED");
        is_complete = is_complete && ticks > 0;
    }
    return is_complete;
}
