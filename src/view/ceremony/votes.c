/* The ballots in flight, and the stage's account of what is going on. */
#include "view/ceremony/show.h"

enum { FADE_TICKS = 12 };

static Vec2 voter_of(const Show *show, int32_t team, const Ballot *ballot) {
    const Hall *hall = &show->hall;
    int32_t seats = show->scoreboard->boards[team].seat_count;
    Vec2 feet = ballot->from == CROWD ? hall_seat(hall, team, ballot->seat, seats)
                                      : hall_perch(hall, team, ballot->from);
    return (Vec2){feet.x + 4, feet.y - 8};
}

void show_ballots(const Show *show, int32_t team) {
    const Board *board = &show->scoreboard->boards[team];
    for (int32_t i = 0; i < board->ballot_count; i++) {
        const Ballot *ballot = &board->ballots[i];
        float flown = show_progress(show, ballot->leaves_at, VOTE_FLIGHT_TICKS);
        if (flown <= 0 || flown >= 1) {
            continue;
        }
        Box row = hall_row(&show->hall, team, ballot->to);
        Vec2 at =
            mix_places(voter_of(show, team, ballot),
                       (Vec2){row.x + COLUMN_VOTES, box_centre(row).y}, ramp(flown, -0.1F, 1));
        float scale = (ballot->votes > 1 ? 0.65F : 0.5F) + 0.5F * arch(flown);
        float flutter = 0.5F * sinf(FULL_TURN * (flown * 1.5F + trait(i, TRAIT_RHYTHM)));
        at.y -= mix(14, 44, trait(i, TRAIT_LAYER)) * arch(flown);
        show_sprite(show, "icons/ballot", 1.6F, placed_with(at, scale, flutter, COLOUR_WHITE));
    }
}

static float shown_between(const Show *show, int32_t from, int32_t to) {
    return show_progress(show, from, FADE_TICKS) - show_progress(show, to - FADE_TICKS, FADE_TICKS);
}

static void draw_line(const Show *show, const char *text, float down, float size,
                      SDL_Color colour) {
    Vec2 middle = box_centre(show->hall.stage);
    text_draw(show->painter->font, text, (Vec2){middle.x, middle.y + down},
              (TextStyle){size, colour, ALIGN_CENTRE, show->hall.stage.w - 10});
}

static void draw_key_to_scores(const Show *show, float shown) {
    static const struct {
        Icon icon;
        const char *text;
    } lines[] = {{ICON_CORN, "Corn"},
                 {ICON_STREAK, "+ Best streak"},
                 {ICON_CAPTURE, "+ Captures"},
                 {ICON_STAR, "= Score"}};
    Vec2 middle = box_centre(show->hall.stage);
    draw_line(show, "The pecking order", -58, 10, colour_faded(COLOUR_CORN, shown));
    for (int32_t i = 0; i < (int32_t)SDL_arraysize(lines); i++) {
        float in =
            show_progress(show, TALLY_AT - 14 + i * (TALLY_TICKS / 3 - 4), FADE_TICKS) * shown;
        Vec2 at = {middle.x - 44, middle.y - 26 + 25 * (float)i};
        paint_icon(show->painter, lines[i].icon, at, 1.25F * ease_spring(in));
        text_draw(show->painter->font, lines[i].text, (Vec2){at.x + 16, at.y},
                  (TextStyle){8, colour_faded(COLOUR_CREAM, in), ALIGN_LEFT, 0});
    }
}

static void draw_count(const Show *show, float shown) {
    const Board *boards = show->scoreboard->boards;
    Vec2 middle = box_centre(show->hall.stage);
    SDL_Color cream = colour_faded(COLOUR_CREAM, shown);
    int32_t votes = 0;
    for (int32_t row = 0; row <= CROWD; row++) {
        votes += board_votes_in(&boards[0], row, (int32_t)show->time) +
                 board_votes_in(&boards[1], row, (int32_t)show->time);
    }
    draw_line(show, "The vote", -58, 10, colour_faded(COLOUR_CORN, shown));
    show_sprite(show, "icons/ballot", 3,
                placed_with((Vec2){middle.x, middle.y - 20}, 3 * ease_spring(shown),
                            0.12F * sinf(show_seconds(show) * 5), COLOUR_WHITE));
    draw_line(show, "Each hen votes", 13, 8, cream);
    draw_line(show, "for her favourite", 29, 8, cream);
    draw_line(show, caption_count(votes, boards[0].size + boards[1].size).text, 52, 11, cream);
}

void show_programme(const Show *show) {
    float key = shown_between(show, ROWS_AT, VOTES_AT + 14);
    float count = shown_between(show, VOTES_AT + 14, PODIUM_AT + 8);
    if (key > 0) {
        draw_key_to_scores(show, key);
    }
    if (count > 0) {
        draw_count(show, count);
    }
}
