#include "view/ceremony/hall.h"
#include <math.h>

#define BOARD_WIDTH 236.0F
#define STAGE_WIDTH 156.0F
#define HEADING_HEIGHT 40.0F
#define BOARD_HEAD 37.0F
#define BOARD_FOOT 10.0F
#define CROWD_HEIGHT 38.0F
#define GALLERY_WIDTH 128.0F
#define LEAST_BOARD_HEIGHT 190.0F
#define MOST_BOARD_HEIGHT 258.0F
#define MOST_ROW_PITCH 24.0F

Hall hall_for(Vec2 screen, const Scoreboard *scoreboard) {
    const Board *boards = scoreboard->boards;
    const Board *larger = &boards[boards[1].size > boards[0].size];
    float rows = (float)larger->row_count;
    float trim = BOARD_HEAD + BOARD_FOOT + (larger->seat_count > 0 ? CROWD_HEIGHT : 0);
    float pitch = fminf((MOST_BOARD_HEIGHT - trim) / rows, MOST_ROW_PITCH);
    float height = fmaxf(trim + rows * pitch, LEAST_BOARD_HEIGHT);
    Vec2 middle = {screen.x / 2, (screen.y - CEREMONY_MENU_ROOM) / 2 + 2};
    float top = middle.y - (HEADING_HEIGHT + height + 8) / 2;
    Box stage = {middle.x - STAGE_WIDTH / 2, top + HEADING_HEIGHT + 8, STAGE_WIDTH, height};
    return (Hall){.middle = middle,
                  .heading = {middle.x - 200, top, 400, HEADING_HEIGHT},
                  .stage = stage,
                  .boards = {{stage.x - BOARD_WIDTH, stage.y, BOARD_WIDTH, height},
                             {stage.x + stage.w, stage.y, BOARD_WIDTH, height}},
                  .row_pitch = pitch};
}

Box hall_row(const Hall *hall, int32_t team, int32_t row) {
    Box board = hall->boards[team];
    return (Box){board.x, board.y + BOARD_HEAD + (float)row * hall->row_pitch, board.w,
                 row == CROWD ? CROWD_HEIGHT : hall->row_pitch};
}

Vec2 hall_perch(const Hall *hall, int32_t team, int32_t row) {
    Box strip = hall_row(hall, team, row);
    return (Vec2){strip.x + COLUMN_HEN, strip.y + strip.h * 0.92F};
}

/* In two rows, like a gallery; even seats are at the front. */
Vec2 hall_seat(const Hall *hall, int32_t team, int32_t seat, int32_t seats) {
    float pitch = fminf(GALLERY_WIDTH / (float)seats, 11);
    Box strip = hall_row(hall, team, CROWD);
    return (Vec2){strip.x + 22 + pitch * (float)seat,
                  strip.y + strip.h - (seat % 2 ? 12.0F : 3.0F)};
}
