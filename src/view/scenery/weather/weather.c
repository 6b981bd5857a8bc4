#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "view/happenings.h"
#include "view/scenery/weather/parts.h"

/* A flash takes the light this far toward white. */
static const float flash_strength = 0.55F;
static const float least_wind = 0.001F;

static void load_sprites(Elements *elements, Canvas *canvas) {
    elements->raindrop = canvas_sprite(canvas, "weather/raindrop");
    elements->splash = canvas_sprite(canvas, "weather/splash");
    elements->gleam = canvas_sprite(canvas, "weather/gleam");
    elements->streak = canvas_sprite(canvas, "weather/streak");
    elements->curl = canvas_sprite(canvas, "weather/curl");
    elements->leaf = canvas_sprite(canvas, "weather/leaf");
    elements->cloud = canvas_sprite(canvas, "weather/rain_cloud");
    elements->fog_bank = canvas_sprite(canvas, "weather/fog_bank");
    elements->glow = canvas_sprite(canvas, "sky/glow");
    elements->bolts[0] = canvas_sprite(canvas, "weather/bolt_tall");
    elements->bolts[1] = canvas_sprite(canvas, "weather/bolt_wide");
}

bool weather_load(Elements *elements, Canvas *canvas, const World *world, Viewpoint viewpoint) {
    const Level *level = world_level(world);
    *elements = (Elements){.canvas = canvas,
                           .world = world,
                           .art = theme_art(level->theme),
                           .info = world_weather(world),
                           .camera = viewpoint.centre};
    elements->air.wind = (float)elements->info.wind / WIND_PUSH;
    elements->air.change = 1;
    elements->air.sight = sight_at_start(world);
    elements->air_before = elements->air;
    load_sprites(elements, canvas);
    elements->roofs = SDL_calloc((size_t)level->width, sizeof *elements->roofs);
    if (!elements->roofs) {
        SDL_OutOfMemory();
        return false;
    }
    find_roofs(elements->roofs, level);
    return true;
}

void weather_free(Elements *elements) {
    SDL_free(elements->roofs);
    elements->roofs = NULL;
}

static void note_events(Elements *elements, Clock clock) {
    elements->gust = stamp_kept(elements->gust, clock);
    elements->lightning = stamp_kept(elements->lightning, clock);
    const Event *gust = happened(elements->world, EVENT_GUST);
    if (gust) {
        elements->gust = stamp_now(clock);
        elements->gust_direction = gust->amount < 0 ? -1 : 1;
    }
    /* One flash is over before the next may start, whatever retries do to the storm's time. */
    const Event *lightning = happened(elements->world, EVENT_LIGHTNING);
    if (lightning && !canvas_comforts(elements->canvas).no_flashes &&
        stamp_progress(elements->lightning, (float)clock.now, 2 * FLASH_TICKS) == 1) {
        elements->lightning = stamp_now(clock);
        elements->lightning_aside = vec2_from_point(lightning->at).x - elements->camera.x;
    }
}

void weather_tick(Elements *elements, Clock clock, Viewpoint viewpoint) {
    Air *air = &elements->air;
    WeatherInfo info = world_weather(elements->world);
    if (info.kind != elements->info.kind) {
        elements->last_kind = elements->info.kind;
        air->change = 0;
    }
    elements->info = info;
    elements->clock = clock;
    elements->air_before = *air;
    air->wind = mix(air->wind, (float)elements->info.wind / WIND_PUSH, 0.25F);
    air->blown += air->wind * (float)(clock.now - clock.before) / TICKS_PER_SECOND;
    air->pan.x += (viewpoint.centre.x - elements->camera.x) * viewpoint.zoom;
    air->pan.y += (viewpoint.centre.y - elements->camera.y) * viewpoint.zoom;
    elements->camera = viewpoint.centre;
    air->change = fminf(air->change + 1.0F / CHANGE_TICKS, 1);
    sight_tick(&air->sight, elements->world);
    if (happened(elements->world, EVENT_RETRIED)) {
        elements->air_before.sight = air->sight;
    }
    note_events(elements, clock);
}

static float share_of(const Elements *elements, Weather kind, float change) {
    return mix(elements->last_kind == kind ? 1 : 0, elements->info.kind == kind ? 1 : 0, change);
}

Outlook weather_outlook(const Elements *elements, Viewpoint viewpoint, float blend) {
    const Air *before = &elements->air_before;
    const Air *now = &elements->air;
    Outlook outlook = {
        .elements = elements,
        .viewpoint = viewpoint,
        .air = {mix(before->wind, now->wind, blend), mix(before->blown, now->blown, blend),
                mix_places(before->pan, now->pan, blend), mix(before->change, now->change, blend),
                sight_between(&before->sight, &now->sight, blend)},
        .ticks = clock_ticks(elements->clock, blend),
        .seconds = clock_seconds(elements->clock, blend)};
    const Sky *skies = elements->art->skies;
    float change = ramp(outlook.air.change, 0, 1);
    outlook.sky = sky_between(&skies[elements->last_kind], &skies[elements->info.kind], change);
    outlook.rain =
        share_of(elements, WEATHER_RAIN, change) + share_of(elements, WEATHER_STORM, change);
    outlook.fog = share_of(elements, WEATHER_FOG, change);
    float flash = flash_strength * flash_of(elements, outlook.ticks);
    outlook.sky.far_light = colour_mix(outlook.sky.far_light, COLOUR_WHITE, flash);
    outlook.sky.near_light = colour_mix(outlook.sky.near_light, COLOUR_WHITE, flash);
    return outlook;
}

void weather_draw_behind(const Outlook *outlook, float eye_line) {
    canvas_use_screen(outlook->elements->canvas);
    if (outlook->rain > 0) {
        draw_overcast(outlook, eye_line);
        draw_far_rain(outlook);
    }
    if (fabsf(outlook->air.wind) > least_wind) {
        draw_wind(outlook);
    }
    draw_gust(outlook);
}
