#include "view/story/film.h"

static const float page_turn = 0.55F;

float film_length(Film film) {
    float length = 0;
    for (; *film; film++) {
        length += (*film)->length;
    }
    return length;
}

static void draw_part(const Shot *shot, Stage *stage, float t, float left, float right) {
    stage->left = left;
    stage->right = right;
    if (stage_keep_to(stage, left, right)) {
        shot->draw(stage, t);
    }
}

static void draw_margins(const Stage *stage) {
    Vec2 screen = canvas_size(stage->canvas);
    Box page = stage_page(stage);
    const Box margins[] = {{0, 0, screen.x, page.y},
                           {0, page.y + page.h, screen.x, page.y + 1},
                           {0, 0, page.x, screen.y},
                           {page.x + page.w, 0, page.x + 1, screen.y}};
    for (size_t i = 0; i < SDL_arraysize(margins); i++) {
        canvas_fill(stage->canvas, margins[i], COLOUR_INK, COLOUR_INK);
    }
}

void film_draw(Film film, Stage *stage, float seconds) {
    const Shot *last = NULL;
    for (; film[1] && seconds >= (*film)->length; film++) {
        last = *film;
        seconds -= last->length;
    }
    float edge = last ? VIEW_WIDTH * ramp(seconds, page_turn, 0) : 0;
    if (last) {
        draw_part(last, stage, last->length + seconds, 0, edge);
    }
    draw_part(*film, stage, seconds, edge, VIEW_WIDTH);
    canvas_clip(stage->canvas, NULL);
    if (edge > 0) {
        gutter_draw(stage->canvas, stage_page(stage).x + edge);
    }
    canvas_use_screen(stage->canvas);
    canvas_use_light(stage->canvas, COLOUR_WHITE);
    draw_margins(stage);
}

void sound_at(const Soundtrack *track, float at, Effect effect, float volume) {
    if (track->from <= at && at < track->to) {
        audio_play_effect(track->audio, effect, (Play){(int)(at * 10), volume, 0});
    }
}

void film_sound(Film film, Soundtrack track) {
    for (; *film; film++) {
        (*film)->sound(&track);
        track.from -= (*film)->length;
        track.to -= (*film)->length;
    }
}
