/* When each part of the ceremony begins, in ticks from the bell. */
#pragma once
#include "pecking/view/audio.h"

enum {
    RESULT_AT = 45,
    BOARDS_AT = 135,
    BOARD_SLIDE_TICKS = 26,
    ROWS_AT = 152,
    ROW_TICKS = 5,
    TALLY_AT = 205,
    TALLY_TICKS = 90,
    VOTES_AT = 305,
    VOTES_LEAVE_TICKS = 110, /* from the first ballot's leaving to the last's */
    VOTE_FLIGHT_TICKS = 42,
    PODIUM_AT = 465,
    MVP_FLIES_AT = PODIUM_AT + 22,
    MVP_FLIGHT_TICKS = 38,
    CROWNED_AT = PODIUM_AT + 80,
    DRUMROLL_AT = CROWNED_AT - DRUM_ROLL_TICKS,
    FINISHED_AT = 610,
    CUE_GAP_TICKS = 4,
};
