/* Corn in a brawl. The level's corn cells are where it grows: all at first, and then in waves. */
#pragma once
#include "sim/terrain.h"

/* At load: notes what grows over each ledge. An arena with no corn has some sown along its floors.
 */
void corn_survey(Chart *chart, World *world);

/* These two know only the cobs that a hen can jump to. The nearest may be on the next ledge along.
 */
int32_t corn_count(const World *world, LedgeId ledge);
bool corn_nearest(const World *world, LedgeId ledge, Point feet, Point *cob);

void corn_take(World *world, MemberId hen, Hull hull);
/* Regrows the corn over some ledges, most of them near the smaller team. */
void corn_wave(World *world);
