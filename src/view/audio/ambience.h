/* Decides which loops a world sounds now. */
#pragma once
#include "view/audio/listener.h"
#include "view/audio/loops.h"

/* Its weather, its machines, and the watched flock's form and peck. */
Ambience ambience_of(const World *world, Point ear);
/* That, with the sound of the level's world and of the crowd. The listener must have a world. */
Ambience ambience_around(const Listener *listener);
