/* The start of a round: the countdown, the shout, and what to do. */
#include "view/actors/motion.h"
#include "view/hud/brawl/state.h"

#define SHOUT_SECONDS 0.7F
#define HINT_SECONDS 5.0F
#define HINT_TEXT 7.0F
#define KEY_GAP 12.0F

/* `age` runs from 0 to 1. */
static void draw_call(const Sheet *sheet, const char *text, SDL_Color colour, float age) {
    Vec2 screen = canvas_size(sheet->painter->canvas);
    float size = 22 + 18 * ease_spring(age * 4);
    text_draw(sheet->painter->font, text, (Vec2){screen.x / 2, screen.y * 0.34F},
              (TextStyle){size, colour_faded(colour, (1 - age) * 6), ALIGN_CENTRE, 0});
}

static void draw_countdown(const Sheet *sheet) {
    int32_t ticks = sheet->cues->countdown_ticks;
    int32_t number = seconds_up(ticks);
    float age = (float)number - ((float)ticks - sheet->blend) / TICKS_PER_SECOND;
    draw_call(sheet, caption_number(number).text, COLOUR_CREAM, age);
}

static float peck_key_width(const Sheet *sheet, int32_t player) {
    float badge = sheet->brawl->info.player_count > 1 ? 15 : 0;
    return badge + prompt_width(sheet->painter, keys_of_player(sheet->cues, player).peck, "Peck");
}

static float peck_keys_width(const Sheet *sheet) {
    float width = -KEY_GAP;
    for (int32_t player = 0; player < sheet->brawl->info.player_count; player++) {
        width += peck_key_width(sheet, player) + KEY_GAP;
    }
    return width;
}

static void draw_peck_keys(const Sheet *sheet, Vec2 middle) {
    const Painter *painter = sheet->painter;
    int32_t players = sheet->brawl->info.player_count;
    Vec2 at = {middle.x - peck_keys_width(sheet) / 2, middle.y};
    for (int32_t player = 0; player < players; player++) {
        KeyCap key = keys_of_player(sheet->cues, player).peck;
        float end = at.x + peck_key_width(sheet, player);
        if (players > 1) {
            player_draw_badge(&painter->figures, painter->font, player,
                              (Placement){{at.x + 6, at.y}, {0.6F, 0.6F}, 0, COLOUR_WHITE});
        }
        paint_prompt(painter, key, "Peck", (Vec2){end - prompt_width(painter, key, "Peck"), at.y});
        at.x = end + KEY_GAP;
    }
}

/* At the bottom edge, or over the cards if one is in the way. */
static Box hint_box(const Sheet *sheet) {
    Vec2 screen = canvas_size(sheet->painter->canvas);
    Box box = box_around((Vec2){screen.x / 2, screen.y - 33},
                         fmaxf(peck_keys_width(sheet) + 20, 296), 50);
    for (int32_t player = 0; player < sheet->brawl->info.player_count; player++) {
        if (boxes_overlap(box, sheet->layout.cards[player])) {
            box.y -= sheet->layout.cards_room;
        }
    }
    float gone = ramp(sheet->seconds, HINT_SECONDS - 0.4F, HINT_SECONDS);
    box.y = mix(box.y, screen.y + 2, gone);
    return box;
}

static void draw_hint(const Sheet *sheet) {
    const Painter *painter = sheet->painter;
    _Static_assert(HITS_TO_CAPTURE == 3, "the hint says three");
    const char *lines[] = {"Three pecks win a rival over. The larger team wins!",
                           "Corn and pecks earn rank, and rank earns followers."};
    Box board = hint_box(sheet);
    Vec2 middle = box_centre(board);
    canvas_fill_round(painter->canvas, box_grown(board, 1), 11, COLOUR_CREAM);
    canvas_fill_round(painter->canvas, board, 10, COLOUR_PLUM);
    for (int line = 0; line < 2; line++) {
        text_draw(
            painter->font, lines[line], (Vec2){middle.x, board.y + 10 + 12 * (float)line},
            (TextStyle){HINT_TEXT, line ? COLOUR_CREAM : COLOUR_CORN, ALIGN_CENTRE, board.w - 14});
    }
    draw_peck_keys(sheet, (Vec2){middle.x, board.y + 38.5F});
}

void brawl_draw_opening(const Sheet *sheet) {
    if (sheet->brawl->info.player_count > 0 && sheet->seconds < HINT_SECONDS) {
        draw_hint(sheet);
    }
    if (sheet->cues->countdown_ticks > 0) {
        draw_countdown(sheet);
    } else if (sheet->hud->now > sheet->brawl->began_at && sheet->seconds < SHOUT_SECONDS) {
        draw_call(sheet, "Brawl!", COLOUR_CORN, sheet->seconds / SHOUT_SECONDS);
    }
}
