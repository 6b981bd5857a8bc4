#include "sim/brawl/pacing.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/corn.h"
#include "sim/brawl/luck.h"

/* Any kind but the present one. */
static void forecast(World *world) {
    int32_t step = 1 + luck(world, LUCK_WEATHER, 0, world->brawl.round->tick, WEATHER_COUNT - 1);
    world->brawl.round->next_weather = (world->totals->weather + step) % WEATHER_COUNT;
}

void pacing_begin(World *world) {
    world->brawl.round->next_weather = world->totals->weather;
    if (world->level->weather_changes) {
        forecast(world);
    }
}

int32_t pacing_weather_in_ticks(const World *world) {
    int32_t ticks = WEATHER_SPELL_TICKS - world->brawl.round->tick % WEATHER_SPELL_TICKS;
    bool is_coming = world->level->weather_changes && ticks < round_ticks_left(world);
    return is_coming && ticks <= WEATHER_WARNING_TICKS ? ticks : 0;
}

void pacing_step(World *world) {
    Round *round = world->brawl.round;
    Point here = world->totals->firefly;
    int32_t left = round_ticks_left(world);
    if (left == round_frenzy_ticks(world)) {
        emit(world, EVENT_FRENZY, NO_MEMBER, here, 0);
    }
    bool is_wave_due =
        round_is_in_frenzy(world) ? left % FRENZY_WAVE_TICKS == 0 : round->tick % WAVE_TICKS == 0;
    if (is_wave_due && left > 0) {
        corn_wave(world);
    }
    if (world->level->weather_changes && round->tick % WEATHER_SPELL_TICKS == 0 && left > 0) {
        world->totals->weather = round->next_weather;
        emit(world, EVENT_WEATHER_CHANGED, NO_MEMBER, here, round->next_weather);
        forecast(world);
    }
}
