/* The quickest way from each ledge to its nearest ledges, by Dijkstra's search. Keeping only the
 * nearest makes the table grow with the arena, and not with its square. */
#include "pecking/sim/arithmetic.h"
#include "sim/brawl/chart.h"

typedef struct {
    Route frontier[ROUTES_PER_LEDGE * LEAPS_PER_LEDGE + 1];
    int32_t frontier_count;
    LedgeId reached_from[MAX_LEDGES]; /* one more than the search that last reached each */
    int32_t best_ticks[MAX_LEDGES];
} Search;

static void offer(Search *search, LedgeId from, Route route) {
    if (search->reached_from[route.to] != from + 1 || route.ticks < search->best_ticks[route.to]) {
        search->reached_from[route.to] = from + 1;
        search->best_ticks[route.to] = route.ticks;
        search->frontier[search->frontier_count++] = route;
    }
}

static Route take_quickest(Search *search) {
    int32_t quickest = 0;
    for (int32_t i = 1; i < search->frontier_count; i++) {
        quickest = search->frontier[i].ticks < search->frontier[quickest].ticks ? i : quickest;
    }
    Route route = search->frontier[quickest];
    search->frontier[quickest] = search->frontier[--search->frontier_count];
    return route;
}

static void search_from(Chart *chart, Search *search, LedgeId from) {
    int32_t *count = &chart->ledges[from].route_count;
    search->frontier_count = 0;
    offer(search, from, (Route){.to = (uint16_t)from});
    while (search->frontier_count > 0 && *count < ROUTES_PER_LEDGE) {
        Route route = take_quickest(search);
        if (route.ticks > search->best_ticks[route.to]) {
            continue;
        }
        chart->routes[from * ROUTES_PER_LEDGE + (*count)++] = route;
        for (int32_t i = 0; i < chart->ledges[route.to].leap_count; i++) {
            const Leap *leap = &chart->leaps[route.to * LEAPS_PER_LEDGE + i];
            offer(search, from,
                  (Route){(uint16_t)leap->to,
                          (uint16_t)least(route.ticks + leap->ticks, UINT16_MAX),
                          route.to == from ? (uint8_t)i : route.first_leap});
        }
    }
}

bool routes_find(Chart *chart) {
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return false;
    }
    for (LedgeId from = 0; from < chart->ledge_count; from++) {
        search_from(chart, search, from);
    }
    free(search);
    return true;
}

LeapId route_first_leap(const Chart *chart, LedgeId from, LedgeId to) {
    const Route *routes = routes_from(chart, from);
    Point goal = ledge_middle(&chart->ledges[to]);
    int32_t nearest = 0;
    int64_t least_distance = INT64_MAX;
    for (int32_t i = 0; i < chart->ledges[from].route_count && least_distance > 0; i++) {
        int64_t distance = distance_squared(ledge_middle(&chart->ledges[routes[i].to]), goal);
        if (distance < least_distance) {
            least_distance = distance;
            nearest = i;
        }
    }
    return nearest == 0 ? NO_LEAP : from * LEAPS_PER_LEDGE + routes[nearest].first_leap;
}
