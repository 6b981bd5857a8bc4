/* Draws a team's ladder: a heading, and a strip for each row. */
#include "pecking/view/names.h"
#include "view/actors/motion.h"
#include "view/hud/brawl/state.h"

#define ROW_TEXT 6.0F
#define DIGIT_WIDTH 5.2F

static void draw_heading(const Sheet *sheet, int32_t team) {
    const Painter *painter = sheet->painter;
    Box box = sheet->layout.ladders[team];
    Box pill = {box.x, box.y, box.w, LADDER_HEADING - 1.5F};
    Vec2 at = {pill.x + 7, box_centre(pill).y};
    paint_pill(painter, pill);
    team_draw_emblem(&painter->figures, team, (Placement){at, {0.72F, 0.72F}, 0, COLOUR_WHITE});
    text_draw(painter->font, "Pecking order", (Vec2){at.x + 11, at.y - 0.3F},
              (TextStyle){6.5F, team_colour(team), ALIGN_LEFT, 0});
}

static void draw_trend(const Sheet *sheet, const LadderRow *row, Vec2 at) {
    Canvas *canvas = sheet->painter->canvas;
    bool rose = row->trend > 0;
    float opacity = fminf((float)SDL_abs(row->trend) / 12, row->presence);
    if (opacity > 0) {
        canvas_draw(canvas, canvas_sprite(canvas, "icons/trend"),
                    (Placement){at,
                                {1, 1},
                                rose ? 0 : FULL_TURN / 2,
                                colour_faded(rose ? COLOUR_LEAF : COLOUR_FAULT, opacity)});
    }
}

static void draw_backing(const Sheet *sheet, const LadderRow *row, Box strip) {
    Canvas *canvas = sheet->painter->canvas;
    if (row->standing.player == NO_PLAYER) {
        canvas_fill_round(canvas, strip, strip.h / 2,
                          colour_faded(COLOUR_INK, 0.74F * row->presence));
    } else {
        canvas_fill_round(canvas, box_grown(strip, 0.8F), strip.h,
                          colour_faded(player_colour(row->standing.player), row->presence));
        canvas_fill_round(canvas, strip, strip.h / 2, colour_faded(COLOUR_PLUM, row->presence));
    }
    for (int dot = -1; dot <= 1 && row->after_gap && row->wanted; dot++) {
        Vec2 at = {box_centre(strip).x + 5 * (float)dot, strip.y - 3};
        canvas_fill_round(canvas, box_around(at, 3.4F, 3.4F), 2, COLOUR_INK);
        canvas_fill_round(canvas, box_around(at, 2, 2), 1, COLOUR_CREAM);
    }
}

static float digits_width(int32_t number) {
    return DIGIT_WIDTH * (float)SDL_strlen(caption_number(number).text);
}

static void draw_row(const Sheet *sheet, int32_t team, const LadderRow *row) {
    const Painter *painter = sheet->painter;
    Standing standing = row->standing;
    Box box = sheet->layout.ladders[team];
    float depth = mix(row->depth_before, row->depth, sheet->blend);
    Box strip = {box.x, box.y + LADDER_HEADING + depth * LADDER_PITCH, box.w, LADDER_PITCH - 1};
    float y = box_centre(strip).y - 0.2F;
    float rank_room = fmaxf(digits_width(standing.rank), 2 * DIGIT_WIDTH);
    float left = strip.x + 7 + rank_room;
    float right = strip.x + strip.w - 5;
    SDL_Color white = colour_faded(COLOUR_WHITE, row->presence);
    TextStyle style = {ROW_TEXT, colour_tinted(COLOUR_MIST, white), ALIGN_CENTRE, 0};
    draw_backing(sheet, row, strip);
    Vec2 rank = {strip.x + 4 + rank_room / 2, y};
    if (standing.rank == 1 && row->wanted) {
        paint_icon(painter, ICON_CROWN, rank, 0.62F);
    } else {
        text_draw(painter->font, caption_number(standing.rank).text, rank, style);
    }
    if (standing.player != NO_PLAYER) {
        player_draw_badge(&painter->figures, painter->font, standing.player,
                          (Placement){{left + 4, y}, {0.55F, 0.55F}, 0, white});
        left += 11;
    }
    style = (TextStyle){ROW_TEXT, colour_tinted(COLOUR_CORN, white), ALIGN_RIGHT, 0};
    text_draw(painter->font, caption_number(standing.score).text, (Vec2){right, y}, style);
    right -= digits_width(standing.score) + 8;
    draw_trend(sheet, row, (Vec2){right + 4, y});
    style = (TextStyle){ROW_TEXT, colour_tinted(COLOUR_CREAM, white), ALIGN_LEFT, right - left};
    text_draw(painter->font, hen_name(world_seed(sheet->hud->world), standing.hen).text,
              (Vec2){left, y}, style);
}

/* As rows cross, she who rises passes in front, and a player in front of all. */
static int layer_of(const LadderRow *row) {
    if (!row->wanted) {
        return 0;
    }
    return row->standing.player != NO_PLAYER ? 3 : 1 + (row->trend > 0);
}

void brawl_draw_ladder(const Sheet *sheet, int32_t team) {
    const Ladder *ladder = &sheet->brawl->ladders[team];
    draw_heading(sheet, team);
    for (int layer = 0; layer <= 3; layer++) {
        for (const LadderRow *row = ladder->rows; row < ladder->rows + ladder->count; row++) {
            if (layer_of(row) == layer) {
                draw_row(sheet, team, row);
            }
        }
    }
}
