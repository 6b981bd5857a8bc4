/* What one world looks like, as data. A new world is a table in themes/ and a folder of sprites. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/canvas.h"

enum { PIECE_MAX_PARTS = 7, SET_MAX_PIECES = 16, THEME_MAX_LAYERS = 12, THEME_LEAF_COLOURS = 4 };

/* How a part moves, and what its `amount` then is. */
typedef enum {
    PART_STILL,
    PART_SWAYING,  /* radians to either side */
    PART_TURNING,  /* radians a second */
    PART_BOBBING,  /* units up and down */
    PART_SMOKING,  /* puffs of it rise so many units, and fade */
    PART_SPARKING, /* glowing specks of it fly so many units, and fall */
    PART_GLOWING,  /* no darkness dims it, but it pulses by this share */
} PartMotion;

typedef struct {
    const char *sprite; /* within the theme's folder */
    Vec2 at;
    float scale; /* negative to mirror it */
    PartMotion motion;
    float amount;
} Part;

/* Sprites that are placed together, back to front: a hill with its windmill, a tree. */
typedef struct {
    Part parts[PIECE_MAX_PARTS];
} Piece;

/* The list ends at the first piece with no parts. List a piece twice to see it twice as often. */
typedef struct {
    Piece pieces[SET_MAX_PIECES];
} PieceSet;

/* One endless row of the backdrop. Lengths are screen units. */
typedef struct {
    const PieceSet *set;
    float parallax; /* 0 is fixed to the sky, 1 to the ground */
    float foot;     /* below the line on which the camera frames the ground */
    float stride;   /* between pieces */
    float gaps;     /* the share of places left empty */
    float rise;     /* a piece floats up to this far above the foot */
    float shrink;   /* and is smaller by up to this share */
    float drift;    /* units a second */
    float sail;     /* and with a normal wind */
    SDL_Color tint;
    SDL_Color haze; /* the colour at its sprites' foot, which fills on down; clear in the sky */
} Layer;

/* The look of one kind of weather. */
typedef struct {
    SDL_Color zenith, top, middle, horizon;
    SDL_Color sunlight;              /* clear when the sun is hidden */
    SDL_Color far_light, near_light; /* on the sky and the backdrop, and on the level */
    SDL_Color cloud;                 /* of rain clouds, or of fog */
    float hidden_parallax;           /* layers with less than this are lost in cloud */
    /* Only while the weather changes: layers with less than the first are so far faded. */
    float fading_parallax, faded;
} Sky;

/* What floats before the level in fair weather: pollen, leaves, glow-worms or sparks. */
typedef struct {
    const char *sprite; /* within assets/sprites */
    float spacing;
    Vec2 velocity; /* units a second */
    float wander;  /* units to either side */
    bool tumbles;  /* or else it fades in and out */
    SDL_Color colours[THEME_LEAF_COLOURS];
} Motes;

typedef struct {
    const char *folder; /* within assets/sprites */

    Sky skies[WEATHER_COUNT];
    SDL_Color night; /* the light beyond the limit of sight; clear in a world of daylight */
    Motes motes;
    SDL_Color leaves[THEME_LEAF_COLOURS]; /* that blow in the wind */
    SDL_Color glint; /* on rain and streaks of wind, which would glare against a dark sky */
    Layer layers[THEME_MAX_LAYERS]; /* far to near; the list ends at the first with no set */

    SDL_Color soil; /* must equal the fill of ground/soil.svg */
    SDL_Color deep_soil, cave_wall, cave_shadow, pit;
    SDL_Color deep_tint, cave_tint; /* on what lies in deep soil, and on what stands in a cave */
    SDL_Color water, deep_water;

    /* Sheets that repeat over the soil and over cave walls, or NULL. */
    const char *soil_facing, *cave_facing;
    float clutter; /* the share of plots of soil or cave wall with a find */

    const PieceSet *props, *cave_props;
    const PieceSet *plants, *cave_plants, *shore_plants, *water_plants;
    const PieceSet *hanging, *cave_hanging;
    const PieceSet *buried, *treasures, *cave_marks;
} ThemeArt;

extern const ThemeArt farm_art, orchard_art, forest_art, factory_art;

const ThemeArt *theme_art(Theme theme);
/* A sprite of the theme's folder, as canvas_sprite. */
SpriteId theme_sprite(const ThemeArt *art, Canvas *canvas, const char *name);
