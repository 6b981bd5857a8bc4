#include "app/editor/drawing.h"
#include "app/editor/handles.h"
#include "app/editor/shortcuts.h"
#include <math.h>

#define TIP_WIDTH 170.0F
#define SHEET_PITCH 17.0F

enum { TIP_AFTER_TICKS = 18, FADE_TICKS = 15, SHEET_ROWS = 14 };

typedef struct {
    const char *key, *action;
} Hint;

static const Hint tool_hints[TOOL_COUNT] = {
    [TOOL_BRUSH] = {"Drag", "Paint"},  [TOOL_BOX] = {"Drag", "Paint a box"},
    [TOOL_FILL] = {"Click", "Fill"},   [TOOL_ERASE] = {"Drag", "Erase"},
    [TOOL_SELECT] = {"Drag", "Move"},  [TOOL_LINK] = {"Drag", "Link or unlink"},
    [TOOL_PLACE] = {"Click", "Place"}, [TOOL_PLAY] = {"Click", "Play from there"},
};
static const Hint handle_hints[] = {[HANDLE_WAY] = {"Drag", "Where it goes"},
                                    [HANDLE_SIZE] = {"Drag", "Its size"},
                                    [HANDLE_SIDE] = {"Drag", "Resize the level"}};
static const Hint map_hints[] = {{"Right", "Erase"}, {"Space", "Pan"},  {"Wheel", "Zoom"},
                                 {"I", "Take up"},   {"N", "Entities"}, {0}};
static const Hint typing_hints[] = {
    {"Enter", "Keep; empty for the usual value"}, {"Esc", "Cancel"}, {"Ctrl+V", "Paste"}, {0}};

static KeyCap cap_named(const char *name) {
    KeyCap cap = {0};
    SDL_strlcpy(cap.name, name, sizeof cap.name);
    return cap;
}

static void draw_hint(const Painter *painter, Hint hint, Vec2 *left) {
    paint_prompt(painter, cap_named(hint.key), hint.action, *left);
    left->x += prompt_width(painter, cap_named(hint.key), hint.action) + 10;
}

static void draw_bottom_bar(const Editor *editor, const Painter *painter) {
    Box bar = editor->widgets.bottom;
    Vec2 at = {5, box_centre(bar).y + 1};
    Handle handle;
    if (!editor->typing.text) {
        bool on_handle = editor_points_at_map(editor) && handle_at_pointer(editor, &handle);
        draw_hint(painter, on_handle ? handle_hints[handle.kind] : tool_hints[editor->tool], &at);
    }
    for (const Hint *hint = editor->typing.text ? typing_hints : map_hints; hint->key; hint++) {
        draw_hint(painter, *hint, &at);
    }

    char place[64] = "";
    SDL_Point cell = editor_cursor(editor);
    if (editor_points_at_map(editor)) {
        SDL_snprintf(place, sizeof place, "x %d, y %d", cell.x, cell.y);
    }
    text_draw(painter->font, place, (Vec2){editor->widgets.right.x - 4, at.y},
              (TextStyle){WIDGET_TEXT, COLOUR_CREAM, ALIGN_RIGHT, 0});
    const Problems *problems = &editor->proofreader.problems;
    text_draw(painter->font,
              problems->errors     ? "Errors: cannot be played"
              : problems->warnings ? "Plays, with warnings"
                                   : "No problems",
              (Vec2){box_centre(editor->widgets.right).x, at.y},
              (TextStyle){WIDGET_TEXT,
                          problems->errors     ? COLOUR_FAULT
                          : problems->warnings ? COLOUR_CORN
                                               : COLOUR_LEAF,
                          ALIGN_CENTRE, editor->widgets.right.w - 6});
}

static void draw_notice(const Editor *editor, const Painter *painter) {
    const Notice *notice = &editor->notice;
    Box frame = editor->lens.frame;
    TextStyle style = {7, COLOUR_CREAM, ALIGN_CENTRE, frame.w - 40};
    Vec2 size = text_block_size(painter->font, notice->text, style);
    Box box = {box_centre(frame).x - size.x / 2 - 10, frame.y + 6, size.x + 20, size.y + 13};
    canvas_use_light(painter->canvas,
                     colour_faded(COLOUR_WHITE, (float)notice->ticks_left / FADE_TICKS));
    paint_slab(painter, box, notice->bad ? COLOUR_BARN : COLOUR_GRASS);
    text_draw_block(painter->font, notice->text, (Vec2){box_centre(frame).x, box.y + 5.5F}, style);
    canvas_use_light(painter->canvas, COLOUR_WHITE);
}

/* Beside a widget at either side of the screen, else under or over it. */
static void draw_tip(const Editor *editor, const Painter *painter, const Widget *widget) {
    TextStyle style = {5.5F, COLOUR_CREAM, ALIGN_LEFT, TIP_WIDTH};
    Vec2 size = text_block_size(painter->font, widget->about, style);
    size = (Vec2){fmaxf(size.x, text_width(painter->font, widget->name, 7)) + 12, size.y + 24};
    Box room = box_grown(editor->lens.frame, -3);
    float top = widget->kind == WIDGET_PROBLEM ? widget->box.y - size.y - 3 : widget->box.y;
    Box box = {SDL_clamp(widget->box.x, room.x, room.x + room.w - size.x),
               SDL_clamp(top, room.y, room.y + room.h - size.y), size.x, size.y};
    canvas_fill_round(painter->canvas, box_grown(box, 0.8F), 5.8F, COLOUR_MIST);
    canvas_fill_round(painter->canvas, box, 5, COLOUR_INK);
    text_draw(painter->font, widget->name, (Vec2){box.x + 6, box.y + 9},
              (TextStyle){7, COLOUR_CORN, ALIGN_LEFT, 0});
    text_draw_block(painter->font, widget->about, (Vec2){box.x + 6, box.y + 18}, style);
}

static void draw_sheet(const Painter *painter) {
    Vec2 canvas = canvas_size(painter->canvas);
    Box panel =
        box_around((Vec2){canvas.x / 2, canvas.y / 2 + 4}, 480, SHEET_ROWS * SHEET_PITCH + 44);
    paint_shade(painter, 0.45F);
    paint_panel(painter, panel, "Keys");
    int nth = 0;
    for (const Shortcut *row = shortcuts; row->cap; row++) {
        if (row->purpose) {
            int column = nth / SHEET_ROWS;
            Vec2 at = {panel.x + 78 + 226 * (float)column,
                       panel.y + 34 + SHEET_PITCH * (float)(nth++ % SHEET_ROWS)};
            at.x -= prompt_width(painter, cap_named(row->cap), "");
            paint_prompt(painter, cap_named(row->cap), row->purpose, at);
        }
    }
}

void draw_hints(const Editor *editor, const Painter *painter) {
    const Widget *hovered = widgets_at(&editor->widgets, editor->pointer);
    draw_bottom_bar(editor, painter);
    if (hovered && hovered->about && editor->resting_ticks >= TIP_AFTER_TICKS &&
        !editor->drag.gesture && !editor->typing.text) {
        draw_tip(editor, painter, hovered);
    }
    if (editor->notice.ticks_left > 0) {
        draw_notice(editor, painter);
    }
    if (editor->keys_shown) {
        draw_sheet(painter);
    }
}
