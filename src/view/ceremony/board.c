/* A team's board: its pecking order with each score counting up, and the crowd of the rest. */
#include "pecking/view/names.h"
#include "view/ceremony/show.h"

#define ROW_TEXT 6.5F
#define INSET 8.0F

enum { PARTS = 3, VOTE_STIR_TICKS = 8 };

static float column(int32_t part) {
    return COLUMN_CORN + COLUMN_PITCH * (float)part;
}

/* The parts count up one after another. */
static int32_t counted(const Show *show, int32_t part, int32_t value) {
    int32_t ticks = TALLY_TICKS / PARTS;
    return (int32_t)ceilf((float)value * show_progress(show, TALLY_AT + part * ticks, ticks));
}

static void draw_number(const Show *show, int32_t number, Vec2 at, float size, SDL_Color colour) {
    Caption caption = caption_number(number);
    float squeeze = fminf(3.4F / (float)SDL_strlen(caption.text), 1);
    text_draw(show->painter->font, caption.text, at,
              (TextStyle){size * squeeze, colour, ALIGN_CENTRE, COLUMN_PITCH});
}

static void draw_heading(const Show *show, int32_t team) {
    static const Icon icons[] = {ICON_CORN, ICON_STREAK, ICON_CAPTURE, ICON_STAR};
    const Painter *painter = show->painter;
    Box box = show->hall.boards[team];
    int32_t size = show->scoreboard->boards[team].size;
    float y = box.y + 21;
    char count[24];
    SDL_snprintf(count, sizeof count, "%d %s", size, size == 1 ? "hen" : "hens");
    team_draw_emblem(&painter->figures, team,
                     placed_with((Vec2){box.x + 23, y}, 1.15F, 0, COLOUR_WHITE));
    text_draw(painter->font, team_name(team), (Vec2){box.x + 39, y - 5},
              (TextStyle){10, team_colour(team), ALIGN_LEFT, 0});
    text_draw(painter->font, count, (Vec2){box.x + 39, y + 8},
              (TextStyle){ROW_TEXT, COLOUR_CREAM, ALIGN_LEFT, 0});
    for (int32_t part = 0; part <= PARTS && size > 0; part++) {
        int32_t ticks = TALLY_TICKS / PARTS;
        float swell = arch(show_progress(show, TALLY_AT + part * ticks, ticks));
        paint_icon(painter, icons[part], (Vec2){box.x + column(part), y + 5 - 3 * swell},
                   0.8F + 0.4F * swell);
    }
    if (size > 0) {
        paint_icon(painter, ICON_BALLOT, (Vec2){box.x + COLUMN_VOTES, y + 5}, 0.85F);
    }
}

static void draw_votes(const Show *show, int32_t team, int32_t row, float y) {
    const Board *board = &show->scoreboard->boards[team];
    int32_t votes = board_votes_in(board, row, (int32_t)show->time);
    bool fresh = votes > board_votes_in(board, row, (int32_t)show->time - VOTE_STIR_TICKS);
    Vec2 at = {show->hall.boards[team].x + COLUMN_VOTES, y};
    if (votes > 0) {
        Box pill = box_grown(box_around(at, 22, 12), fresh ? 1.5F : 0);
        canvas_fill_round(show->painter->canvas, pill, pill.h / 2,
                          row == CROWD ? colour_faded(COLOUR_INK, 0.6F) : COLOUR_BARN);
        draw_number(show, votes, at, fresh ? 8 : ROW_TEXT, COLOUR_CREAM);
    }
}

/* Winners hop and cheer, losers sit, and after a draw all stand about. */
static void draw_hen(const Show *show, int32_t team, MemberId hen, Vec2 feet, float scale) {
    int32_t winner = show->scoreboard->winner;
    float seconds = show_seconds(show);
    HenPose pose = hen_pose_idle(hen, seconds);
    float hop = arch(fraction(seconds * 0.45F + trait(hen, TRAIT_RHYTHM)) * 5);
    pose.peck = fminf(pose.peck, 0.3F);
    if (winner == team && hop > 0) {
        pose = hen_pose_cheering(hen, seconds);
        feet.y -= 4 * hop * scale;
    } else if (winner == 1 - team) {
        pose.sitting = 0.8F;
    }
    paint_hen(show->painter, in_team_dress(pose, team), feet, scale);
}

static void draw_backing(const Show *show, const Board *board, int32_t row, Box strip) {
    Canvas *canvas = show->painter->canvas;
    const BrawlerInfo *info = &board->rows[row].info;
    Box box = {strip.x + INSET, strip.y + 0.8F, strip.w - 2 * INSET, strip.h - 1.6F};
    float chosen = row == board->mvp_row ? show_progress(show, PODIUM_AT, 20) : 0;
    SDL_Color plain = colour_mix(COLOUR_PLUM, COLOUR_INK, row % 2 ? 0.2F : 0.45F);
    if (info->player != NO_PLAYER) {
        canvas_fill_round(canvas, box_grown(box, 0.9F), 6, player_colour(info->player));
    }
    canvas_fill_round(canvas, box, 5, colour_mix(plain, COLOUR_WOOD, chosen));
}

static void draw_parts(const Show *show, const BrawlerInfo *info, Vec2 left) {
    const int32_t parts[PARTS] = {info->corn, info->best_streak, info->captures};
    int32_t score = 0;
    for (int32_t part = 0; part < PARTS; part++) {
        int32_t value = counted(show, part, parts[part]);
        draw_number(show, value, (Vec2){left.x + column(part), left.y}, ROW_TEXT,
                    colour_faded(COLOUR_CREAM, value > 0 ? 1 : 0.4F));
        score += value;
    }
    draw_number(show, score, (Vec2){left.x + column(PARTS), left.y}, 7.5F, COLOUR_CORN);
}

