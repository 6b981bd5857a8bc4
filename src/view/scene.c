#include "pecking/view/scene.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/actors.h"
#include "view/camera.h"
#include <math.h>

struct Scene {
    Canvas *canvas;
    const World *world;
    Camera camera;
    Actors *actors;
};

Scene *scene_create(Canvas *canvas, Font *font, const World *world) {
    Scene *scene = SDL_calloc(1, sizeof *scene);
    if (!scene) {
        SDL_OutOfMemory();
        return NULL;
    }
    scene->canvas = canvas;
    scene->world = world;
    camera_reset(&scene->camera, world, canvas_size(canvas));
    scene->actors = actors_create(canvas, font, world);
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
    SDL_free(scene);
}

void scene_tick(Scene *scene, Input input) {
    camera_tick(&scene->camera, scene->world, input, canvas_size(scene->canvas));
    actors_tick(scene->actors);
}

static void draw_from(Scene *scene, Viewpoint viewpoint, float blend) {
    static const SDL_Color colours[] = {{0},
                                        RGB_INIT(0xA9683F),
                                        RGB_INIT(0xE9C891),
                                        RGB_INIT(0xEE4444),
                                        RGB_INIT(0x4F9BD2),
                                        RGB_INIT(0xFFC83D)};
    Canvas *canvas = scene->canvas;
    canvas_use_world(canvas, viewpoint);
    Box seen = canvas_visible(canvas);
    canvas_fill(canvas, seen, RGB_COLOUR(0x6C9BD2), RGB_COLOUR(0xFFE6B0));
    for (int32_t row = (int32_t)(seen.y / TILE_UNITS); (float)row * TILE_UNITS < seen.y + seen.h;
         row++) {
        for (int32_t column = (int32_t)(seen.x / TILE_UNITS);
             (float)column * TILE_UNITS < seen.x + seen.w; column++) {
            Tile tile = world_tile(scene->world, column, row);
            Box box = {(float)column * TILE_UNITS, (float)row * TILE_UNITS, TILE_UNITS, TILE_UNITS};
            if (tile != TILE_AIR) {
                canvas_fill(canvas, box, colours[tile], colours[tile]);
            }
        }
    }
    actors_draw(scene->actors, blend);
    canvas_use_screen(canvas);
}

void scene_draw(Scene *scene, float blend) {
    draw_from(scene, scene_viewpoint(scene, blend), blend);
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
    draw_from(scene, (Viewpoint){centre, zoom}, 1);
}

Viewpoint scene_viewpoint(const Scene *scene, float blend) {
    return camera_viewpoint(&scene->camera, blend);
}
