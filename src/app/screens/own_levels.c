/* The player's own levels, each with a button to play it and one to edit it. */
#include "app/editor/editor.h"
#include "app/editor/source.h"
#include "app/files/shelf.h"
#include "app/game.h"

#define PANEL_WIDTH 500.0F
#define PANEL_HEIGHT 292.0F
#define ROW_PITCH 43.0F
#define ROW_HEIGHT 39.0F
#define THUMBNAIL_CELL 1.75F

enum { ROWS_SHOWN = 5 };

/* The menu is "New level", and then "Play" and "Edit" for each level. */
typedef struct {
    Screen screen;
    Shelf shelf;
    int first_shown;
    char trouble[600]; /* why the last choice came to nothing */
} OwnLevels;

static int selected_row(const OwnLevels *levels) {
    return SDL_max(levels->screen.menu.selected - 1, 0) / 2;
}

static void edit(OwnLevels *levels, const char *path) {
    Game *game = levels->screen.game;
    Problems problems = {0};
    game->editor = editor_open(game, path, &problems);
    if (game->editor) {
        game->editor->from_title = true;
        screens_fade_to(&game->screens, (Place){&editor_screen, NULL, NULL});
        return;
    }
    const Problem *problem = &problems.items[0];
    problems_print(&problems, path, stderr);
    if (problem->line > 0) {
        SDL_snprintf(levels->trouble, sizeof levels->trouble,
                     "Mend line %d in a text editor first: %s", problem->line, problem->text);
    } else {
        SDL_strlcpy(levels->trouble, problem->text, sizeof levels->trouble);
    }
}

static void choose_new(Screen *screen) {
    OwnLevels *levels = (OwnLevels *)screen;
    char *stem = NULL;
    if (levels->shelf.folder && SDL_asprintf(&stem, "%smy-level", levels->shelf.folder) >= 0) {
        char *path = unused_level_path(stem);
        if (path) {
            edit(levels, path);
        }
        SDL_free(path);
    }
    SDL_free(stem);
}

static void choose_edit(Screen *screen) {
    OwnLevels *levels = (OwnLevels *)screen;
    edit(levels, levels->shelf.items[selected_row(levels)].path);
}

static void choose_play(Screen *screen) {
    OwnLevels *levels = (OwnLevels *)screen;
    Course *course = &screen->game->own;
    course_close(course);
    course->origin = ORIGIN_SHELF;
    if (course_open(course, levels->shelf.items[selected_row(levels)].path)) {
        screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, course});
    } else {
        SDL_strlcpy(levels->trouble, "That level has errors. Edit it to mend them",
                    sizeof levels->trouble);
    }
}

static bool own_levels_open(Screen *screen) {
    OwnLevels *levels = (OwnLevels *)screen;
    if (!shelf_open(&levels->shelf)) {
        SDL_snprintf(levels->trouble, sizeof levels->trouble, "No folder to keep levels in: %s",
                     SDL_GetError());
    }
    bool added = menu_add(&screen->menu, "New level", choose_new);
    for (int i = 0; i < levels->shelf.count && added; i++) {
        added = menu_add(&screen->menu, "Play", choose_play) &&
                menu_add(&screen->menu, "Edit", choose_edit);
    }
    return added;
}

static void own_levels_close(Screen *screen) {
    shelf_close(&((OwnLevels *)screen)->shelf);
}

static Box panel_box(Vec2 canvas) {
    return box_around((Vec2){canvas.x / 2, canvas.y / 2 + 2}, PANEL_WIDTH, PANEL_HEIGHT);
}

static Box row_box(const OwnLevels *levels, Box panel, int row) {
    return (Box){panel.x + 16, panel.y + 60 + ROW_PITCH * (float)(row - levels->first_shown),
                 panel.w - 32, ROW_HEIGHT};
}

static bool is_shown(const OwnLevels *levels, int row) {
    return row >= levels->first_shown && row < levels->first_shown + ROWS_SHOWN;
}

/* A row that is out of sight has buttons of no size, which keys reach and the pointer does not.
 * Those above the list are squeezed in under "New level", so that going up meets them first. */
static Box play_box(const OwnLevels *levels, Box panel, int row) {
    Box box = row_box(levels, panel, SDL_max(row, levels->first_shown));
    Box play = {box.x + box.w - 166, box.y + 7, 76, 25};
    if (row < levels->first_shown) {
        play.y -= row == levels->first_shown - 1 ? 2 : 4;
    }
    return is_shown(levels, row) ? play : box_around(box_centre(play), 0, 0);
}

static void own_levels_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    OwnLevels *levels = (OwnLevels *)screen;
    MenuEntry *entries = screen->menu.entries;
    Box panel = panel_box(canvas);
    int selected = selected_row(levels);
    if (screen->menu.selected > 0) {
        levels->first_shown = SDL_clamp(levels->first_shown, selected - ROWS_SHOWN + 1, selected);
    }
    entries[0].box = (Box){panel.x + panel.w - 182, panel.y + 26, 160, 25};
    for (int row = 0; row < levels->shelf.count; row++) {
        entries[1 + 2 * row].box = play_box(levels, panel, row);
        entries[2 + 2 * row].box = box_moved(entries[1 + 2 * row].box, 84, 0);
    }
}

