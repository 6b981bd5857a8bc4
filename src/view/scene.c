#include "pecking/view/scene.h"
#include "pecking/sim/observe.h"
#include "view/actors/actors.h"
#include "view/camera.h"
#include "view/scenery/backdrop.h"
#include "view/scenery/terrain.h"
#include "view/scenery/things.h"
#include <math.h>

struct Scene {
    Canvas *canvas;
    const World *world;
    Camera camera;
    Backdrop backdrop;
    Terrain terrain;
    Things things;
    Actors *actors;
    int32_t ticks; /* its own clock, which runs on after a win */
};

/* Each level gets its own landscape, and keeps it while its tiles are edited. */
static uint32_t scenery_salt(const Level *level) {
    return level->name ? SDL_crc32(0, level->name, SDL_strlen(level->name)) : 0;
}

Scene *scene_create(Canvas *canvas, Font *font, const World *world) {
    Scene *scene = SDL_calloc(1, sizeof *scene);
    if (!scene) {
        SDL_OutOfMemory();
        return NULL;
    }
    scene->canvas = canvas;
    scene->world = world;
    camera_reset(&scene->camera, world, canvas_size(canvas));
    const Level *level = world_level(world);
    backdrop_load(&scene->backdrop, canvas, theme_art(level->theme), scenery_salt(level));
    if (terrain_load(&scene->terrain, canvas, world, scenery_salt(level)) &&
        things_load(&scene->things, canvas, font, world)) {
        scene->actors = actors_create(canvas, font, world);
    }
    if (!scene->actors || !canvas_ok(canvas)) {
        scene_destroy(scene);
        return NULL;
    }
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    if (scene->actors) {
        actors_destroy(scene->actors);
    }
    things_free(&scene->things);
    terrain_free(&scene->terrain);
    SDL_free(scene);
}

void scene_tick(Scene *scene, Input input) {
    camera_tick(&scene->camera, scene->world, input, canvas_size(scene->canvas));
    things_tick(&scene->things);
    actors_tick(scene->actors);
    scene->ticks++;
}

void scene_rewound(Scene *scene) {
    camera_tick(&scene->camera, scene->world, (Input){0}, canvas_size(scene->canvas));
    things_tick(&scene->things);
    actors_tick(scene->actors);
    scene->ticks++;
}

static float height_on_screen(const Scene *scene, Viewpoint viewpoint, float y) {
    return on_screen_from(viewpoint, canvas_size(scene->canvas), (Vec2){0, y}).y;
}

static float soil_depth(const Land *land) {
    return (float)land->level->height * TILE_UNITS - land->usual_ground;
}

static Vantage vantage_from(Scene *scene, Viewpoint viewpoint, float eye_line, float blend) {
    canvas_use_world(scene->canvas, viewpoint);
    float hidden = height_on_screen(scene, viewpoint, terrain_covers_from(&scene->terrain));
    float ground = height_on_screen(scene, viewpoint, scene->terrain.land.usual_ground);
    return (Vantage){.travel = viewpoint.centre.x,
                     .eye_line = eye_line,
                     .climb = ground - eye_line,
                     .hidden = fminf(hidden, canvas_size(scene->canvas).y + 1),
                     .soil = soil_depth(&scene->terrain.land),
                     .seconds = ((float)scene->ticks + blend) / TICKS_PER_SECOND};
}

static void draw_setting(Scene *scene, Viewpoint viewpoint, Vantage vantage, float blend) {
    canvas_use_screen(scene->canvas);
    backdrop_draw(&scene->backdrop, vantage);
    canvas_use_world(scene->canvas, viewpoint);
    terrain_draw_behind(&scene->terrain, vantage.seconds);
    things_draw(&scene->things, vantage.seconds, blend);
    terrain_draw_ground(&scene->terrain, vantage.seconds);
}

static void draw_life(Scene *scene, Viewpoint viewpoint, Vantage vantage, float blend) {
    canvas_use_world(scene->canvas, viewpoint);
    actors_draw(scene->actors, blend);
    terrain_draw_water(&scene->terrain, vantage.seconds);
    canvas_use_screen(scene->canvas);
}

void scene_draw(Scene *scene, float blend) {
    Viewpoint viewpoint = scene_viewpoint(scene, blend);
    /* The camera frames the ground two thirds of the way down, unless the level ends too soon. */
    float screen_height = canvas_size(scene->canvas).y;
    float soil = fmaxf(soil_depth(&scene->terrain.land), 3 * TILE_UNITS);
    float eye_line = fmaxf(screen_height * 2 / 3, screen_height - soil);
    Vantage vantage = vantage_from(scene, viewpoint, eye_line, blend);

    draw_setting(scene, viewpoint, vantage, blend);
    /* A bubble never hides a hen. */
    canvas_use_screen(scene->canvas);
    things_draw_bubble(&scene->things, viewpoint, blend);
    draw_life(scene, viewpoint, vantage, blend);
    backdrop_draw_foreground(&scene->backdrop, vantage);
}

Box scene_whole_box(const Level *level) {
    const float sky = 6 * TILE_UNITS; /* enough for a coop in the top row */
    return (Box){0, -sky, (float)level->width * TILE_UNITS,
                 (float)level->height * TILE_UNITS + sky};
}

void scene_draw_whole(Scene *scene) {
    Box whole = scene_whole_box(world_level(scene->world));
    Vec2 screen = canvas_size(scene->canvas);
    float zoom = fminf(screen.x / whole.w, screen.y / whole.h);
    Vec2 centre = {whole.x + whole.w / 2, whole.y + whole.h - screen.y / zoom / 2};
    Viewpoint viewpoint = {centre, zoom};
    float ground = height_on_screen(scene, viewpoint, scene->terrain.land.usual_ground);
    Vantage vantage = vantage_from(scene, viewpoint, ground, 1);
    draw_setting(scene, viewpoint, vantage, 1);
    draw_life(scene, viewpoint, vantage, 1);
}

Viewpoint scene_viewpoint(const Scene *scene, float blend) {
    return camera_viewpoint(&scene->camera, blend);
}
