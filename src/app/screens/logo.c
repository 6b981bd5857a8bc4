#include "app/screens/logo.h"
#include <math.h>

#define LETTER_SIZE 46.0F
#define LETTER_OVERLAP 7.0F

/* One letter each. `top` is how far its top edge is above the middle, as a share of the size. */
static const struct {
    char text[2];
    float top;
    enum { NOBODY, HEN, SLEEPER, OWLET } sitter;
} letters[] = {
    {"P", 0.67F, HEN}, {"e", 0, NOBODY},  {"c", 0.39F, SLEEPER}, {"k", 0, NOBODY},
    {"i", 0, NOBODY},  {"n", 0.39F, HEN}, {"g", 0, NOBODY},      {" ", 0, NOBODY},
    {"O", 0.68F, HEN}, {"r", 0, NOBODY},  {"d", 0, NOBODY},      {"e", 0.39F, OWLET},
    {"r", 0, NOBODY},
};
enum { LETTER_COUNT = SDL_arraysize(letters), FIRST_WORD_LENGTH = 7 };

static float advance(const Painter *painter, int nth) {
    return text_width(painter->font, letters[nth].text, LETTER_SIZE) - LETTER_OVERLAP;
}

static float lift(int nth, float seconds) {
    float falling = 1 - ease_spring((seconds - 0.04F * (float)nth) / 0.55F);
    return 260 * falling + 2.2F * sinf(seconds * 2.2F - 0.55F * (float)nth);
}

static void draw_sitter(const Painter *painter, int nth, Vec2 middle, float seconds) {
    Vec2 feet = {middle.x, middle.y - letters[nth].top * LETTER_SIZE};
    float scale = nth > FIRST_WORD_LENGTH ? -1.5F : 1.5F;
    HenPose pose = hen_pose_idle(nth, seconds);
    pose.leader = nth == 0;
    if (letters[nth].sitter == HEN) {
        paint_hen(painter, pose, feet, scale);
    } else if (letters[nth].sitter == SLEEPER) {
        paint_hen(painter, hen_pose_asleep(nth, seconds), feet, -scale);
    } else if (letters[nth].sitter == OWLET) {
        figures_draw_owlet(&painter->figures, owlet_pose_idle(nth, seconds),
                           (Placement){feet, {1.4F, 1.4F}, 0, COLOUR_WHITE});
    }
}

/* On ink, as anything may be going on behind it. */
static void draw_motto(const Painter *painter, Vec2 centre, float opacity) {
    const char *motto = "Wake one hen. Bring them all home.";
    TextStyle style = {9, colour_faded(COLOUR_CREAM, opacity), ALIGN_CENTRE, 0};
    Box pill = box_around(centre, text_width(painter->font, motto, style.size) + 20, PILL_HEIGHT);
    canvas_fill_round(painter->canvas, pill, pill.h / 2,
                      colour_faded(COLOUR_INK, 0.6F * fminf(opacity, 1)));
    text_draw(painter->font, motto, centre, style);
}

void logo_draw(const Painter *painter, Vec2 centre, float seconds) {
    float left = centre.x;
    for (int i = 0; i < LETTER_COUNT; i++) {
        left -= advance(painter, i) / 2;
    }
    for (int i = 0; i < LETTER_COUNT; i++) {
        float width = advance(painter, i);
        Vec2 middle = {left + width / 2, centre.y - lift(i, seconds)};
        SDL_Color colour = i < FIRST_WORD_LENGTH ? COLOUR_CREAM : COLOUR_CORN;
        text_draw(painter->font, letters[i].text, middle,
                  (TextStyle){LETTER_SIZE, colour, ALIGN_CENTRE, 0});
        draw_sitter(painter, i, middle, seconds);
        left += width;
    }
    draw_motto(painter, (Vec2){centre.x, centre.y + 58}, (seconds - 0.8F) * 2);
}
