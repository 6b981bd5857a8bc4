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
    LEVEL_MAX_WIND = 2 * FACTOR_ONE,
    LEVEL_MAX_PLATFORM_WIDTH = 64,
    LEVEL_MIN_PLATFORM_SPEED = FACTOR_ONE / 4,
    LEVEL_MAX_PLATFORM_SPEED = 16 * FACTOR_ONE,
    LEVEL_MAX_LIVES = 12,
    TEAM_COUNT = 2,
    BRAWL_MAX_HENS = 20000,
    BRAWL_USUAL_TICKS = 120 * TICKS_PER_SECOND,
    BRAWL_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND,
};

typedef enum {
    TILE_AIR,
    TILE_SOLID,
    TILE_ONE_WAY,
    TILE_SPIKES,
    TILE_WATER,
    /* From here on, a tile can go during play. */
    TILE_CORN,
    TILE_CRACKED,
    TILE_STONE,
    TILE_CRUMBLING,
    TILE_DOOR, /* never in a level: a world has it where a door is shut */
} Tile;

/* Whether it stops a hen from every side. */
static inline bool tile_is_wall(Tile tile) {
    return tile == TILE_SOLID || tile >= TILE_CRACKED;
}

/* A new type goes last: recordings hold a hash of their level, which counts these numbers. */
typedef enum {
    ENTITY_LEADER,
    ENTITY_HEN,
    ENTITY_OWLET,
    ENTITY_COOP,
    ENTITY_CHECKPOINT,
    ENTITY_SIGN,
    ENTITY_GRAIN,
    ENTITY_PLATE,
    ENTITY_DOOR,
    ENTITY_PLATFORM,
    ENTITY_PERCH,
    ENTITY_BELL,
    ENTITY_SPLITTER,
    ENTITY_SPRING,
    ENTITY_FAN,
    ENTITY_FOX,
    ENTITY_HAWK,
    ENTITY_AIRSHIP,
    ENTITY_GREAT_HAWK,
    ENTITY_MACHINE,
    ENTITY_TEAM,
} EntityType;
enum { ENTITY_TYPE_COUNT = ENTITY_TEAM + 1 };

typedef enum { FORM_LINE, FORM_TOWER, FORM_BRIDGE, FORM_BALL, FORM_KITE, FORM_GIANT } Form;
enum { FORM_COUNT = FORM_GIANT + 1, ALL_FORMS = (1 << FORM_COUNT) - 1 };

typedef enum { WEATHER_CLEAR, WEATHER_WIND, WEATHER_RAIN, WEATHER_FOG, WEATHER_STORM } Weather;
enum { WEATHER_COUNT = WEATHER_STORM + 1 };

typedef enum { THEME_FARM, THEME_ORCHARD, THEME_FOREST, THEME_FACTORY } Theme;
enum { THEME_COUNT = THEME_FACTORY + 1 };

typedef enum { MODE_RESCUE, MODE_BRAWL } Mode;

/* How sharp the hens are who fight against a player. */
typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;
enum { DIFFICULTY_COUNT = DIFFICULTY_HARD + 1 };

/* Help that a player can ask for in a rescue. */
typedef enum {
    ASSIST_SAFE_FOLLOWERS = 1 << 0, /* no foe takes a hen */
    ASSIST_NO_HAZARDS = 1 << 1,     /* a leader who slips flutters back, and nobody is lost */
} Assist;

/* A level's names, such as "gate", are numbered from 1. Several entities may share one. */
enum { NO_ID = 0 };

typedef struct {
    EntityType type;
    int32_t x, y; /* its cell: inside the map and not a wall */
    /* A leader's followers, the hens in a heap or a team, those a plate needs, or a boss's lives.
     */
    int32_t count;
    int32_t boost;  /* a leader's; FACTOR_ONE is normal */
    char *text;     /* a sign's, in UTF-8; NULL on anything else */
    int32_t id;     /* a door's, a platform's or a heap's */
    int32_t target; /* the id that a plate, a perch, a bell or a beaten boss acts on */
    /* In cells, all inside the map: a door's or a fan's height, up from its own cell, or a
     * platform's width, to the right. No two doors share a cell. */
    int32_t size;
    /* The other end of a platform's, an airship's or a machine's way, or a splitter's other path.
     * With its own cell here a platform stands still, and a splitter takes the nearest floor above
     * or below. */
    int32_t to_x, to_y;
    int32_t speed; /* a platform's or an airship's; FACTOR_ONE is a tile a second */
    bool latch;    /* a plate that stays down */
    int32_t team;  /* a team's: 0 or 1. Its hens start around it, and return there after a fall */
    bool player;   /* the first of them is a player's. At most MAX_PLAYERS entities have one */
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
    Weather weather;
    int32_t wind;     /* of wind and storm: FACTOR_ONE is normal, and negative blows to the left */
    uint32_t assists; /* a bit for each Assist: the player's choice, and in no level's file */
    /* A brawl has hens of both teams and no others. The fields after this one are its alone. */
    Mode mode;
    int32_t round_ticks; /* at least 1 */
    Difficulty difficulty;
    bool weather_changes; /* `weather` is then only how the round starts */
} Level;

/* All air, with default settings and zeroed entities. NULL when out of memory. */
Level *level_create(int32_t width, int32_t height, int32_t entity_count);
void level_destroy(Level *level);

/* A bit 1 << EntityType for each. A device has a Device in the state, and a foe a Foe. */
enum {
    DEVICE_TYPES = 1 << ENTITY_PLATE | 1 << ENTITY_DOOR | 1 << ENTITY_PLATFORM | 1 << ENTITY_PERCH |
                   1 << ENTITY_BELL | 1 << ENTITY_SPLITTER | 1 << ENTITY_SPRING | 1 << ENTITY_FAN,
    BOSS_TYPES = 1 << ENTITY_AIRSHIP | 1 << ENTITY_GREAT_HAWK | 1 << ENTITY_MACHINE,
    FOE_TYPES = 1 << ENTITY_FOX | 1 << ENTITY_HAWK | BOSS_TYPES,
};
_Static_assert(ENTITY_TYPE_COUNT < 32, "a set of types is one int");

static inline bool entity_is_device(const Entity *entity) {
    return (DEVICE_TYPES >> entity->type & 1) != 0;
}

static inline bool entity_is_foe(const Entity *entity) {
    return (FOE_TYPES >> entity->type & 1) != 0;
}

static inline bool type_is_boss(EntityType type) {
    return (BOSS_TYPES >> type & 1) != 0;
}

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
