/* Wind, rain, fog, lightning and night on screen. No drop or leaf is stored: each is placed by dice
 * from the clock and from how far the wind has blown, so weather runs backward in a rewind. */
#pragma once
#include "pecking/sim/surroundings.h"
#include "view/scenery/clock.h"
#include "view/scenery/theme.h"
#include "view/scenery/weather/sight.h"

enum { BOLT_DRAWINGS = 2 };

/* What changes smoothly from tick to tick. */
typedef struct {
    float wind;   /* 1 is a normal wind to the right */
    float blown;  /* the wind, summed over the seconds so far */
    Vec2 pan;     /* how far the ground has scrolled, in screen units */
    float change; /* from the last kind of weather to this one, from 0 to 1 */
    Sight sight;
} Air;

typedef struct {
    Canvas *canvas;
    const World *world;
    const ThemeArt *art;
    SpriteId raindrop, splash, gleam, streak, curl, leaf, cloud, fog_bank, glow;
    SpriteId bolts[BOLT_DRAWINGS];
    int16_t *roofs; /* for each column, the first row that may stop rain */

    WeatherInfo info;
    Weather last_kind;
    Clock clock;
    Air air_before, air;
    Vec2 camera;
    Stamp gust, lightning;
    float gust_direction;
    float lightning_aside; /* from the middle of the view: it is far off, and does not scroll */
} Elements;

/* The weather at one moment between two ticks, as seen from one place. */
typedef struct {
    const Elements *elements;
    Viewpoint viewpoint;
    Air air;
    float ticks, seconds;
    float rain, fog; /* from 0 to 1: they come and go as the weather changes */
    Sky sky;         /* brightened by any lightning */
} Outlook;

/* False when out of memory. A missing sprite fails the canvas. Free it in either case. */
bool weather_load(Elements *elements, Canvas *canvas, const World *world, Viewpoint viewpoint);
void weather_free(Elements *elements);

/* Call once after each step of the clock, when the camera has moved. */
void weather_tick(Elements *elements, Clock clock, Viewpoint viewpoint);

Outlook weather_outlook(const Elements *elements, Viewpoint viewpoint, float blend);

/* The passes, in order. The first goes between the backdrop and the terrain, which so shelters its
 * own caves, and the second between the ground and the actors. Each picks the canvas's space. */
void weather_draw_behind(const Outlook *outlook, float eye_line);
void weather_draw_ground(const Outlook *outlook);
void weather_draw_rain(const Outlook *outlook);
void weather_draw_fog(const Outlook *outlook);

/* At night: the lamps of the firefly and the leaders, or of the players' hens, in world space. */
Lighting night_lighting(const Outlook *outlook);
/* Their glow in the air, which goes behind all that they light. */
void night_draw_glow(const Outlook *outlook);
