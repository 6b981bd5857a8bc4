/* For writing a theme's table. */
#pragma once
#include "pecking/view/palette.h"
#include "view/scenery/theme.h"

/* clang-format off */
/* Parts. */
#define STILL(name, x, y, size)           {name, {x, y}, size, PART_STILL, 0}
#define SWAYING(name, x, y, size, sway)   {name, {x, y}, size, PART_SWAYING, sway}
#define TURNING(name, x, y, size, spin)   {name, {x, y}, size, PART_TURNING, spin}
#define BOBBING(name, x, y, size, bob)    {name, {x, y}, size, PART_BOBBING, bob}
#define SMOKING(name, x, y, size, height) {name, {x, y}, size, PART_SMOKING, height}
#define SPARKING(name, x, y, size, reach) {name, {x, y}, size, PART_SPARKING, reach}
#define GLOWING(name, x, y, size, pulse)  {name, {x, y}, size, PART_GLOWING, pulse}

/* Pieces of one part. */
#define ALONE(name)       {{STILL(name, 0, 0, 1)}}
#define SIZED(name, size) {{STILL(name, 0, 0, size)}}
#define PLANT(name)       {{SWAYING(name, 0, 0, 1, 0.12F)}}
#define LIGHT(name)       {{GLOWING(name, 0, 0, 1, 0.3F)}}
/* clang-format on */
