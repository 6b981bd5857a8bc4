/* Read-only questions about a world, for reports, drawing and search. */
#pragma once
#include "pecking/sim/world.h"

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_DRAWN } Status;

typedef enum {
    BEHAVIOUR_INACTIVE,
    BEHAVIOUR_FOLLOWER,
    BEHAVIOUR_LEADER,
    BEHAVIOUR_FREED, /* what is left of a lost hen: an id that ignores everything */
    BEHAVIOUR_COUNT,
} BehaviourKind;

typedef struct {
    int32_t tick;
    Status status;
    int32_t hens;          /* ids run from 0 to hens - 1, freed ones included */
    int32_t members_count; /* leaders plus followers */
    int32_t inactive, freed;
    int32_t leaders;
    int32_t owlets, corn;   /* collected so far */
    MemberId focus;         /* NO_MEMBER when no leader is left */
    Point firefly;          /* its centre */
    bool goal_out_of_reach; /* too few hens are left alive to win */
} WorldInfo;

typedef enum {
    POSE_ASLEEP,   /* a whole heap shares one point */
    POSE_GROUNDED, /* standing or running */
    POSE_AIRBORNE,
    POSE_HOPPING, /* into a form: she stays on the ground, and the arc is only drawn */
    /* In a form. A tower's row shares one point, and a bridge's hens lie along it. In the other
     * forms all are at the base, and their places are only drawn. */
    POSE_STACKED,
    POSE_CARRIED, /* asleep in a foe's grip, at his feet */
} Pose;

typedef struct {
    BehaviourKind behaviour;
    Pose pose;
    Point feet;
    int32_t facing;    /* -1 or 1 */
    bool flapping;     /* the order to jump is held */
    int32_t hop_ticks; /* of POSE_HOPPING: 0 to TOWER_HOP_TICKS */
    MemberId leader;   /* a follower's, else NO_MEMBER */
    bool waiting;      /* a shut door is in her way */
    int32_t carried;   /* how far a platform has moved her across in the last tick */
} MemberInfo;

typedef struct {
    MemberId leader;
    const MemberId *followers; /* first in line first; valid until the world changes */
    int32_t follower_count;
    Point feet, velocity;
    Point base; /* the bottom centre of her form; her own feet in a line */
    Form form;
    int32_t stacked; /* the first so many followers are in the form: top or tip first */
    int32_t rows;    /* in a tower, follower i is in row i * rows / stacked from the top */
    bool grounded;   /* on a floor, her tower or her bridge, or afloat */
    bool focus, hijacked;
    bool regrouping;    /* just promoted, and fluttering to safe ground */
    bool built;         /* the form has been whole; until then only a tower moves */
    int32_t form_ticks; /* since the form was started */
    /* How far the form has gone on its own, to the right: the Ball's roll, the Giant's walk. */
    int32_t travelled;
    Point root, tip; /* a bridge's ends, as far as it has reached */
    bool afloat;     /* the Ball's base is on the water's surface */
    bool lifted;     /* the Kite is on a fan */
    bool perched;    /* hijacked by a perch, and not by grain */
} FlockInfo;

const Level *world_level(const World *world);
uint32_t world_seed(const World *world);
WorldInfo world_info(const World *world);
MemberInfo member_info(const World *world, MemberId hen);

/* The nth flock, from 0 to leaders - 1. The order changes as leaders come and go. */
FlockInfo flock_info(const World *world, int32_t nth);
/* The flock that this hen leads or follows in. She must be awake. */
FlockInfo flock_info_of(const World *world, MemberId hen);
/* The focus leader's. There must be one. */
FlockInfo focus_info(const World *world);

/* The level's tile, or air where it has gone, or TILE_DOOR where a door is shut. */
Tile world_tile(const World *world, int32_t column, int32_t row);

/* Whether this entity of the level is used: an owlet woken, a checkpoint touched, grain eaten. */
bool world_entity_used(const World *world, int32_t entity);

/* The feet of the nth following owlet, from 0 (nearest the firefly) to owlets - 1. */
Point world_owlet(const World *world, int32_t nth);

/* The followers that a form needs. */
int32_t form_followers_needed(Form form);
/* Whether the level allows it, and so many followers are enough. */
bool form_is_available(const Level *level, Form form, int32_t followers);
/* Its name in levels, replays and reports, such as "ball". */
const char *form_name(Form form);
/* The button that toggles it; 0 for the Line. */
uint16_t form_button(Form form);
/* The width and height of the box that it collides as, once built. A tower grows from there. */
Point form_size(Form form);
/* Whether it can smash its way through this tile. */
bool form_breaks(Form form, Tile tile);
