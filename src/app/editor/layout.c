#include "app/editor/layout.h"
#include "app/editor/actions.h"
#include "app/editor/fields.h"
#include "app/editor/teams.h"
#include "pecking/sim/observe.h"
#include "pecking/view/teams.h"

#define TOP_HEIGHT 30.0F
#define BOTTOM_HEIGHT 19.0F
#define LEFT_WIDTH 78.0F
#define RIGHT_WIDTH 124.0F
#define SWATCH 22.0F
#define SWATCH_PITCH 24.0F
#define SWATCH_ROW_PITCH 22.25F /* twelve rows fit the lowest screen */
#define HEADING_HEIGHT 13.0F

enum { SWATCHES_IN_A_ROW = 3, TILE_ROWS = 3, ENTITY_ROWS = 7 };
_Static_assert(TILE_KIND_COUNT <= TILE_ROWS * SWATCHES_IN_A_ROW, "the palette has room");
_Static_assert(ENTITY_TYPE_COUNT - 1 <= ENTITY_ROWS * SWATCHES_IN_A_ROW, "and for all but `team`");

static const struct {
    const char *name, *sprite, *about;
} tools[TOOL_COUNT] = {
    [TOOL_BRUSH] = {"brush", "editor/brush", "Paints the chosen tile wherever you drag."},
    [TOOL_BOX] = {"box", "editor/box", "Paints a box of the chosen tile, from corner to corner."},
    [TOOL_FILL] = {"fill", "editor/fill",
                   "Paints a whole patch with the chosen tile. Water stays below where you click."},
    [TOOL_ERASE] = {"erase", "editor/erase", "Removes tiles, or entities if you start on one."},
    [TOOL_SELECT] = {"select", "editor/select",
                     "Moves an entity, and shows its properties and handles."},
    [TOOL_LINK] = {"link", "editor/link",
                   "Joins a plate or a perch to a door or a platform, or a bell to hens."},
    [TOOL_PLACE] = {.name = "place"},
    [TOOL_PLAY] = {.name = "play"},
};

const char *tool_name(Tool tool) {
    return tools[tool].name;
}

const char *reach_name(int form) {
    return form == NO_REACH ? "off" : form == FORM_LINE ? "jump" : form_name((Form)form);
}

/* Swatches are dealt in rows, under headings. */
typedef struct {
    Widgets *widgets;
    float top;
    int dealt;
} Palette;

static void begin_group(Palette *palette, const char *heading) {
    int rows = (palette->dealt + SWATCHES_IN_A_ROW - 1) / SWATCHES_IN_A_ROW;
    palette->top += SWATCH_ROW_PITCH * (float)rows;
    Box box = {4, palette->top, LEFT_WIDTH - 8, HEADING_HEIGHT};
    widgets_add(palette->widgets, (Widget){WIDGET_HEADING, .box = box}, heading, NULL);
    palette->top += HEADING_HEIGHT;
    palette->dealt = 0;
}

static void deal(Palette *palette, const char *name, Widget swatch) {
    int row = palette->dealt / SWATCHES_IN_A_ROW;
    int column = palette->dealt++ % SWATCHES_IN_A_ROW;
    swatch.box =
        (Box){3.5F + SWATCH_PITCH * (float)column, palette->top + SWATCH_ROW_PITCH * (float)row,
              SWATCH, SWATCH_ROW_PITCH - 1.25F};
    widgets_add(palette->widgets, swatch, name, NULL);
}

/* Only those that do something in the level's mode. */
static void deal_entities(const Editor *editor, Palette *palette) {
    Mode mode = mode_of(editor->document);
    int chosen = editor->tool == TOOL_PLACE ? (int)editor->placing : NO_ENTITY;
    for (int team = 0; mode == MODE_BRAWL && team < TEAM_COUNT; team++) {
        deal(palette, team_name(team),
             (Widget){WIDGET_TEAM, .about = entity_kinds[ENTITY_TEAM].description, .picture = team,
                      .action = {act_choose_team, team},
                      .lit = chosen == ENTITY_TEAM && editor->placing_team == team});
    }
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (type != ENTITY_TEAM && entity_type_suits((EntityType)type, mode)) {
            deal(palette, entity_kinds[type].name,
                 (Widget){WIDGET_ENTITY, .about = entity_kinds[type].description, .picture = type,
                          .action = {act_choose_entity, type}, .lit = chosen == type});
        }
    }
}

static void lay_out_palette(Editor *editor) {
    Palette palette = {&editor->widgets, TOP_HEIGHT + 2, 0};
    begin_group(&palette, "Tools");
    for (int tool = 0; tools[tool].sprite; tool++) {
        deal(&palette, tools[tool].name,
             (Widget){WIDGET_ICON, .about = tools[tool].about, .sprite = tools[tool].sprite,
                      .action = {act_choose_tool, tool}, .lit = (int)editor->tool == tool});
    }
    begin_group(&palette, "Tiles");
    for (int nth = 1; nth <= TILE_KIND_COUNT; nth++) {
        int tile = nth % TILE_KIND_COUNT; /* air goes last */
        deal(&palette, tile_kinds[tile].name,
             (Widget){WIDGET_TILE, .about = tile_kinds[tile].description, .picture = tile,
                      .action = {act_choose_tile, tile},
                      .lit = editor->tool <= TOOL_FILL && (int)editor->tile == tile});
    }
    begin_group(&palette, "Entities");
    deal_entities(editor, &palette);
}

