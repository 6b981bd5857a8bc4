/* The ceremony's clock, and the sounds that go with it. */
#include "view/ceremony/show.h"

#define SHADE 0.66F

struct Ceremony {
    Painter painter;
    Figures large;
    Scoreboard scoreboard;
    int32_t now;
    int32_t vote_cued_at;
    bool crowning_owed; /* it was skipped */
    bool cued[CEREMONY_CUE_COUNT];
};

Ceremony *ceremony_create(Canvas *canvas, Font *font, const World *world) {
    Ceremony *ceremony = SDL_calloc(1, sizeof *ceremony);
    if (!ceremony) {
        SDL_OutOfMemory();
        return NULL;
    }
    ceremony->painter = painter_for(canvas, font);
    ceremony->large = figures_load(canvas, STAR_SCALE);
    scoreboard_read(&ceremony->scoreboard, world);
    return ceremony;
}

void ceremony_destroy(Ceremony *ceremony) {
    SDL_free(ceremony);
}

/* Whether this is one of so many beats from a start. */
static bool on_beat(int32_t now, int32_t start, int32_t gap, int32_t beats) {
    return now >= start && (now - start) % gap == 0 && (now - start) / gap < beats;
}

static bool votes_land(const Board *board, int32_t now) {
    for (int32_t i = 0; i < board->ballot_count; i++) {
        if (board->ballots[i].leaves_at + VOTE_FLIGHT_TICKS == now) {
            return true;
        }
    }
    return false;
}

void ceremony_tick(Ceremony *ceremony) {
    const Board *boards = ceremony->scoreboard.boards;
    int32_t now = ++ceremony->now;
    int32_t rows = SDL_max(boards[0].row_count, boards[1].row_count);
    bool *cued = ceremony->cued;
    cued[scoreboard_verdict(&ceremony->scoreboard)] = now == RESULT_AT;
    cued[CEREMONY_CUE_ROW] = on_beat(now, ROWS_AT, ROW_TICKS, rows);
    cued[CEREMONY_CUE_TALLY] = on_beat(now, TALLY_AT, CUE_GAP_TICKS, TALLY_TICKS / CUE_GAP_TICKS);
    cued[CEREMONY_CUE_VOTE] = now - ceremony->vote_cued_at >= CUE_GAP_TICKS &&
                              (votes_land(&boards[0], now) || votes_land(&boards[1], now));
    cued[CEREMONY_CUE_DRUMROLL] = now == DRUMROLL_AT;
    cued[CEREMONY_CUE_CROWNED] = now == CROWNED_AT || ceremony->crowning_owed;
    ceremony->vote_cued_at = cued[CEREMONY_CUE_VOTE] ? now : ceremony->vote_cued_at;
    ceremony->crowning_owed = false;
}

void ceremony_skip(Ceremony *ceremony) {
    ceremony->crowning_owed |= ceremony->now < CROWNED_AT;
    ceremony->now = SDL_max(ceremony->now, FINISHED_AT);
}

bool ceremony_finished(const Ceremony *ceremony) {
    return ceremony->now >= FINISHED_AT;
}

bool ceremony_cued(const Ceremony *ceremony, CeremonyCue cue) {
    return ceremony->cued[cue];
}

void ceremony_draw(const Ceremony *ceremony, float blend) {
    Canvas *canvas = ceremony->painter.canvas;
    Show show = {&ceremony->painter, &ceremony->large, &ceremony->scoreboard,
                 hall_for(canvas_size(canvas), &ceremony->scoreboard),
                 (float)ceremony->now + blend};
    canvas_use_screen(canvas);
    paint_shade(show.painter, SHADE * ramp(show.time, 0, BOARDS_AT + BOARD_SLIDE_TICKS));
    show_spotlights(&show);
    show_programme(&show);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        show_board(&show, team);
        show_ballots(&show, team);
    }
    show_podiums(&show);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        show_confetti(&show, team);
    }
    show_award(&show);
    show_result(&show);
}
