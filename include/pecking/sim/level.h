/* A level as designed. A world only reads it, so any number of worlds may share one. */
#pragma once
#include "pecking/sim/units.h"
#include <stdbool.h>

enum {
    LEVEL_MAX_WIDTH = 8192,
    LEVEL_MAX_HEIGHT = 1024,
    LEVEL_MAX_ENTITIES = 65536,
    LEVEL_MAX_HENS = 1000000,
    LEVEL_MIN_BOOST = FACTOR_ONE / 8,
    LEVEL_MAX_BOOST = 8 * FACTOR_ONE,
    LEVEL_MAX_LEASH = 1000 * FACTOR_ONE,
};

typedef enum { TILE_AIR, TILE_SOLID, TILE_ONE_WAY, TILE_SPIKES, TILE_WATER, TILE_CORN } Tile;

typedef enum {
    ENTITY_LEADER,
    ENTITY_HEN,
    ENTITY_OWLET,
    ENTITY_COOP,
    ENTITY_CHECKPOINT,
    ENTITY_SIGN,
    ENTITY_GRAIN,
} EntityType;
enum { ENTITY_TYPE_COUNT = ENTITY_GRAIN + 1 };

typedef enum { FORM_LINE, FORM_TOWER } Form;
enum { ALL_FORMS = 1 << FORM_LINE | 1 << FORM_TOWER };

typedef enum { THEME_FARM } Theme;

typedef struct {
    EntityType type;
    int32_t x, y;  /* its cell: inside the map and not solid */
    int32_t count; /* a leader's followers, or the hens in a heap */
    int32_t boost; /* a leader's; FACTOR_ONE is normal */
    char *text;    /* a sign's, in UTF-8; NULL on anything else */
} Entity;

/* The level owns name, tiles, entities and each text; level_destroy passes them to free. */
typedef struct {
    char *name; /* UTF-8, or NULL */
    Theme theme;
    int32_t width, height;
    uint8_t *tiles; /* a Tile for each cell, row by row */
    Entity *entities;
    int32_t entity_count;
    int32_t goal_hens;
    uint32_t forms;    /* bit 1 << Form is set for each form allowed */
    int32_t par_ticks; /* 0 for none */
    int32_t leash;     /* FACTOR_ONE is normal; 0 never loses a leader */
} Level;

/* All air, with default settings and zeroed entities. NULL when out of memory. */
Level *level_create(int32_t width, int32_t height, int32_t entity_count);
void level_destroy(Level *level);

int32_t entity_hen_count(const Entity *entity);
int32_t level_hen_count(const Level *level);
int32_t level_count_entities(const Level *level, EntityType type);
int32_t level_count_tiles(const Level *level, Tile tile);

/* Whether a leader here stays awake while the firefly is there. */
bool level_leash_reaches(const Level *level, Point firefly, Point feet);

/* Any cell may be asked for: the sides are walls, and above and below is air. */
static inline Tile level_tile(const Level *level, int32_t column, int32_t row) {
    if (column < 0 || column >= level->width) {
        return TILE_SOLID;
    }
    if (row < 0 || row >= level->height) {
        return TILE_AIR;
    }
    return (Tile)level->tiles[row * level->width + column];
}
