/* Night lies on the level and not on the sky, so what is out of sight stands black against it. */
#include "pecking/sim/observe.h"
#include "view/scenery/weather/parts.h"

static const SDL_Color moonlight = RGB_INIT(0xC0C8FF), warm_light = RGB_INIT(0xFFF6E0);
static const SDL_Color warm_air = RGB_INIT(0xFFB058);
static const float leader_core = 20, leader_reach = 84;
/* Lamps kept free for the coop and the checkpoints. */
enum { LAMPS_FOR_THINGS = 6 };

static void add_lamp(Lighting *lighting, Lamp lamp, SDL_Color colour) {
    lamp.colour = colour;
    if (lamp.reach > 0) {
        lighting->lamps[lighting->count++] = lamp;
    }
}

static void light_other_leaders(const Outlook *outlook, Lighting *lighting) {
    const World *world = outlook->elements->world;
    Box near = box_grown(canvas_visible(outlook->elements->canvas), leader_reach);
    int32_t leaders = world_info(world).leaders;
    int room = MOST_LAMPS - LAMPS_FOR_THINGS - 2 * MAX_PLAYERS;
    for (int32_t nth = 0; nth < leaders && lighting->count < room; nth++) {
        FlockInfo flock = flock_info(world, nth);
        Vec2 feet = vec2_from_point(flock.feet);
        if (!flock.focus && boxes_overlap(near, (Box){feet.x, feet.y, 1, 1})) {
            add_lamp(lighting, (Lamp){.at = feet, leader_core, leader_reach}, moonlight);
        }
    }
}

Lighting night_lighting(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    const Sight *sight = &outlook->air.sight;
    float flash = flash_of(elements, outlook->ticks);
    SDL_Color dark = colour_mix(COLOUR_WHITE, elements->art->night, sight_strictness(sight));
    Lighting lighting = {.dark = colour_mix(dark, moonlight, flash)};
    if (world_level(elements->world)->mode != MODE_BRAWL) {
        light_other_leaders(outlook, &lighting);
    }
    /* The light cools before it fails. */
    for (int eye = 0; eye < MAX_PLAYERS; eye++) {
        add_lamp(&lighting, sight_lamp(sight, eye, 0.6F, 1.2F), moonlight);
    }
    for (int eye = 0; eye < MAX_PLAYERS; eye++) {
        add_lamp(&lighting, sight_lamp(sight, eye, 0.3F, 0.85F), warm_light);
    }
    return lighting;
}

void night_draw_glow(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    float size =
        3.6F + (canvas_low_detail(elements->canvas) ? 0 : 0.1F * sinf(outlook->seconds * 2));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Eye *eye = &outlook->air.sight.eyes[i];
        canvas_draw_glowing(
            elements->canvas, elements->glow,
            (Placement){eye->at, {size, size}, 0, colour_faded(warm_air, 0.4F * eye->open)});
    }
}
