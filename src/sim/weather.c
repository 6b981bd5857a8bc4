#include "sim/weather.h"

typedef enum { DRAW_GUST, DRAW_LIGHTNING, DRAW_BOLT_PLACE, DRAW_WIND_WAY } Draw;

/* From 0 to range - 1, and the same all through one period. */
static int32_t draw(const World *world, Draw purpose, int32_t period, int32_t range) {
    uint64_t bits = (uint64_t)world->totals->seed << 32 |
                    (uint32_t)(world->totals->weather_ticks / period) << 2 | (uint32_t)purpose;
    for (int32_t round = 0; round < 3; round++) {
        bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15U + 1;
    }
    return (int32_t)((bits >> 32) % (uint32_t)range);
}

/* Rises from 0 to the peak and falls back, over `length` ticks. 0 before and after. */
static int32_t swell(int32_t tick, int32_t length, int32_t peak) {
    return most(least(tick, length - tick), 0) * 2 * peak / length;
}

/* Ticks since this period's gust began: negative until then. */
static int32_t gust_age(const World *world) {
    int32_t start = 1 + draw(world, DRAW_GUST, GUST_PERIOD_TICKS, GUST_PERIOD_TICKS - GUST_TICKS);
    return world->totals->weather_ticks % GUST_PERIOD_TICKS - start;
}

static int32_t wind_push(const World *world) {
    int32_t ticks = world->totals->weather_ticks;
    switch (world->totals->weather) {
    case WEATHER_WIND:
        return 3 * WIND_PUSH / 4 + swell(ticks % WIND_SWELL_TICKS, WIND_SWELL_TICKS, WIND_PUSH / 2);
    case WEATHER_STORM:
        return WIND_PUSH / 2 + swell(gust_age(world), GUST_TICKS, GUST_PUSH);
    default:
        return 0;
    }
}

/* Changing weather comes from either side, or it would favour one team of a brawl. */
static int32_t wind_strength(const World *world) {
    const Level *level = world->level;
    bool is_turned = level->mode == MODE_BRAWL && level->weather_changes &&
                     draw(world, DRAW_WIND_WAY, WEATHER_SPELL_TICKS, 2) == 1;
    return is_turned ? -level->wind : level->wind;
}

/* It is always night in the forest. */
static int32_t sight_in(Weather kind, Theme theme) {
    if (kind == WEATHER_FOG) {
        return FOG_SIGHT;
    }
    return theme == THEME_FOREST ? NIGHT_SIGHT : 0;
}

WeatherInfo world_weather(const World *world) {
    Weather kind = (Weather)world->totals->weather;
    return (WeatherInfo){
        .kind = kind,
        .wind = wind_push(world) * wind_strength(world) / FACTOR_ONE,
        .slippery = kind == WEATHER_RAIN || kind == WEATHER_STORM,
        .sight = sight_in(kind, world->level->theme),
    };
}

void weather_step(World *world) {
    Totals *totals = world->totals;
    totals->weather_ticks++;
    if (totals->weather != WEATHER_STORM) {
        return;
    }
    if (gust_age(world) == 0 && world->level->wind != 0) {
        emit(world, EVENT_GUST, NO_MEMBER, totals->firefly, sign(wind_strength(world)));
    }
    /* In the second half of each period, so that two flashes never come close together. */
    const int32_t period = LIGHTNING_PERIOD_TICKS;
    if (totals->weather_ticks % period ==
        period / 2 + draw(world, DRAW_LIGHTNING, period, period / 2)) {
        Point aside = {draw(world, DRAW_BOLT_PLACE, period, 32 * TILE) - 16 * TILE, -8 * TILE};
        emit(world, EVENT_LIGHTNING, NO_MEMBER, moved_by(totals->firefly, aside), 0);
    }
}
