/* A camera on a world, for tests of what it shows. */
#pragma once
#include "view/camera.h"

#define FILM_SCREEN ((Vec2){VIEW_WIDTH, VIEW_HEIGHT})

Camera camera_on(const World *world);
/* Holds these buttons, and ticks the camera after each step. */
void film(Camera *camera, World *world, unsigned buttons, int32_t ticks);
Box view_of(const Camera *camera);
Point focus_feet(const World *world);

void assert_between(float value, float least, float most);
void assert_hen_seen(const Camera *camera, Point feet);
