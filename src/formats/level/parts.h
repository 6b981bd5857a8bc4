/* The larger parts of a level file. Each takes the Level that is being filled. */
#pragma once
#include "formats/json/field.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/vocabulary.h"
#include <limits.h>
#include <string.h>

#define TOO_WIDE "%s cells is wider than the limit of 8,192"
#define TOO_MANY_ROWS "more rows than the limit of 1,024"
#define TOO_MANY_ENTITIES "more entities than the limit of 65,536"
_Static_assert(LEVEL_MAX_WIDTH == 8192 && LEVEL_MAX_HEIGHT == 1024 && LEVEL_MAX_ENTITIES == 65536,
               "as the messages say");

extern const ListLimit level_limits[];

enum { MAX_SETTINGS = 16 };
/* The one setting that is not a key of the outermost object. */
#define GOAL_SETTING "goal.hens"

static inline bool setting_is_in_goal(const char *name) {
    return word_is(name, strlen(name), GOAL_SETTING);
}

/* A whole number, a number times its scale, a truth, a choice's row or a set's bits. False after
 * an error, and for any other kind. */
bool property_read_number(const Field *field, const Property *property, int32_t *number);
/* One of those, or a text, into its Entity or Level. Names and cells are read apart. */
void property_read(const Field *field, const Property *property, void *owner);
/* The owner starts zeroed. */
void property_keep_usual(const Property *property, void *owner);

/* The Tile for each byte of a row. */
enum { NOT_A_TILE = UINT8_MAX };
typedef struct {
    uint8_t tiles[UCHAR_MAX + 1];
} Alphabet;
Alphabet tile_alphabet(void);
int32_t count_characters(const char *text);

static inline bool weather_blows(Weather weather) {
    return weather == WEATHER_WIND || weather == WEATHER_STORM;
}

static inline bool level_can_blow(const Level *level) {
    return weather_blows(level->weather) || (level->mode == MODE_BRAWL && level->weather_changes);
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

/* After every entity: that the hens suit the mode and keep to its limits. An entity of unknown
 * type is a stand-in, such as an owlet, and may be a leader or a team that was misspelt. */
void check_cast(const Field *list, const Level *level, bool all_known);

/* Warns of mistakes of design in a level that has loaded. */
void review_design(const Field *file, void *target);
