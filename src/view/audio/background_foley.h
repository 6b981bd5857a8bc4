/* The sounds that no event causes. */
#pragma once
#include "view/audio/tick.h"

/* Its feet and its voices. */
void hear_flock(Tick *tick);
/* The birds, beasts or machines of the level's world. */
void hear_neighbours(Tick *tick);
