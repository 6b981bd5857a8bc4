/* The larger parts of a level file. Each takes the Level that is being filled. */
#pragma once
#include "formats/json/field.h"
#include "pecking/sim/level.h"

#define TOO_MANY_ROWS "more rows than the limit of 1,024"
#define TOO_MANY_ENTITIES "more entities than the limit of 65,536"
_Static_assert(LEVEL_MAX_HEIGHT == 1024 && LEVEL_MAX_ENTITIES == 65536, "as the messages say");

/* The level's size stays 0 by 0 when the map cannot be measured. */
void read_tiles(const Field *rows, void *target);
/* After the tiles, to see that each entity has a place among them. */
void read_entities(const Field *list, void *target);
/* Warns of mistakes of design in a level that has loaded. */
void review_design(const Field *file, void *target);
