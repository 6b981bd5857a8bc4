/* Barnyard Brawl: how a round is set up, and read-only questions about one.
 *
 * observe.h answers for a brawl too. Every hen is a leader or a follower; a flock is a hen with no
 * favourite and all whose chain of favourites ends at her. Followers ride no trail, so only those
 * who are in a tower have a place in it that means anything. */
#pragma once
#include "pecking/sim/surroundings.h"

enum { NO_PLAYER = -1, RANK_QUEUED = 0 };

/* What the set-up screen lays over an arena. */
typedef struct {
    int32_t team_size; /* from 1 to BRAWL_MAX_HENS / 2, and no fewer than a team's players */
    int32_t round_ticks;
    Weather weather;
    bool weather_changes;
    Difficulty difficulty;
    int32_t player_count; /* 0 for a round that plays itself */
    int32_t player_teams[MAX_PLAYERS];
} BrawlSetup;

/* What the arena's own file says. The team size is the larger team's. */
BrawlSetup brawl_setup_of(const Level *arena);
/* A copy for level_destroy, with each team shared out over its starts. NULL when out of memory. */
Level *level_set_up(const Level *arena, BrawlSetup setup);

typedef struct {
    MemberId hen; /* NO_MEMBER for a team with no hens, and until the bell */
    int32_t votes;
} Mvp;

typedef struct {
    int32_t ticks_left;
    bool frenzy;
    bool over; /* ranks are then sorted and the votes are in; the Status is team 0's */
    int32_t team_sizes[TEAM_COUNT];               /* with those who are queued */
    MemberId top[TEAM_COUNT], bottom[TEAM_COUNT]; /* of each order; NO_MEMBER if it is empty */
    int32_t captures;
    int32_t player_count;
    Weather next_weather;
    int32_t weather_in_ticks; /* until then; 0 when no change is coming */
    Mvp mvp[TEAM_COUNT];
} BrawlInfo;

/* The level's mode must be MODE_BRAWL, for this and all that follow. */
BrawlInfo brawl_info(const World *world);

typedef enum {
    ERRAND_NONE,       /* she is a player's, or is where she wants to be */
    ERRAND_ROAMING,    /* a leader, on her way to a good place */
    ERRAND_RETREATING, /* a leader who is outnumbered, on her way to friends */
    ERRAND_FOLLOWING,
    ERRAND_FORAGING,
    ERRAND_ATTACKING,
} Errand;

typedef struct {
    int32_t team;
    int32_t rank;          /* 1 is the top; RANK_QUEUED for the tick after a capture */
    MemberId above, below; /* her neighbours in the order, or NO_MEMBER */
    int32_t score, corn, best_streak, captures; /* the first is the sum of the others */
    int32_t streak;
    MemberId favourite; /* NO_MEMBER exactly when she leads */
    int32_t loyalty;    /* up to LOYALTY_FULL; a leader's is to herself */
    int32_t votes;      /* cast for her; 0 until the bell */
    int32_t player;     /* who steers her, or NO_PLAYER */
    Errand errand;
    Point velocity;
    int32_t hits;        /* that have not worn off; HITS_TO_CAPTURE of them capture her */
    int32_t stun_ticks;  /* she reels from a peck for so much longer */
    int32_t grace_ticks; /* after a capture or a return, she cannot be pecked for so much longer */
    MemberId target;     /* whom her peck is for, or NO_MEMBER */
    int32_t charge;      /* above 0 exactly while a peck is charging; FACTOR_ONE is full */
    bool lunging;
    bool diving; /* she has leapt off a tower, and will land with a slam */
} BrawlerInfo;

BrawlerInfo brawler_info(const World *world, MemberId hen);

/* Players are numbered in the order of the `team` entities that have one. */
typedef struct {
    int32_t team; /* that they began on, and win or lose with */
    MemberId hen; /* NO_MEMBER while their team has none to spare */
    Point aim;    /* the aim point; the target is in their hen's BrawlerInfo */
    int32_t followers;
    int32_t loyal_close_by; /* TOWER_FOLLOWERS of them make a tower */
} PlayerInfo;

PlayerInfo player_info(const World *world, int32_t player);
