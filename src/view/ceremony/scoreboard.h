/* What the ceremony shows of a finished brawl. It is the same size for any size of team. */
#pragma once
#include "pecking/sim/brawl.h"
#include "pecking/view/ceremony.h"

enum {
    BOARD_ROWS = 10,
    CROWD = BOARD_ROWS, /* in place of a row: all the hens who have none */
    CROWD_SEATS = 22,
    CROWD_BALLOTS = 40, /* with more voters in the crowd than this, a ballot carries several */
    MAX_BALLOTS = BOARD_ROWS + CROWD_BALLOTS + CROWD + 1,
};

typedef struct {
    MemberId hen;
    BrawlerInfo info;
} BoardRow;

typedef struct {
    int32_t from, to; /* a row, or CROWD */
    int32_t seat;     /* that it leaves from, in the crowd */
    int32_t votes;
    int32_t leaves_at;
} Ballot;

typedef struct {
    int32_t size;
    /* Best first: the players, the MVP and her nearest rival, and the top of the order. */
    BoardRow rows[BOARD_ROWS];
    int32_t row_count;
    int32_t mvp_row;             /* if there are any rows */
    MemberId seats[CROWD_SEATS]; /* the first of the crowd, who stand for it */
    int32_t seat_count;
    Ballot ballots[MAX_BALLOTS]; /* every vote is in exactly one */
    int32_t ballot_count;
} Board;

enum { NO_TEAM = -1 };

typedef struct {
    uint32_t seed;
    int32_t winner; /* or NO_TEAM */
    int32_t side;   /* the team that all the players are on, or NO_TEAM */
    Board boards[TEAM_COUNT];
} Scoreboard;

void scoreboard_read(Scoreboard *scoreboard, const World *world);
/* CEREMONY_CUE_WON, CEREMONY_CUE_LOST or CEREMONY_CUE_DRAWN. */
CeremonyCue scoreboard_verdict(const Scoreboard *scoreboard);

/* The votes that have landed on a row or on the CROWD by this tick of the ceremony. */
int32_t board_votes_in(const Board *board, int32_t row, int32_t tick);
