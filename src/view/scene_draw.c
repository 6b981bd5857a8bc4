/* The order in which a scene's parts are drawn, and the light that falls on each. */
#include "pecking/sim/observe.h"
#include "view/scene_state.h"
#include <math.h>

static float height_on_screen(const Scene *scene, Viewpoint viewpoint, float y) {
    return on_screen_from(viewpoint, canvas_size(scene->canvas), (Vec2){0, y}).y;
}

static float soil_depth(const Land *land) {
    return (float)land->level->height * TILE_UNITS - land->usual_ground;
}

/* One picture's moment, and its place as the weather and the backdrop see it. */
typedef struct {
    Viewpoint viewpoint;
    float blend;
    Outlook outlook;
    Vantage vantage;
    bool dark;  /* it is night, and the picture keeps to the limit of sight */
    bool stark; /* in high contrast */
} Frame;

static Frame frame_from(Scene *scene, Viewpoint viewpoint, float eye_line, float blend) {
    canvas_use_world(scene->canvas, viewpoint);
    float hidden = height_on_screen(scene, viewpoint, terrain_covers_from(&scene->terrain));
    float ground = height_on_screen(scene, viewpoint, scene->terrain.land.usual_ground);
    Outlook outlook = weather_outlook(&scene->elements, viewpoint, blend);
    Vantage vantage = {.travel = viewpoint.centre.x,
                       .eye_line = eye_line,
                       .climb = ground - eye_line,
                       .hidden = fminf(hidden, canvas_size(scene->canvas).y + 1),
                       .soil = soil_depth(&scene->terrain.land),
                       .seconds = outlook.seconds,
                       .wind = outlook.air.wind,
                       .blown = outlook.air.blown,
                       .sky = outlook.sky};
    bool stark = canvas_comforts(scene->canvas).high_contrast;
    outlook.sky.near_light = stark ? COLOUR_WHITE : outlook.sky.near_light;
    return (Frame){viewpoint, blend, outlook, vantage, false, stark};
}

static void use_light(Scene *scene, const Frame *frame, SDL_Color light) {
    canvas_use_light(scene->canvas, rewind_look_light(&scene->rewind_look, light, frame->blend));
}

/* The canvas must be in world space. */
static void use_lamps(Scene *scene, const Frame *frame) {
    if (frame->dark) {
        Lighting lighting = night_lighting(&frame->outlook);
        lighting.dark = colour_mix(lighting.dark, COLOUR_WHITE, frame->stark ? 0.8F : 0);
        things_light(&scene->things, &lighting);
        canvas_use_lamps(scene->canvas, &lighting);
    }
}

/* For high contrast: all that has been drawn so far sinks back, and the land keeps its daylight. */
static void veil_backdrop(Scene *scene, const Frame *frame) {
    const SDL_Color veil = {10, 6, 20, 200};
    if (frame->stark) {
        Vec2 size = canvas_size(scene->canvas);
        canvas_use_screen(scene->canvas);
        canvas_fill(scene->canvas, (Box){0, 0, size.x, size.y}, veil, veil);
        canvas_use_world(scene->canvas, frame->viewpoint);
    }
}

/* Only land and sky are dimmed by the weather, so all that can be used stands out from them. */
static void draw_setting(Scene *scene, const Frame *frame) {
    const Sky *sky = &frame->outlook.sky;
    float seconds = frame->outlook.seconds;
    canvas_use_screen(scene->canvas);
    use_light(scene, frame, sky->far_light);
    backdrop_draw(&scene->backdrop, frame->vantage);
    use_light(scene, frame, COLOUR_WHITE);
    weather_draw_behind(&frame->outlook, frame->vantage.eye_line);

    canvas_use_world(scene->canvas, frame->viewpoint);
    use_light(scene, frame, sky->near_light);
    use_lamps(scene, frame);
    terrain_draw_behind(&scene->terrain, seconds);
    veil_backdrop(scene, frame);
    if (frame->dark) {
        night_draw_glow(&frame->outlook);
    }
    use_light(scene, frame, COLOUR_WHITE);
    devices_draw(&scene->devices, DEVICE_WAYS, frame->blend);
    life_draw_homes(&scene->life, frame->blend);
    things_draw(&scene->things, seconds, frame->blend);
    devices_draw(&scene->devices, DEVICE_BODIES, frame->blend);
    use_light(scene, frame, sky->near_light);
    terrain_draw_ground(&scene->terrain, seconds);
    use_light(scene, frame, COLOUR_WHITE);
    weather_draw_ground(&frame->outlook);
    terrain_draw_corn_and_spikes(&scene->terrain, seconds);
    devices_draw(&scene->devices, DEVICE_FRONTS, frame->blend);
    canvas_use_lamps(scene->canvas, NULL);
}

