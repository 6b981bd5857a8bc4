#include "app/screens/party_controls.h"
#include "pecking/sim/observe.h"
#include "pecking/view/teams.h"

#define ROW_PITCH 20.0F
#define ACTION_WIDTH 96.0F

static const struct {
    Controls first, second; /* the first may be 0 */
    const char *action;
} rows[] = {
    {BUTTON_LEFT, BUTTON_RIGHT, "Run"},         {0, BUTTON_JUMP, "Jump"},
    {BUTTON_DOWN, BUTTON_JUMP, "Drop through"}, {0, BUTTON_PECK, "Peck, or charge"},
    {0, CONTROL_AIM, "Aim, or turn"},           {0, BUTTON_TOWER, "Tower"},
};

static Phrase action_of(size_t row) {
    Phrase action;
    if (rows[row].second == BUTTON_TOWER) {
        SDL_snprintf(action.text, sizeof action.text, "%s (%d)", rows[row].action,
                     form_followers_needed(FORM_TOWER));
    } else {
        SDL_strlcpy(action.text, rows[row].action, sizeof action.text);
    }
    return action;
}

static void draw_keys(const Game *game, int32_t player, size_t row, Vec2 centre) {
    const Painter *painter = &game->painter;
    KeyCap second = hive_controller_key_cap(&game->controller, player, rows[row].second);
    float second_width = prompt_width(painter, second, "");
    float first_width = 0;
    if (rows[row].first) {
        KeyCap first = hive_controller_key_cap(&game->controller, player, rows[row].first);
        first_width = prompt_width(painter, first, "") - 2;
        paint_prompt(painter, first, "",
                     (Vec2){centre.x + 2 - (first_width + second_width) / 2, centre.y});
    }
    paint_prompt(painter, second, "",
                 (Vec2){centre.x + 2 + (first_width - second_width) / 2, centre.y});
}

static void draw_column(const Game *game, int32_t player, Vec2 top) {
    const Party *party = game->controller.party;
    if (party->count > 0) {
        player_draw_badge(&game->painter.figures, game->painter.font, player, placed_at(top));
    }
    bool can_aim = party_grip(party, player) != GRIP_ARROWS;
    for (size_t row = 0; row < SDL_arraysize(rows); row++) {
        if (can_aim || rows[row].second != CONTROL_AIM) {
            draw_keys(game, player, row, (Vec2){top.x, top.y + 5 + ROW_PITCH * (float)(row + 1)});
        }
    }
}

static void draw_last_line(const Game *game, Vec2 centre) {
    const Painter *painter = &game->painter;
    int32_t missing = hive_controller_missing_pad(&game->controller);
    if (missing == NO_PLAYER) {
        const char *action = "Hold to start the round again";
        KeyCap key = game_key_cap(game, BUTTON_RETRY);
        centre.x -= prompt_width(painter, key, action) / 2;
        paint_prompt(painter, key, action, centre);
        return;
    }
    char text[64];
    SDL_snprintf(text, sizeof text, "Player %d has no pad: plug one in", missing + 1);
    paint_slab(painter, box_around(centre, 260, 19), COLOUR_BARN);
    text_draw(painter->font, text, (Vec2){centre.x, centre.y - 1},
              (TextStyle){7.5F, COLOUR_CREAM, ALIGN_CENTRE, 250});
}

void party_controls_draw(const Game *game, Box box) {
    const Painter *painter = &game->painter;
    canvas_fill_round(painter->canvas, box, 8, colour_faded(COLOUR_INK, 0.6F));
    int32_t columns = SDL_max(game->controller.party->count, 1);
    float pitch = SDL_min((box.w - ACTION_WIDTH - 4) / (float)columns, 90);
    Vec2 corner = {box_centre(box).x - (ACTION_WIDTH + pitch * (float)columns) / 2, box.y + 17};
    for (size_t row = 0; row < SDL_arraysize(rows); row++) {
        text_draw(painter->font, action_of(row).text,
                  (Vec2){corner.x + 6, corner.y + 5 + ROW_PITCH * (float)(row + 1)},
                  (TextStyle){7, COLOUR_CREAM, ALIGN_LEFT, ACTION_WIDTH - 6});
    }
    for (int32_t player = 0; player < columns; player++) {
        draw_column(game, player,
                    (Vec2){corner.x + ACTION_WIDTH + pitch * ((float)player + 0.5F), corner.y});
    }
    draw_last_line(game, (Vec2){box_centre(box).x, box.y + box.h - 17});
}
