#include "sim/brawl/corn.h"
#include "sim/state.h"

bool chart_build(Chart *chart, World *world) {
    if (!ledges_find(chart, world)) {
        return false;
    }
    size_t ledges = (size_t)chart->ledge_count + 1;
    chart->leaps = calloc(ledges * LEAPS_PER_LEDGE, sizeof(Leap));
    chart->routes = calloc(ledges * ROUTES_PER_LEDGE, sizeof(Route));
    chart->corn_ledges = calloc(ledges, sizeof(LedgeId));
    if (!chart->leaps || !chart->routes || !chart->corn_ledges) {
        return false;
    }
    corn_survey(chart, world);
    leaps_find(chart, world);
    return routes_find(chart);
}

void chart_free(Chart *chart) {
    free(chart->ledges);
    free(chart->row_starts);
    free(chart->leaps);
    free(chart->routes);
    free(chart->corn_ledges);
}
