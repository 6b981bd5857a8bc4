#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "view/happenings.h"
#include "view/scenery/weather/parts.h"

/* A flash takes the light this far toward white. */
static const float flash_strength = 0.55F;
static const float most_sag = 4 * TILE_UNITS;

static void load_sprites(Elements *elements, Canvas *canvas) {
    elements->raindrop = canvas_sprite(canvas, "weather/raindrop");
    elements->splash = canvas_sprite(canvas, "weather/splash");
    elements->gleam = canvas_sprite(canvas, "weather/gleam");
    elements->streak = canvas_sprite(canvas, "weather/streak");
    elements->curl = canvas_sprite(canvas, "weather/curl");
    elements->leaf = canvas_sprite(canvas, "weather/leaf");
    elements->cloud = canvas_sprite(canvas, "weather/rain_cloud");
    elements->clearing = canvas_sprite_detailed(canvas, "weather/clearing", 2);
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
    elements->air.firefly = vec2_from_point(world_info(world).firefly);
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
    if (lightning && stamp_progress(elements->lightning, (float)clock.now, 2 * FLASH_TICKS) == 1) {
        elements->lightning = stamp_now(clock);
        elements->lightning_aside = vec2_from_point(lightning->at).x - elements->camera.x;
    }
}

static float sag_wanted(const World *world) {
    WorldInfo info = world_info(world);
    if (info.focus == NO_MEMBER) {
        return 0;
    }
    int32_t form_height = flock_info_of(world, info.focus).base.y - info.firefly.y - FIREFLY_HEIGHT;
    return within((float)form_height / PIXEL / 2, 0, most_sag);
}

void weather_tick(Elements *elements, Clock clock, Viewpoint viewpoint) {
    Air *air = &elements->air;
    elements->info = world_weather(elements->world);
    elements->clock = clock;
    elements->air_before = *air;
    air->wind = mix(air->wind, (float)elements->info.wind / WIND_PUSH, 0.25F);
    air->blown += air->wind * (float)(clock.now - clock.before) / TICKS_PER_SECOND;
    air->pan.x += (viewpoint.centre.x - elements->camera.x) * viewpoint.zoom;
    air->pan.y += (viewpoint.centre.y - elements->camera.y) * viewpoint.zoom;
    elements->camera = viewpoint.centre;
    air->firefly = vec2_from_point(world_info(elements->world).firefly);
    air->sag = mix(air->sag, sag_wanted(elements->world), 0.08F);
    if (happened(elements->world, EVENT_RETRIED)) {
        elements->air_before.firefly = air->firefly;
    }
    note_events(elements, clock);
}

Outlook weather_outlook(const Elements *elements, Viewpoint viewpoint, float blend) {
    const Air *before = &elements->air_before;
    const Air *now = &elements->air;
    Outlook outlook = {.elements = elements,
                       .viewpoint = viewpoint,
                       .air = {mix(before->wind, now->wind, blend),
                               mix(before->blown, now->blown, blend),
                               mix_places(before->pan, now->pan, blend),
                               mix_places(before->firefly, now->firefly, blend),
                               mix(before->sag, now->sag, blend)},
                       .ticks = clock_ticks(elements->clock, blend),
                       .seconds = clock_seconds(elements->clock, blend),
                       .sky = elements->art->skies[elements->info.kind]};
    float flash = flash_strength * flash_of(elements, outlook.ticks);
    outlook.sky.far_light = colour_mix(outlook.sky.far_light, COLOUR_WHITE, flash);
    outlook.sky.near_light = colour_mix(outlook.sky.near_light, COLOUR_WHITE, flash);
    return outlook;
}

void weather_draw_behind(const Outlook *outlook, float eye_line) {
    canvas_use_screen(outlook->elements->canvas);
    if (outlook->elements->info.slippery) {
        draw_overcast(outlook, eye_line);
        draw_far_rain(outlook);
    }
    if (outlook->air.wind != 0) {
        draw_wind(outlook);
    }
    draw_gust(outlook);
}