static void draw_row(const Show *show, int32_t team, int32_t row) {
    const Painter *painter = show->painter;
    const Board *board = &show->scoreboard->boards[team];
    const BoardRow *entry = &board->rows[row];
    float landed = show_progress(show, ROWS_AT + row * ROW_TICKS, 12);
    float above = 7 * (1 - ease_spring(landed));
    Box strip = box_moved(hall_row(&show->hall, team, row), 0, -above);
    Vec2 at = {strip.x + COLUMN_NAME, box_centre(strip).y - 0.3F};
    Vec2 feet = hall_perch(&show->hall, team, row);
    if (landed <= 0) {
        return;
    }
    draw_backing(show, board, row, strip);
    draw_number(show, entry->info.rank, (Vec2){strip.x + COLUMN_RANK, at.y}, ROW_TEXT, COLOUR_MIST);
    if (row != board->mvp_row || show->time < MVP_FLIES_AT) {
        draw_hen(show, team, entry->hen, (Vec2){feet.x, feet.y - above},
                 hall_hen_scale(&show->hall));
    } else {
        paint_icon(painter, ICON_CROWN, (Vec2){feet.x, at.y},
                   0.85F * ease_spring(show_progress(show, CROWNED_AT, 12)));
    }
    if (entry->info.player != NO_PLAYER) {
        player_draw_badge(&painter->figures, painter->font, entry->info.player,
                          placed_with((Vec2){at.x + 5, at.y}, 0.62F, 0, COLOUR_WHITE));
        at.x += 13;
    }
    text_draw(painter->font, hen_name(show->scoreboard->seed, entry->hen).text, at,
              (TextStyle){ROW_TEXT, COLOUR_CREAM, ALIGN_LEFT, strip.x + COLUMN_CORN - 9 - at.x});
    draw_parts(show, &entry->info, (Vec2){strip.x, at.y});
    draw_votes(show, team, row, at.y);
}

static void draw_crowd(const Show *show, int32_t team) {
    const Board *board = &show->scoreboard->boards[team];
    Box strip = hall_row(&show->hall, team, CROWD);
    char more[24];
    for (int32_t tier = 1; tier >= 0; tier--) {
        for (int32_t seat = tier; seat < board->seat_count; seat += 2) {
            float grown = ease_spring(show_progress(show, TALLY_AT - 20 + seat, 10));
            draw_hen(show, team, board->seats[seat],
                     hall_seat(&show->hall, team, seat, board->seat_count), 0.8F * grown);
        }
    }
    SDL_snprintf(more, sizeof more, "%d more", board->size - board->row_count);
    text_draw(show->painter->font, more, (Vec2){strip.x + COLUMN_VOTES - 14, box_centre(strip).y},
              (TextStyle){ROW_TEXT, colour_faded(COLOUR_MIST, show_progress(show, TALLY_AT, 12)),
                          ALIGN_RIGHT, 46});
    draw_votes(show, team, CROWD, box_centre(strip).y);
}

/* A feather is all that is left of them. */
static void draw_absence(const Show *show, int32_t team) {
    Vec2 middle = box_centre(show->hall.boards[team]);
    float sway = sinf(show_seconds(show) * 1.8F);
    char line[48];
    SDL_snprintf(line, sizeof line, "They are all %s now.", team_name(1 - team));
    show_sprite(show, "particle/feather", 4,
                placed_with((Vec2){middle.x + 14 * sway, middle.y - 14 - 5 * sway * sway}, 4,
                            -0.45F * sway, team_colour(team)));
    text_draw(show->painter->font, "Not a hen left!", (Vec2){middle.x, middle.y + 16},
              (TextStyle){10, COLOUR_CREAM, ALIGN_CENTRE, 0});
    text_draw(show->painter->font, line, (Vec2){middle.x, middle.y + 33},
              (TextStyle){7, COLOUR_MIST, ALIGN_CENTRE, 0});
}

/* Fills what a small team leaves bare. */
static void draw_watermark(const Show *show, int32_t team) {
    Box box = show->hall.boards[team];
    float top = hall_row(&show->hall, team, show->scoreboard->boards[team].row_count).y;
    float bare = box.y + box.h - INSET - top;
    if (bare > 22 * STAR_SCALE) {
        team_draw_emblem(show->large, team,
                         placed_with((Vec2){box_centre(box).x, top + bare / 2}, STAR_SCALE, 0,
                                     colour_faded(COLOUR_WHITE, 0.18F)));
    }
}

void show_board(const Show *show, int32_t team) {
    const Board *board = &show->scoreboard->boards[team];
    float arrived = ease_spring(show_progress(show, BOARDS_AT, BOARD_SLIDE_TICKS));
    Show sliding = *show;
    Box *box = &sliding.hall.boards[team];
    if (arrived <= 0) {
        return;
    }
    box->x = mix(team == 0 ? -box->w : canvas_size(show->painter->canvas).x, box->x, arrived);
    paint_panel(show->painter, *box, NULL);
    draw_heading(&sliding, team);
    for (int32_t row = 0; row < board->row_count; row++) {
        draw_row(&sliding, team, row);
    }
    if (board->seat_count > 0) {
        draw_crowd(&sliding, team);
    } else if (board->size == 0) {
        draw_absence(&sliding, team);
    } else {
        draw_watermark(&sliding, team);
    }
}
