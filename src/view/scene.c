/* A scene's life, and its ticks. */
#include "pecking/sim/observe.h"
#include "view/scene_state.h"

/* Each level gets its own landscape, and keeps it while its tiles are edited. */
static uint32_t scenery_salt(const Level *level) {
    return level->name ? SDL_crc32(0, level->name, SDL_strlen(level->name)) : 0;
}

static bool load_scenery(Scene *scene, Font *font) {
    Canvas *canvas = scene->canvas;
    const World *world = scene->world;
    const Level *level = world_level(world);
    backdrop_load(&scene->backdrop, canvas, theme_art(level->theme), scenery_salt(level));
    scene->rewind_look = rewind_look_load(canvas);
    return terrain_load(&scene->terrain, canvas, world, scenery_salt(level)) &&
           things_load(&scene->things, canvas, font, world) &&
           devices_load(&scene->devices, canvas, font, world) &&
           weather_load(&scene->elements, canvas, world, scene_viewpoint(scene, 1));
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
    scene->world_tick = world_info(world).tick;
    if (!load_scenery(scene, font) ||
        !life_load(&scene->life, canvas, font, world, scene_viewpoint(scene, 1)) ||
        !canvas_ok(canvas)) {
        scene_destroy(scene);
        return NULL;
    }
    scene->terrain.wind = scene->elements.air.wind;
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    life_free(&scene->life);
    weather_free(&scene->elements);
    devices_free(&scene->devices);
    things_free(&scene->things);
    terrain_free(&scene->terrain);
    SDL_free(scene);
}

static void move_scenery(Scene *scene, int32_t ticks) {
    scene->clock = (Clock){scene->clock.now, scene->clock.now + ticks};
    scene->world_tick = world_info(scene->world).tick;
    weather_tick(&scene->elements, scene->clock, scene_viewpoint(scene, 1));
    terrain_tick(&scene->terrain, scene->clock, scene->elements.air.wind);
    things_tick(&scene->things);
    devices_tick(&scene->devices, scene->clock);
    rewind_look_tick(&scene->rewind_look, ticks <= 0);
}

void scene_tick(Scene *scene, Input input) {
    scene->camera.steady = canvas_comforts(scene->canvas).no_shake;
    scene->camera.looming = life_looming(&scene->life);
    camera_tick(&scene->camera, scene->world, input, canvas_size(scene->canvas));
    move_scenery(scene, 1);
    life_tick(&scene->life, scene_viewpoint(scene, 1));
}

void scene_rewound(Scene *scene) {
    camera_rewound(&scene->camera, scene->world, canvas_size(scene->canvas));
    move_scenery(scene, world_info(scene->world).tick - scene->world_tick);
    life_rewound(&scene->life, scene_viewpoint(scene, 1));
}

void scene_name_keys(Scene *scene, SignKeys keys) {
    scene->things.bubble.keys = keys;
}

Viewpoint scene_viewpoint(const Scene *scene, float blend) {
    return camera_viewpoint(&scene->camera, blend);
}
