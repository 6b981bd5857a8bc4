#include "view/audio/ambience.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "view/audio/crowd.h"
#include <SDL.h>
#include <math.h>

enum { MACHINE_EARSHOT = 16 * TILE, LOUDEST_WIND = GUST_PUSH };

/* From 0 to 1. */
static float share_of(int32_t amount, int32_t most) {
    return fminf(fabsf((float)amount) / (float)most, 1);
}

static void hear_weather(Ambience *ambience, WeatherInfo weather) {
    float wind = share_of(weather.wind, LOUDEST_WIND);
    if (weather.kind == WEATHER_WIND || weather.kind == WEATHER_STORM) {
        ambience->of[LOOP_WIND] = (Sustain){0.4F + 0.6F * wind, 0.85F + 0.4F * wind};
    } else if (weather.kind == WEATHER_FOG) {
        ambience->of[LOOP_WIND] = (Sustain){0.3F, 0.5F};
    }
    if (weather.slippery) {
        ambience->of[LOOP_RAIN] = (Sustain){weather.kind == WEATHER_STORM ? 1 : 0.65F, 1};
    }
}

static void hear_form(Ambience *ambience, const FlockInfo *flock) {
    float pace = share_of(flock->velocity.x, BALL_SPEED);
    if (flock->form == FORM_BALL && flock->grounded) {
        Loop loop = flock->afloat ? LOOP_PADDLE : LOOP_ROLL;
        ambience->of[loop] = (Sustain){sqrtf(pace), 0.7F + 0.5F * pace};
    } else if (flock->form == FORM_KITE && !flock->grounded) {
        float rush = flock->lifted ? 1 : 0.7F * pace;
        ambience->of[LOOP_FLUTTER] = (Sustain){0.5F + 0.5F * rush, 0.8F + 0.5F * rush};
    }
}

/* Of several machines of one kind, the nearest is heard. */
static void hear_machine(Sustain *loop, Point ear, Point source) {
    float distance = hypotf((float)source.x - (float)ear.x, (float)source.y - (float)ear.y);
    *loop = (Sustain){fmaxf(loop->volume, 1 - distance / MACHINE_EARSHOT), 1};
}

static void hear_machines(Ambience *ambience, const World *world, Point ear) {
    const Level *level = world_level(world);
    for (int32_t entity = 0; entity < level->entity_count; entity++) {
        EntityType type = level->entities[entity].type;
        if (type == ENTITY_FAN) {
            hear_machine(&ambience->of[LOOP_FAN], ear, device_info(world, entity).at);
        } else if (type == ENTITY_PLATFORM && device_info(world, entity).active) {
            hear_machine(&ambience->of[LOOP_WINCH], ear, device_info(world, entity).at);
        }
    }
}

/* It rises an octave, and is softer once full, since it may be held for long. */
static void hear_charge(Ambience *ambience, int32_t amount) {
    float charge = share_of(amount, FACTOR_ONE);
    if (charge > 0) {
        ambience->of[LOOP_CHARGE] =
            (Sustain){charge < 1 ? 0.4F + 0.6F * charge : 0.5F, exp2f(charge)};
    }
}

Ambience ambience_of(const World *world, Point ear) {
    Ambience ambience = {0};
    WorldInfo info = world_info(world);
    hear_weather(&ambience, world_weather(world));
    hear_machines(&ambience, world, ear);
    if (world_level(world)->mode == MODE_RESCUE && info.focus != NO_MEMBER &&
        info.status == STATUS_PLAYING) {
        FlockInfo flock = flock_info_of(world, info.focus);
        hear_form(&ambience, &flock);
        hear_charge(&ambience, world_aim(world).charge);
    }
    return ambience;
}

/* Wanders between -1 and 1, on two periods that seldom line up. */
static float drift(int32_t tick, float seconds) {
    float angle = 6.283F * (float)tick / (seconds * TICKS_PER_SECOND);
    return (sinf(angle) + sinf(angle * 0.382F)) / 2;
}

/* A few voices give way to a throng, which deepens as it grows. Both ebb, flow and change pitch,
 * so that neither drones. */
static void hear_crowd(Ambience *ambience, const Listener *listener, int32_t tick) {
    float throng = crowd_level(listener->crowd, 40, 2000);
    float chatter = crowd_level(listener->crowd, 5, 80) * (1 - 0.3F * throng);
    float depth = 0.12F * crowd_level(listener->crowd, 300, 100000);
    ambience->of[LOOP_CHATTER] =
        (Sustain){chatter * (0.7F + 0.3F * drift(tick, 5)), 1 + 0.08F * drift(tick, 7)};
    ambience->of[LOOP_THRONG] =
        (Sustain){throng * (0.7F + 0.3F * drift(tick, 8)), 1 - depth + 0.06F * drift(tick, 11)};
    if (listener->running && listener->form == FORM_LINE) {
        ambience->of[LOOP_STAMPEDE] =
            (Sustain){crowd_level(listener->followers, 20, 1000), 1 + 0.05F * drift(tick, 3)};
    }
    ambience->of[LOOP_SCUFFLE] =
        (Sustain){crowd_level(listener->brawl.reeling, 1, 40), 1 + 0.1F * drift(tick, 4)};
}

Ambience ambience_around(const Listener *listener) {
    static const Loop beds[THEME_COUNT] = {[THEME_FARM] = LOOP_MEADOW,
                                           [THEME_ORCHARD] = LOOP_LEAVES,
                                           [THEME_FOREST] = LOOP_CRICKETS,
                                           [THEME_FACTORY] = LOOP_WORKS};
    const World *world = listener->world;
    int32_t tick = world_info(world).tick;
    Ambience ambience = ambience_of(world, listener->at);
    ambience.of[beds[world_level(world)->theme]] = (Sustain){0.7F + 0.3F * drift(tick, 13), 1};
    hear_crowd(&ambience, listener, tick);
    hear_charge(&ambience, listener->brawl.charge);
    return ambience;
}
