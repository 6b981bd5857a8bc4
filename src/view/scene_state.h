/* The inside of a scene, which scene.c keeps up with the world and scene_draw.c draws. */
#pragma once
#include "pecking/view/scene.h"
#include "view/camera.h"
#include "view/life.h"
#include "view/scenery/backdrop.h"
#include "view/scenery/devices/devices.h"
#include "view/scenery/rewind_look.h"
#include "view/scenery/terrain.h"
#include "view/scenery/things.h"
#include "view/scenery/weather/weather.h"

struct Scene {
    Canvas *canvas;
    const World *world;
    Camera camera;
    Backdrop backdrop;
    Terrain terrain;
    Things things;
    Devices devices;
    Elements elements;
    RewindLook rewind_look;
    Life life;
    Clock clock;
    int32_t world_tick; /* when it last looked */
};