static void draw_thumbnail(Canvas *canvas, const OwnLevel *own, Vec2 corner) {
    static const SDL_Color colours[TILE_DOOR + 1] = {
        [TILE_SOLID] = RGB_INIT(0xA5643C),  [TILE_ONE_WAY] = RGB_INIT(0xE0A868),
        [TILE_SPIKES] = RGB_INIT(0xD9483B), [TILE_WATER] = RGB_INIT(0x4FA9DD),
        [TILE_CORN] = RGB_INIT(0xFFC83D),   [TILE_CRACKED] = RGB_INIT(0xC98F5E),
        [TILE_STONE] = RGB_INIT(0x8D8AA0),  [TILE_CRUMBLING] = RGB_INIT(0xD8B878)};
    Box whole = {corner.x, corner.y, THUMBNAIL_WIDTH * THUMBNAIL_CELL,
                 THUMBNAIL_HEIGHT * THUMBNAIL_CELL};
    canvas_fill(canvas, whole, RGB_COLOUR(0x8FA3D0), RGB_COLOUR(0xFBD3B4));
    for (int y = 0; y < THUMBNAIL_HEIGHT; y++) {
        for (int x = 0; x < THUMBNAIL_WIDTH; x++) {
            Tile tile = (Tile)own->thumbnail[y][x];
            bool turf = tile == TILE_SOLID && y > 0 && own->thumbnail[y - 1][x] == TILE_AIR;
            SDL_Color colour = turf ? COLOUR_GRASS : colours[tile];
            Box cell = {corner.x + THUMBNAIL_CELL * (float)x, corner.y + THUMBNAIL_CELL * (float)y,
                        THUMBNAIL_CELL, THUMBNAIL_CELL};
            if (tile != TILE_AIR) {
                canvas_fill(canvas, cell, colour, colour);
            }
        }
    }
}

static void draw_row(const Painter *painter, OwnLevel *own, Box box) {
    float left = box.x + 98;
    float width = box.w - 272;
    own_level_read(own);
    canvas_fill_round(painter->canvas, box, 7, colour_faded(COLOUR_INK, 0.74F));
    draw_thumbnail(painter->canvas, own, (Vec2){box.x + 6, box.y + 4});
    text_draw(painter->font, own->name, (Vec2){left, box.y + 13},
              (TextStyle){9, COLOUR_CREAM, ALIGN_LEFT, width});
    text_draw(painter->font, own->about, (Vec2){left, box.y + 28},
              (TextStyle){5.5F, own->playable ? COLOUR_MIST : COLOUR_FAULT, ALIGN_LEFT, width});
}

static void draw_captions(const OwnLevels *levels, const Painter *painter, Box panel) {
    const Shelf *shelf = &levels->shelf;
    char caption[96] = "None yet. Make one!";
    if (shelf->count > 0) {
        SDL_snprintf(caption, sizeof caption, "%d to %d of %d", levels->first_shown + 1,
                     SDL_min(levels->first_shown + ROWS_SHOWN, shelf->count), shelf->count);
    }
    text_draw(painter->font, caption, (Vec2){panel.x + 22, panel.y + 39},
              (TextStyle){8, COLOUR_MIST, ALIGN_LEFT, 0});
    bool troubled = levels->trouble[0];
    const char *where = levels->screen.game->in_page
                            ? "Kept in this browser. Drop a level file on the page to play it"
                            : shelf->folder;
    text_draw(painter->font, troubled ? levels->trouble : where,
              (Vec2){box_centre(panel).x, panel.y + panel.h + 9},
              (TextStyle){6, troubled ? COLOUR_CORN : COLOUR_CREAM, ALIGN_CENTRE, panel.w});
}

static void own_levels_draw(Screen *screen, float blend) {
    OwnLevels *levels = (OwnLevels *)screen;
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = panel_box(canvas_size(painter->canvas));
    paint_shade(painter, SDL_min(seconds * 3, 0.45F));
    paint_panel(painter, panel, "My levels");
    draw_captions(levels, painter, panel);
    for (int row = levels->first_shown; row < levels->shelf.count && is_shown(levels, row); row++) {
        draw_row(painter, &levels->shelf.items[row], row_box(levels, panel, row));
    }
    menu_draw(&screen->menu, painter, seconds);
    screen_draw_footer(screen);
}

const ScreenKind own_levels_screen = {
    .name = "my-levels",
    .size = sizeof(OwnLevels),
    .open = own_levels_open,
    .close = own_levels_close,
    .back = choose_back,
    .lay_out = own_levels_lay_out,
    .draw = own_levels_draw,
};
