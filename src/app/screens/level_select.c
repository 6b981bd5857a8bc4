/* A card for each level of the campaign, six to a page. Each world begins a page, and every
 * level is open. */
#include "app/game.h"
#include "app/screens/level_card.h"
#include <math.h>

enum { COLUMNS = 3, CARDS_ON_A_PAGE = 2 * COLUMNS };

#define CARD_GAP 14.0F

/* A run of the campaign's levels, all of one world. Past the last page it is empty. */
typedef struct {
    int number;
    int first, count;
} Page;

typedef struct {
    Screen screen;
    float scroll; /* in pages; it eases toward the selected card's */
} LevelSelect;

static void choose_level(Screen *screen) {
    Course *course = &screen->game->campaign.items[screen->menu.selected];
    screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, course});
}

static Page page_after(const Screen *screen, Page page) {
    const CourseList *campaign = &screen->game->campaign;
    Page next = {page.number + (page.count > 0), page.first + page.count, 0};
    const Course *courses = campaign->items + next.first;
    while (next.count < CARDS_ON_A_PAGE && next.first + next.count < campaign->count &&
           courses[next.count].world_name == courses[0].world_name) {
        next.count++;
    }
    return next;
}

static Page page_of(const Screen *screen, int level) {
    Page page = page_after(screen, (Page){0});
    while (level >= page.first + page.count) {
        page = page_after(screen, page);
    }
    return page;
}

static float selected_page(const Screen *screen) {
    return (float)page_of(screen, screen->menu.selected).number;
}

/* Starts on the level just left, else on the first that is not won. */
static bool level_select_open(Screen *screen) {
    const CourseList *campaign = &screen->game->campaign;
    int start = -1;
    for (int i = 0; i < campaign->count; i++) {
        const Course *course = &campaign->items[i];
        if (!menu_add(&screen->menu, course->name, choose_level)) {
            return false;
        }
        start = course == screen->course || (start < 0 && !course->won) ? i : start;
    }
    screen->menu.selected = SDL_max(start, 0);
    ((LevelSelect *)screen)->scroll = selected_page(screen);
    return true;
}

static void level_select_tick(Screen *screen) {
    LevelSelect *select = (LevelSelect *)screen;
    select->scroll += (selected_page(screen) - select->scroll) * 0.25F;
}

static void lay_out_page(Screen *screen, Page page, Vec2 middle) {
    for (int i = 0; i < page.count; i++) {
        int row = i / COLUMNS;
        int in_row = SDL_min(page.count - row * COLUMNS, COLUMNS);
        float across = (float)(i % COLUMNS) - (float)(in_row - 1) / 2;
        float down = page.count > COLUMNS ? (float)row - 0.5F : 0;
        Vec2 centre = {middle.x + (CARD_WIDTH + CARD_GAP) * across,
                       middle.y + (CARD_HEIGHT + CARD_GAP) * down};
        screen->menu.entries[page.first + i].box = box_around(centre, CARD_WIDTH, CARD_HEIGHT);
    }
}

static void level_select_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    for (Page page = page_of(screen, 0); page.count > 0; page = page_after(screen, page)) {
        float pages_away = (float)page.number - ((LevelSelect *)screen)->scroll;
        lay_out_page(screen, page, (Vec2){canvas.x * (0.5F + pages_away), canvas.y / 2 + 12});
    }
}

/* A tab beside the heading names the page on that side, -1 or 1, and leads to it. */
static Box tab_box(const Screen *screen, int side) {
    Vec2 canvas = canvas_size(screen->game->painter.canvas);
    return box_around((Vec2){canvas.x / 2 + 229 * (float)side, canvas.y / 2 - 146}, 140, 22);
}

/* The first level of the page on that side, or -1. */
static int level_beyond(const Screen *screen, int side) {
    Page page = page_of(screen, screen->menu.selected);
    int level = side < 0 ? page.first - 1 : page.first + page.count;
    return level >= 0 && level < screen->menu.count ? page_of(screen, level).first : -1;
}

static void level_select_click(Screen *screen, Vec2 pointer) {
    int side = pointer.x < canvas_size(screen->game->painter.canvas).x / 2 ? -1 : 1;
    int level = level_beyond(screen, side);
    if (level >= 0 && boxes_overlap(tab_box(screen, side), (Box){pointer.x, pointer.y, 0, 0})) {
        screens_scroll(&screen->game->screens, level - screen->menu.selected);
    }
}

static void draw_tab(const Screen *screen, int side) {
    const Painter *painter = &screen->game->painter;
    int level = level_beyond(screen, side);
    if (level < 0) {
        return;
    }
    Box tab = tab_box(screen, side);
    Vec2 at = {box_centre(tab).x, box_centre(tab).y - 1};
    paint_slab(painter, tab, COLOUR_BARN);
    text_draw(painter->font, side < 0 ? "←" : "→", (Vec2){at.x + 58 * (float)side, at.y},
              (TextStyle){8, COLOUR_CORN, ALIGN_CENTRE, 0});
    text_draw(painter->font, screen->game->campaign.items[level].world_name,
              (Vec2){at.x - 7 * (float)side, at.y},
              (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, 112});
}

static void draw_page_dots(const Screen *screen, Vec2 centre) {
    int pages = page_of(screen, screen->menu.count - 1).number + 1;
    int shown = page_of(screen, screen->menu.selected).number;
    for (int page = 0; page < pages && pages > 1; page++) {
        Vec2 at = {centre.x + 12 * ((float)page - (float)(pages - 1) / 2), centre.y};
        canvas_fill_round(screen->game->painter.canvas, box_around(at, 7, 7), 4,
                          page == shown ? COLOUR_CORN : COLOUR_MIST);
    }
}

static void draw_cards(const Screen *screen, Page page, float seconds) {
    const Painter *painter = &screen->game->painter;
    for (int i = page.first; i < page.first + page.count; i++) {
        const MenuEntry *entry = &screen->menu.entries[i];
        float dealt = ease_spring((seconds - 0.03F * (float)(i - page.first)) / 0.3F);
        Box box = box_moved(entry->box, 0, 30 * (1 - dealt) - 3 * entry->glow);
        if (boxes_overlap(box, canvas_visible(painter->canvas))) {
            LevelCard card = {&screen->game->campaign.items[i], i, box, entry->glow};
            level_card_draw(painter, card, seconds);
        }
    }
}

static void level_select_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    Vec2 canvas = canvas_size(painter->canvas);
    float seconds = screen_seconds(screen, blend);
    paint_shade(painter, fminf(seconds * 3, 0.45F));
    text_draw(painter->font, screen->game->campaign.items[screen->menu.selected].world_name,
              (Vec2){canvas.x / 2, canvas.y / 2 - 146},
              (TextStyle){19, COLOUR_CREAM, ALIGN_CENTRE, 300});
    draw_tab(screen, -1);
    draw_tab(screen, 1);
    for (Page page = page_of(screen, 0); page.count > 0; page = page_after(screen, page)) {
        draw_cards(screen, page, seconds);
    }
    draw_page_dots(screen, (Vec2){canvas.x / 2, canvas.y / 2 + 156});
    screen_draw_footer(screen);
}

const ScreenKind level_select_screen = {
    .name = "level-select",
    .size = sizeof(LevelSelect),
    .open = level_select_open,
    .back = choose_back,
    .click = level_select_click,
    .tick = level_select_tick,
    .lay_out = level_select_lay_out,
    .draw = level_select_draw,
};