/* Buttons are laid from one end of the top bar toward its middle. */
typedef struct {
    Widgets *widgets;
    float x;
    bool leftward;
} Row;

static Box take_room(Row *row, float width) {
    const float gap = 4;
    Box box = {row->leftward ? row->x - width : row->x, 3, width, TOP_HEIGHT - 7};
    row->x += row->leftward ? -width - gap : width + gap;
    return box;
}

static Widget *add_button(Row *row, const char *name, const char *text, float width, Action action,
                          const char *about) {
    Widget button = {WIDGET_BUTTON, take_room(row, width), .about = about, .action = action};
    return widgets_add(row->widgets, button, name, text);
}

static void lay_out_file_buttons(Editor *editor, Row *row) {
    add_button(row, "leave", "Leave", 36, (Action){act_leave, 0},
               "Closes the editor. It asks first if there is unsaved work.");
    add_button(row, "save", "Save", 36, (Action){act_save, 0}, editor->path)->lit =
        document_is_dirty(editor->document);
    add_button(row, "undo", "Undo", 36, (Action){act_undo, 0}, NULL)->disabled =
        !document_can_undo(editor->document);
    add_button(row, "redo", "Redo", 36, (Action){act_redo, 0}, NULL)->disabled =
        !document_can_redo(editor->document);
}

static void lay_out_trial_buttons(Editor *editor, Row *row) {
    add_button(row, "play", "Play", 36, (Action){act_play, 0},
               "Plays from the start, saved or not. Esc comes back.")
        ->colour = COLOUR_BARN;
    Widget *here = add_button(row, "play-here", "Play here", 54, (Action){act_play_here, 0},
                              "Plays from the cursor, or from the cell that you click next.");
    here->colour = COLOUR_BARN;
    here->lit = editor->tool == TOOL_PLAY;

    Box flock = take_room(row, 56);
    lay_out_stepper(editor, FIELD_FLOCK, (Box){flock.x, flock.y, flock.w, 14});
    widgets_add(row->widgets, (Widget){WIDGET_HEADING, .box = {flock.x, flock.y + 15, flock.w, 9}},
                "J   hens   K", NULL);
}

static void lay_out_view_buttons(Editor *editor, Row *row) {
    char reach[32];
    SDL_snprintf(reach, sizeof reach, "Reach: %s", reach_name(editor->reach_form));
    add_button(row, "reach", reach, 68, (Action){act_next_reach, 0},
               "Shows how far a jump, and then each form, gets from the cursor in still air.")
        ->lit = editor->reach_form != NO_REACH;
    add_button(row, "grid", "Grid", 28, (Action){act_toggle_grid, 0}, NULL)->lit =
        !editor->grid_hidden;
    add_button(row, "fit", "Fit", 28, (Action){act_fit, 0},
               "Zooms out to the whole level, or 400 columns of it.");
    add_button(row, "keys", "Keys", 30, (Action){act_toggle_keys, 0}, "Lists every key.");
}

static void lay_out_top_bar(Editor *editor) {
    Row left = {&editor->widgets, 4, false};
    Row right = {&editor->widgets, editor->widgets.top.w - 4, true};
    lay_out_file_buttons(editor, &left);
    lay_out_trial_buttons(editor, &right);
    lay_out_view_buttons(editor, &right);

    bool dirty = document_is_dirty(editor->document);
    Box room = take_room(&left, right.x - left.x);
    Box line = {room.x, room.y + (dirty ? 1 : 5), room.w, 12};
    widgets_add(&editor->widgets, (Widget){WIDGET_TITLE, .box = line}, "file",
                editor_file_name(editor));
    if (dirty) {
        widgets_add(&editor->widgets, (Widget){WIDGET_HEADING, .box = box_moved(line, 0, 11)},
                    "not saved", NULL);
    }
}

void editor_lay_out(Editor *editor, Vec2 canvas) {
    Widgets *widgets = &editor->widgets;
    float between = canvas.y - TOP_HEIGHT - BOTTOM_HEIGHT;
    widgets->count = 0;
    widgets->top = (Box){0, 0, canvas.x, TOP_HEIGHT};
    widgets->bottom = (Box){0, canvas.y - BOTTOM_HEIGHT, canvas.x, BOTTOM_HEIGHT};
    widgets->left = (Box){0, TOP_HEIGHT, LEFT_WIDTH, between};
    widgets->right = (Box){canvas.x - RIGHT_WIDTH, TOP_HEIGHT, RIGHT_WIDTH, between};
    editor->lens.frame = (Box){LEFT_WIDTH, TOP_HEIGHT, widgets->right.x - LEFT_WIDTH, between};
    lay_out_top_bar(editor);
    lay_out_palette(editor);
    lay_out_panel(editor);
    lay_out_problems(editor);
}