static void draw_life(Scene *scene, const Frame *frame) {
    canvas_use_world(scene->canvas, frame->viewpoint);
    life_draw_bosses(&scene->life, frame->blend);
    use_lamps(scene, frame);
    life_draw_crowd(&scene->life, frame->blend);
    canvas_use_lamps(scene->canvas, NULL);
    life_draw_leaders(&scene->life, frame->blend);
    use_lamps(scene, frame);
    use_light(scene, frame, frame->outlook.sky.near_light);
    terrain_draw_water(&scene->terrain, frame->outlook.seconds);
    canvas_use_light(scene->canvas, COLOUR_WHITE);
    canvas_use_lamps(scene->canvas, NULL);
    weather_draw_rain(&frame->outlook);
    canvas_use_screen(scene->canvas);
}

/* The backdrop keeps its size, so it is dimmed as the level shrinks against it. */
static void dim_backdrop(Frame *frame) {
    frame->outlook.sky.far_light = colour_mix(frame->outlook.sky.far_light, RGB_COLOUR(0x6A6088),
                                              1 - 2 * frame->viewpoint.zoom);
}

static void draw_players(Scene *scene, const Frame *frame, bool marked) {
    canvas_use_world(scene->canvas, frame->viewpoint);
    life_draw_players(&scene->life, frame->blend);
    if (marked) {
        life_draw_markers(&scene->life, frame->viewpoint, frame->blend);
    }
    canvas_use_screen(scene->canvas);
}

void scene_draw(Scene *scene, float blend) {
    /* The camera frames the ground two thirds of the way down, unless the level ends too soon. */
    float screen_height = canvas_size(scene->canvas).y;
    float soil = fmaxf(soil_depth(&scene->terrain.land), 3 * TILE_UNITS);
    float eye_line = fmaxf(screen_height * 2 / 3, screen_height - soil);
    Frame frame = frame_from(scene, scene_viewpoint(scene, blend), eye_line, blend);
    bool foggy = frame.outlook.fog > 0;
    frame.dark = scene->elements.art->night.a > 0;

    if (world_level(scene->world)->mode == MODE_BRAWL) {
        dim_backdrop(&frame);
    }
    draw_setting(scene, &frame);
    /* A bubble never hides a hen, unless it would otherwise be lost in fog. */
    if (!foggy) {
        canvas_use_screen(scene->canvas);
        things_draw_bubble(&scene->things, frame.viewpoint, blend);
    }
    draw_life(scene, &frame);
    canvas_use_world(scene->canvas, frame.viewpoint);
    life_draw_flocks_aim(&scene->life, blend);
    canvas_use_screen(scene->canvas);
    if (!frame.stark) {
        backdrop_draw_foreground(&scene->backdrop, frame.vantage);
    }
    if (foggy) {
        weather_draw_fog(&frame.outlook);
        things_draw_bubble(&scene->things, frame.viewpoint, blend);
    }
    draw_players(scene, &frame, true);
    rewind_look_draw(&scene->rewind_look, blend);
}

Box scene_whole_box(const Level *level) {
    const float sky = 6 * TILE_UNITS; /* enough for a coop in the top row */
    return (Box){0, -sky, (float)level->width * TILE_UNITS,
                 (float)level->height * TILE_UNITS + sky};
}

Viewpoint scene_whole_viewpoint(const Scene *scene) {
    Box whole = scene_whole_box(world_level(scene->world));
    Vec2 screen = canvas_size(scene->canvas);
    float zoom = fminf(screen.x / whole.w, screen.y / whole.h);
    Vec2 centre = {whole.x + whole.w / 2, whole.y + whole.h - screen.y / zoom / 2};
    return (Viewpoint){centre, zoom};
}

void scene_draw_from(Scene *scene, Viewpoint viewpoint) {
    float ground = height_on_screen(scene, viewpoint, scene->terrain.land.usual_ground);
    float screen_height = canvas_size(scene->canvas).y;
    Frame frame =
        frame_from(scene, viewpoint, SDL_clamp(ground, screen_height / 2, screen_height), 1);
    dim_backdrop(&frame);
    draw_setting(scene, &frame);
    draw_life(scene, &frame);
    draw_players(scene, &frame, false);
}

void scene_draw_whole(Scene *scene) {
    Viewpoint viewpoint = scene_whole_viewpoint(scene);
    float ground = height_on_screen(scene, viewpoint, scene->terrain.land.usual_ground);
    Frame frame = frame_from(scene, viewpoint, ground, 1);
    draw_setting(scene, &frame);
    draw_life(scene, &frame);
    draw_players(scene, &frame, true);
}
