/* The picture of one world, from the sky to the feathers. It never changes the world. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/sign_keys.h"

typedef struct Scene Scene;

/* Canvas, font and world must outlive it. NULL on failure, with the cause in SDL_GetError. */
Scene *scene_create(Canvas *canvas, Font *font, const World *world);
void scene_destroy(Scene *scene);

/* Call once after each world_step, with that step's input; in a brawl, the first player's. It may
 * also be called while a brawl stands still, before the start or after the bell. */
void scene_tick(Scene *scene, Input input);
/* Call in its place after each rewind_back. A brawl has none. */
void scene_rewound(Scene *scene);

/* Signs name these keys from now on, in place of the usual ones. */
void scene_name_keys(Scene *scene, SignKeys keys);

/* Draws the moment between the last two ticks: blend 0 is the older, 1 the newer. */
void scene_draw(Scene *scene, float blend);
/* Draws the last tick from any place, with no fog, bubble or leaves in the way. */
void scene_draw_from(Scene *scene, Viewpoint viewpoint);
/* Draws the entire level, fitted to the canvas. */
void scene_draw_whole(Scene *scene);
Viewpoint scene_whole_viewpoint(const Scene *scene);
/* What that shows at least: the level, and some sky over it. */
Box scene_whole_box(const Level *level);

/* Where the camera is, to pin a label to something in the world. */
Viewpoint scene_viewpoint(const Scene *scene, float blend);
