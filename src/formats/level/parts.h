/* The larger parts of a level file. Each takes the Level that is being filled. */
#pragma once
#include "formats/json/field.h"
#include "pecking/formats/level_file.h"

#define TOO_MANY_ROWS "more rows than the limit of 1,024"
#define TOO_MANY_ENTITIES "more entities than the limit of 65,536"
_Static_assert(LEVEL_MAX_HEIGHT == 1024 && LEVEL_MAX_ENTITIES == 65536, "as the messages say");

static inline bool weather_blows(Weather weather) {
    return weather == WEATHER_WIND || weather == WEATHER_STORM;
}

/* The level's size stays 0 by 0 when the map cannot be measured. */
void read_tiles(const Field *rows, void *target);
/* After the tiles, to see that each entity has a place among them. */
void read_entities(const Field *list, void *target);

/* The entity's type and its own keys. False when it is not even known what it is. */
bool read_kind(const Field *item, Entity *entity);
/* The item's value for a key, or an absent one where its type has no such key. */
Field entity_member(const Field *item, EntityType type, const char *key);
/* After its kind: its cell and its `to`. Its size is cut to fit the map. */
void read_place(const Field *item, const Level *level, Entity *entity);
/* After every place. */
void keep_doors_apart(const Field *list, Level *level);

/* Warns of mistakes of design in a level that has loaded. */
void review_design(const Field *file, void *target);
