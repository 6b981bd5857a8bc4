/* What the camera has to show of a boss. */
#pragma once
#include "view/camera/shake.h"
#include "view/camera/subject.h"

/* The edges, widened to hold the boss who is roused, if there is one. */
Edges edges_with_boss(Edges edges, const World *world);
/* The crash of a beaten boss is no event, since the rules are done with him. */
void shake_for_crash(Shake *shake, const World *world);
