/* The controls page as it is seen: two blocks of verbs, and a line of help under them. */
#include "app/input/key_caps.h"
#include "app/input/verbs.h"
#include "app/screens/settings/controls_page.h"
#include <math.h>

#define BLOCK_GAP 10.0F
#define HEADING_HEIGHT 18.0F
#define LABEL_WIDTH 95.0F
#define CELL_PITCH 63.0F

/* The blocks keep their height, and share it among the verbs and the button for the defaults. */
enum { BLOCKS = 2, BLOCK_ROWS = (VERB_COUNT + BLOCKS) / BLOCKS };
#define ROW_PITCH (188.0F / BLOCK_ROWS)
#define CELL_HEIGHT (ROW_PITCH - 3.5F)

static Box block_box(Box page, int block) {
    float width = (page.w - BLOCK_GAP) / BLOCKS;
    return (Box){page.x + (width + BLOCK_GAP) * (float)block, page.y, width,
                 HEADING_HEIGHT + BLOCK_ROWS * ROW_PITCH + 2};
}

static Box cell_box(Box page, int cell) {
    Box block = block_box(page, (int)cell_verb(cell) / BLOCK_ROWS);
    return (Box){block.x + LABEL_WIDTH + CELL_PITCH * (float)cell_set(cell),
                 block.y + HEADING_HEIGHT + ROW_PITCH * (float)(cell_verb(cell) % BLOCK_ROWS),
                 CELL_PITCH - 3, CELL_HEIGHT};
}

void controls_lay_out(SettingsScreen *settings, Box box) {
    for (int cell = 0; cell <= CELL_COUNT; cell++) {
        page_entry(settings, cell)->box = cell_box(box, cell);
    }
    page_entry(settings, CELL_COUNT)->box.w += 2 * CELL_PITCH;
}

static bool has_news(const SettingsScreen *settings) {
    return settings->news[0] && settings->news_entry == page_selection(settings);
}

static void draw_cell(const SettingsScreen *settings, int cell, float seconds) {
    const Game *game = settings->screen.game;
    const Painter *painter = &game->painter;
    const MenuEntry *entry = page_entry(settings, cell);
    Binding binding = game->settings.bindings.of[cell_set(cell)][cell_verb(cell)][0];
    KeyCap key = key_cap_of(cell_set(cell), binding);
    Vec2 middle = box_centre(entry->box);
    float key_width = prompt_width(painter, key, "") - 4;
    SDL_Color ground = binding == UNBOUND ? COLOUR_BARN : COLOUR_PLUM;
    canvas_fill_round(painter->canvas, box_grown(entry->box, 1.6F), 7.6F,
                      colour_faded(COLOUR_CREAM, entry->glow));
    canvas_fill_round(painter->canvas, entry->box, 6,
                      colour_mix(ground, COLOUR_GRASS, entry->glow));
    if (settings->listening && cell == page_selection(settings)) {
        text_draw(painter->font, "?", (Vec2){middle.x, middle.y - 1.5F * sinf(seconds * 6)},
                  (TextStyle){10, COLOUR_CREAM, ALIGN_CENTRE, 0});
    } else if (binding == UNBOUND || key_width > entry->box.w) {
        text_draw(painter->font, key_in_words(key).text, middle,
                  (TextStyle){6, COLOUR_CREAM, ALIGN_CENTRE, entry->box.w - 2});
    } else {
        paint_prompt(painter, key, "", (Vec2){middle.x - key_width / 2, middle.y});
    }
}

static void draw_block(const SettingsScreen *settings, Box page, int block) {
    const Painter *painter = &settings->screen.game->painter;
    Box box = block_box(page, block);
    canvas_fill_round(painter->canvas, box, 8, colour_faded(COLOUR_INK, 0.6F));
    for (ControlSet set = 0; set < SET_COUNT; set++) {
        Box first = cell_box(page, block * BLOCK_ROWS * SET_COUNT + (int)set);
        text_draw(painter->font, set_title(set), (Vec2){box_centre(first).x, box.y + 9},
                  (TextStyle){6.5F, COLOUR_MIST, ALIGN_CENTRE, first.w});
    }
    for (int row = block * BLOCK_ROWS; row < SDL_min((block + 1) * BLOCK_ROWS, VERB_COUNT); row++) {
        bool displaced = has_news(settings) && settings->displaced == (Verb)row;
        text_draw(
            painter->font, verb_title((Verb)row),
            (Vec2){box.x + 8, box_centre(cell_box(page, row * SET_COUNT)).y},
            (TextStyle){7, displaced ? COLOUR_CORN : COLOUR_CREAM, ALIGN_LEFT, LABEL_WIDTH - 11});
    }
}

static void tell_of_spares(const Bindings *bindings, int cell, char *line, size_t size) {
    const Binding *list = bindings->of[cell_set(cell)][cell_verb(cell)];
    for (int i = 1; i < MOST_BINDINGS && list[i] != UNBOUND; i++) {
        SDL_strlcat(line, i == 1 ? " It is also on " : " and ", size);
        SDL_strlcat(line, key_in_words(key_cap_of(cell_set(cell), list[i])).text, size);
    }
}

static void word_help(const SettingsScreen *settings, char *line, size_t size) {
    int cell = page_selection(settings);
    if (settings->listening) {
        SDL_snprintf(line, size, "Press a %s for %s%s",
                     cell_set(cell) == SET_PAD ? "button" : "key", verb_title(cell_verb(cell)),
                     cell_set(cell) == SET_PAD ? ", alone or while holding LB" : "");
    } else if (has_news(settings)) {
        SDL_strlcpy(line, settings->news, size);
    } else if (cell < 0 || cell == CELL_COUNT) {
        SDL_strlcpy(line, "Both sets of keys work at once. Menus always keep their own.", size);
    } else {
        SDL_snprintf(line, size, "Choose to change %s.", verb_title(cell_verb(cell)));
        tell_of_spares(&settings->screen.game->settings.bindings, cell, line, size);
    }
}

void controls_draw(const SettingsScreen *settings, Box box, float seconds) {
    const Painter *painter = &settings->screen.game->painter;
    char line[sizeof settings->news];
    for (int block = 0; block < BLOCKS; block++) {
        draw_block(settings, box, block);
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        draw_cell(settings, cell, seconds);
    }
    menu_draw_button(page_entry(settings, CELL_COUNT), painter, COLOUR_WOOD);
    if (page_selection(settings) == CELL_COUNT) {
        menu_draw_hen(page_entry(settings, CELL_COUNT), painter, seconds);
    }
    word_help(settings, line, sizeof line);
    bool urgent = settings->listening || has_news(settings);
    text_draw(painter->font, line, (Vec2){box_centre(box).x, box.y + box.h - 10},
              (TextStyle){7.5F, urgent ? COLOUR_CORN : COLOUR_CREAM, ALIGN_CENTRE, box.w});
}
