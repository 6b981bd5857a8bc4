/* Each kind of device is drawn by pure functions of one moment's look. */
#pragma once
#include "pecking/sim/surroundings.h"
#include "view/scenery/clock.h"
#include "view/scenery/devices/art.h"
#include "view/scenery/land.h"

typedef struct {
    const Entity *entity;
    DeviceInfo info; /* as of the newer tick */
    Vec2 at;
    Badge badge;
    float on;     /* follows info.active, from 0 to 1 */
    Stamp struck; /* its last event, such as a bell's ring */
    float ticks, seconds;
    /* Of a platform, or of the one that a perch drives: its whole way, and how far along it is. */
    Vec2 way;
    float travelled;
    int32_t steering; /* -1, 0 or 1: whether it is heading home, still, or heading out */
} DeviceLook;

typedef void DevicePainter(const DeviceArt *art, const DeviceLook *look);

DevicePainter paint_plate;                             /* plate.c */
DevicePainter paint_door, paint_door_badge;            /* door.c */
DevicePainter paint_rope, paint_platform, paint_perch; /* platform.c */
DevicePainter paint_bell, paint_heap_tag;              /* bell.c */
DevicePainter paint_burrows, paint_trail;              /* splitter.c */
DevicePainter paint_spring, paint_air, paint_fan;      /* lifts.c */
