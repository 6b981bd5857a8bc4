/* Where the parts of the ceremony go: a board on each side of a stage, under the result. */
#pragma once
#include "view/ceremony/scoreboard.h"

typedef struct {
    Vec2 middle; /* of all that is above the menu */
    Box heading, stage;
    Box boards[TEAM_COUNT];
    float row_pitch;
} Hall;

/* A board's columns, from its left edge. A name starts at its column; the rest are centred. */
#define COLUMN_RANK 19.0F
#define COLUMN_HEN 38.0F
#define COLUMN_NAME 49.0F
#define COLUMN_CORN 131.0F
#define COLUMN_PITCH 20.0F /* on to best streak, captures and score */
#define COLUMN_VOTES 215.0F

Hall hall_for(Vec2 screen, const Scoreboard *scoreboard);
/* The strip across a board that a row, or the CROWD, has. */
Box hall_row(const Hall *hall, int32_t team, int32_t row);
/* Where a hen's feet are, in her row or in her seat. */
Vec2 hall_perch(const Hall *hall, int32_t team, int32_t row);
Vec2 hall_seat(const Hall *hall, int32_t team, int32_t seat, int32_t seats);

/* How large a hen is in her row. */
static inline float hall_hen_scale(const Hall *hall) {
    return hall->row_pitch / 26;
}
