#include "app/screens/controls_list.h"
#include "app/game.h"
#include "app/input/verbs.h"
#include "pecking/sim/observe.h"

typedef struct {
    Controls first, second; /* the first may be 0 */
    const char *action;
} Row;

static const Row getting_about[] = {
    {BUTTON_LEFT, BUTTON_RIGHT, "Run"},
    {BUTTON_UP, BUTTON_DOWN, "Look"},
    {0, BUTTON_JUMP, "Jump"},
    {BUTTON_DOWN, BUTTON_JUMP, "Drop through"},
    {0, BUTTON_SWITCH, "Switch leader"},
    {0, CONTROL_REWIND, "Hold to rewind"},
    {0, BUTTON_RETRY, "Hold to retry"},
    {0, CONTROL_PAUSE, "Pause"},
};

static const Row using_the_flock[] = {
    {0, BUTTON_PECK, "Peck, or charge"},
    {0, CONTROL_AIM, "Aim, or just turn"},
    {0, BUTTON_DROP, "Drop a hen"},
};

/* The second column goes on with the forms, and fills the box. */
enum { ROWS = SDL_arraysize(using_the_flock) + FORM_COUNT - FORM_TOWER };
#define ROW_PITCH (154.0F / (ROWS - 1))
_Static_assert(SDL_arraysize(getting_about) <= ROWS, "the first column must fit too");

/* The keys end at `at`, and the action begins there. */
static void draw_row(const Game *game, Row row, Vec2 at) {
    const Painter *painter = &game->painter;
    KeyCap key = game_key_cap(game, row.second);
    if (game->settings.toggles && row.second & (CONTROL_REWIND | BUTTON_RETRY)) {
        row.action = verb_title(verb_of_control(row.second));
    }
    float left = at.x - prompt_width(painter, key, "");
    paint_prompt(painter, key, row.action, (Vec2){left, at.y});
    if (row.first) {
        key = game_key_cap(game, row.first);
        paint_prompt(painter, key, "", (Vec2){left - prompt_width(painter, key, ""), at.y});
    }
}

/* Returns where the next row goes. */
static Vec2 draw_rows(const Game *game, const Row *rows, size_t count, Vec2 at) {
    for (size_t i = 0; i < count; i++, at.y += ROW_PITCH) {
        draw_row(game, rows[i], at);
    }
    return at;
}

static void draw_form(const Game *game, Form form, bool allowed, Vec2 at) {
    const Painter *painter = &game->painter;
    char text[40];
    SDL_snprintf(text, sizeof text, "%s (%d)", form_title(form), form_followers_needed(form));
    draw_row(game, (Row){0, form_button(form), ""}, at);
    paint_form_icon(painter, form, (Vec2){at.x + 9, at.y}, 0.9F, !allowed);
    text_draw(painter->font, text, (Vec2){at.x + 22, at.y - 0.3F},
              (TextStyle){7, colour_faded(COLOUR_CREAM, allowed ? 1 : 0.45F), ALIGN_LEFT, 104});
}

void controls_list_draw(const Game *game, const Level *level, Box box) {
    canvas_fill_round(game->painter.canvas, box, 8, colour_faded(COLOUR_INK, 0.6F));
    draw_rows(game, getting_about, SDL_arraysize(getting_about), (Vec2){box.x + 72, box.y + 16});
    Vec2 at = draw_rows(game, using_the_flock, SDL_arraysize(using_the_flock),
                        (Vec2){box.x + box.w - 134, box.y + 16});
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++, at.y += ROW_PITCH) {
        draw_form(game, form, level->forms & 1U << form, at);
    }
}
