/* Read-only questions about what is around the flock: devices, foes, the aim and the weather. */
#pragma once
#include "pecking/sim/world.h"

/* What any entity from ENTITY_PLATE to ENTITY_FAN is doing. */
typedef struct {
    /* Its bottom centre; of a platform, the left end of its top, which is its cell's top. */
    Point at;
    Point moved; /* in the last tick: a platform, and a perch that stands on one */
    /* A plate is down, a door is open, a perch is sat on, a platform is under way. */
    bool active;
    /* The hens on a plate, up to those it needs; how high a fan's air gets, in subunits. */
    int32_t amount;
    Point exit; /* the feet of a splitter's other path */
} DeviceInfo;

DeviceInfo device_info(const World *world, int32_t entity);

/* How near a crumbling floor is to giving way: 0 while it is untouched or gone, up to FACTOR_ONE.
 */
int32_t world_tile_strain(const World *world, int32_t column, int32_t row);

/* The sleepers on pressed plates, who count as rescued, though not for the goal. */
int32_t world_hens_on_plates(const World *world);

typedef enum {
    FOE_PATROLLING, /* the fox trots or pauses; the hawk circles */
    FOE_STALKING,   /* the fox creeps up; the hawk flies over his prey */
    FOE_WARNING,    /* the fox crouches; the hawk hovers and screeches */
    FOE_ATTACKING,  /* the pounce, whose arc is only drawn, or the dive */
    FOE_CARRYING,   /* home, where the hen is lost */
    FOE_WATCHING,   /* a form that he cannot attack */
    FOE_FLEEING,
    FOE_STUNNED,
    FOE_GONE,
} FoeMood;

/* Foes are numbered from 0 in the order of the level's entities. */
enum { NO_FOE = -1 };

typedef struct {
    EntityType type;
    int32_t id; /* in reports: foes' ids go on from the last hen's */
    FoeMood mood;
    int32_t mood_ticks; /* since it began */
    Point feet, velocity;
    Point home; /* the fox's den; the centre of the hawk's circle */
    int32_t facing;
    Form watched;     /* the form that he is watching or fleeing from */
    MemberId carried; /* or NO_MEMBER */
    /* A boss's; docs/foes.md says what his moods mean. The airship has no lives. */
    bool roused;
    int32_t lives, full_lives;
    Point strike; /* the mark that he warns of, attacks, and is stuck at */
    bool exposed; /* a peck, or for the machine a kick, would now cost him a life */
    bool mark_is_set, mark_was_just_set; /* `strike` has stopped following her */
} FoeInfo;

int32_t world_foe_count(const World *world);
FoeInfo foe_info(const World *world, int32_t foe);

/* The focus leader's. */
typedef struct {
    Point point;
    int32_t target; /* a foe, or NO_FOE */
    int32_t charge; /* above 0 exactly while a peck is charging; FACTOR_ONE is full */
    bool lunging;
} AimInfo;

AimInfo world_aim(const World *world);

typedef struct {
    Weather kind;
    int32_t wind;  /* how far it pushes a hen in the air each tick; negative is to the left */
    bool slippery; /* it rains */
    int32_t sight; /* how far from the firefly anything can be seen; 0 for no limit */
} WeatherInfo;

WeatherInfo world_weather(const World *world);
