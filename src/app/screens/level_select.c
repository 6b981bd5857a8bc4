/* A card for each level of the campaign, six to a page. Every level is open. */
#include "app/game.h"
#include "app/screens/level_card.h"
#include <math.h>

enum { COLUMNS = CARDS_ON_A_PAGE / 2 };

#define CARD_GAP 14.0F

typedef struct {
    Screen screen;
    float scroll; /* in pages; it eases toward the selected card's */
} LevelSelect;

static void choose_level(Screen *screen) {
    Course *course = &screen->game->campaign.items[screen->menu.selected];
    screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, course});
}

static float selected_page(const Screen *screen) {
    int page = screen->menu.selected / CARDS_ON_A_PAGE;
    return (float)page;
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

static void level_select_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    for (int i = 0; i < screen->menu.count; i++) {
        int page = i / CARDS_ON_A_PAGE;
        int row = i % CARDS_ON_A_PAGE / COLUMNS;
        Vec2 centre = {canvas.x * (0.5F + (float)page - ((LevelSelect *)screen)->scroll) +
                           (CARD_WIDTH + CARD_GAP) * (float)(i % COLUMNS - 1),
                       canvas.y / 2 + 12 + (CARD_HEIGHT + CARD_GAP) * ((float)row - 0.5F)};
        screen->menu.entries[i].box = box_around(centre, CARD_WIDTH, CARD_HEIGHT);
    }
}

static void draw_page_dots(const Screen *screen, Vec2 centre) {
    int pages = (screen->menu.count + CARDS_ON_A_PAGE - 1) / CARDS_ON_A_PAGE;
    for (int page = 0; page < pages && pages > 1; page++) {
        Vec2 at = {centre.x + 12 * ((float)page - (float)(pages - 1) / 2), centre.y};
        bool shown = page == screen->menu.selected / CARDS_ON_A_PAGE;
        canvas_fill_round(screen->game->painter.canvas, box_around(at, 7, 7), 4,
                          shown ? COLOUR_CORN : COLOUR_MIST);
    }
}

static void level_select_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    const Course *courses = screen->game->campaign.items;
    Vec2 canvas = canvas_size(painter->canvas);
    float seconds = screen_seconds(screen, blend);
    paint_shade(painter, fminf(seconds * 3, 0.45F));
    text_draw(painter->font, courses[screen->menu.selected].world_name,
              (Vec2){canvas.x / 2, canvas.y / 2 - 146},
              (TextStyle){19, COLOUR_CREAM, ALIGN_CENTRE, VIEW_WIDTH - 40});
    for (int i = 0; i < screen->menu.count; i++) {
        const MenuEntry *entry = &screen->menu.entries[i];
        float dealt = ease_spring((seconds - 0.03F * (float)(i % CARDS_ON_A_PAGE)) / 0.3F);
        Box box = box_moved(entry->box, 0, 30 * (1 - dealt) - 3 * entry->glow);
        if (boxes_overlap(box, canvas_visible(painter->canvas))) {
            level_card_draw(
                painter, (LevelCard){&courses[i], i % CARDS_ON_A_PAGE, box, entry->glow}, seconds);
        }
    }
    draw_page_dots(screen, (Vec2){canvas.x / 2, canvas.y / 2 + 156});
    screen_draw_footer(screen);
}

const ScreenKind level_select_screen = {
    .name = "level-select",
    .size = sizeof(LevelSelect),
    .open = level_select_open,
    .back = choose_back,
    .tick = level_select_tick,
    .lay_out = level_select_lay_out,
    .draw = level_select_draw,
};
