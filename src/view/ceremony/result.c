/* The bell, and the result, which then moves up to be the heading. */
#include "view/ceremony/show.h"

#define BELL_SCALE 4.0F
#define LARGE_TITLE 24.0F
#define SMALL_TITLE 14.0F

typedef struct {
    char title[32], detail[64];
} Words;

static Words words_for(const Scoreboard *scoreboard) {
    int32_t first = scoreboard->winner == NO_TEAM ? 0 : scoreboard->winner;
    int32_t more = scoreboard->boards[first].size;
    int32_t fewer = scoreboard->boards[1 - first].size;
    Words words = {"A draw!", ""};
    if (scoreboard->winner == NO_TEAM) {
        SDL_snprintf(words.detail, sizeof words.detail, "%d %s on each side", more,
                     more == 1 ? "hen" : "hens");
        return words;
    }
    if (scoreboard->side == NO_TEAM) {
        SDL_snprintf(words.title, sizeof words.title, "%s win!", team_name(first));
    } else {
        SDL_strlcpy(words.title, scoreboard->side == first ? "You win!" : "Outpecked!",
                    sizeof words.title);
    }
    if (fewer == 0) {
        SDL_snprintf(words.detail, sizeof words.detail, "The %s have every hen", team_name(first));
    } else {
        SDL_snprintf(words.detail, sizeof words.detail, "The %s have it, %d hens to %d",
                     team_name(first), more, fewer);
    }
    return words;
}

static void draw_bell(const Show *show) {
    float away = ramp(show->time, BOARDS_AT - 26, BOARDS_AT - 8);
    float drop = ease_spring(show_progress(show, 0, 14)) - away;
    float swing = 0.55F * sinf(show->time * 0.3F) * (1 - show_progress(show, 0, BOARDS_AT));
    Vec2 pivot = {show->hall.middle.x, mix(-90, show->hall.middle.y - 108, drop)};
    if (away >= 1) {
        return;
    }
    Canvas *canvas = show->painter->canvas;
    Box rope = {pivot.x - 1.5F, -4, 3, fmaxf(pivot.y + 6, 0)};
    canvas_fill_round(canvas, box_grown(rope, 1.5F), 2, COLOUR_INK);
    canvas_fill_round(canvas, rope, 1, COLOUR_WOOD);
    for (int peal = 0; peal < 3; peal++) {
        float age = show_progress(show, 5 + 21 * peal, 36);
        SDL_Color light = colour_faded(COLOUR_FIREFLY, age > 0 ? 0.5F * (1 - age) : 0);
        float size = 60 + 130 * age;
        canvas_fill_round(canvas, box_around((Vec2){pivot.x, pivot.y + 38}, size, size), size / 2,
                          light);
    }
    Vec2 clapper = {pivot.x + 62 * sinf(swing * 0.6F - swing), pivot.y + 62 * cosf(swing * 0.4F)};
    canvas_fill_round(canvas, box_around(clapper, 18, 18), 9, COLOUR_INK);
    canvas_fill_round(canvas, box_around(clapper, 12, 12), 6, COLOUR_WOOD);
    show_sprite(show, "devices/bell", BELL_SCALE,
                placed_with(pivot, BELL_SCALE, swing, COLOUR_WHITE));
}

static void draw_emblems(const Show *show, Box slab) {
    int32_t winner = show->scoreboard->winner;
    for (int32_t end = 0; end < TEAM_COUNT; end++) {
        Vec2 at = {slab.x + (float)end * slab.w, box_centre(slab).y};
        float rock = 0.12F * sinf(show_seconds(show) * 3) * (end ? 1.0F : -1.0F);
        team_draw_emblem(show->large, winner == NO_TEAM ? end : winner,
                         placed_with(at, slab.h / 17, rock, COLOUR_WHITE));
    }
}

static SDL_Color slab_colour(const Scoreboard *scoreboard) {
    if (scoreboard->winner == NO_TEAM) {
        return COLOUR_WOOD;
    }
    return team_trim(scoreboard->winner);
}

void show_result(const Show *show) {
    const Painter *painter = show->painter;
    float grown = ease_spring(show_progress(show, RESULT_AT, 16));
    float risen = ramp(show->time, BOARDS_AT - 14, BOARDS_AT + 8);
    draw_bell(show);
    if (grown < 0.1F) {
        return;
    }
    Words words = words_for(show->scoreboard);
    float size = mix(LARGE_TITLE, SMALL_TITLE, risen) * grown;
    Vec2 middle = {show->hall.middle.x, mix(show->hall.middle.y, show->hall.heading.y + 14, risen)};
    Box slab =
        box_around(middle, text_width(painter->font, words.title, size) + 4.2F * size, 1.9F * size);
    paint_slab(painter, slab, slab_colour(show->scoreboard));
    draw_emblems(show, slab);
    text_draw(painter->font, words.title, (Vec2){middle.x, middle.y - size * 0.1F},
              (TextStyle){size, COLOUR_CREAM, ALIGN_CENTRE, 0});
    text_draw(painter->font, words.detail, (Vec2){middle.x, slab.y + slab.h + mix(20, 10, risen)},
              (TextStyle){mix(12, 7, risen),
                          colour_faded(COLOUR_CREAM, show_progress(show, RESULT_AT + 10, 12)),
                          ALIGN_CENTRE, show->hall.heading.w});
}
