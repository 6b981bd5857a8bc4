/* A window on one team's pecking order: its top, and the hens around each of its players.
 * It only ever walks a few links, so its cost is the same for any size of team. */
#pragma once
#include "pecking/sim/brawl.h"

enum { LADDER_LEAST_ROOM = 5, LADDER_MAX_ROWS = LADDER_LEAST_ROOM + MAX_PLAYERS };

/* The standings shown of a team that has so many players. */
static inline int32_t ladder_room(int32_t players) {
    return LADDER_LEAST_ROOM + players;
}

typedef struct {
    MemberId hen;
    int32_t rank, score, player;
} Standing;

typedef struct {
    Standing items[LADDER_MAX_ROWS]; /* best first */
    int32_t count;
} Standings;

/* `players` has one for each of the round's. */
Standings ladder_standings(const World *world, int32_t team, const PlayerInfo *players);

/* A standing on screen. One that has dropped out of the window stays while it fades. */
typedef struct {
    Standing standing;
    bool wanted;
    float depth, depth_before; /* in rows from the top, at this tick and the last */
    float presence;            /* from 0 to 1 */
    int32_t trend;             /* ticks left to show that she rose, or below 0 that she fell */
    bool after_gap;            /* ranks are left out above her */
} LadderRow;

typedef struct {
    LadderRow rows[2 * LADDER_MAX_ROWS]; /* those who leave have faded before a slide is over */
    int32_t count;
    Standings standings; /* that the rows are sliding toward */
    int32_t busy_ticks;  /* until they may be sent elsewhere */
} Ladder;

/* The room that stands for ranks left out, in rows. */
#define LADDER_GAP 0.4F

enum { LADDER_SLIDE_TICKS = 14 };

/* One tick of sliding toward these standings. In a large team they change on every tick, too fast
 * to read, so each slide is finished before the next begins. An empty ladder takes them at once. */
void ladder_follow(Ladder *ladder, const Standings *latest);
