#include "app/editor/gestures.h"
#include "app/editor/actions.h"
#include "app/editor/cells.h"
#include "app/editor/entity_gestures.h"
#include "app/editor/handles.h"

static void paint_line(Editor *editor, SDL_Point cell) {
    SDL_Point from = editor->drag.last;
    for (int i = 0; i <= line_steps(from, cell); i++) {
        SDL_Point at = line_cell(from, cell, i);
        document_set_tile(editor->document, at.x, at.y, editor->drag.tile);
    }
}

static void paint_box(Editor *editor) {
    const Drag *drag = &editor->drag;
    paint_cells(editor->document, cells_between(drag->from, drag->last), drag->tile);
}

static void pan(Editor *editor, SDL_Point cell) {
    (void)cell;
    Vec2 before = editor->drag.pointer;
    lens_pan(&editor->lens, (Vec2){editor->pointer.x - before.x, editor->pointer.y - before.y});
}

void resize_level(Editor *editor, SDL_Rect cells) {
    SDL_Rect map = cells_of(editor->document);
    Margins margins = {-cells.x, -cells.y, cells.x + cells.w - map.w, cells.y + cells.h - map.h};
    int32_t entities = document_entity_count(editor->document);
    if (!document_resize(editor->document, margins)) {
        editor_tell(editor, true, "The level cannot be made %d by %d", cells.w, cells.h);
        return;
    }
    editor->lens.centre.x -= (float)cells.x * TILE_UNITS;
    editor->lens.centre.y -= (float)cells.y * TILE_UNITS;
    int32_t lost = entities - document_entity_count(editor->document);
    if (lost > 0) {
        editor->selected = editor->linking = NO_ENTITY;
        editor_tell(editor, true, "That cut off %d %s. Ctrl+Z undoes it", lost,
                    lost == 1 ? "entity" : "entities");
    }
}

static void resize_to_drag(Editor *editor) {
    resize_level(editor, resized_cells(editor));
}

static const Gesture painting = {paint_line, NULL};
const Gesture panning = {pan, NULL};
const Gesture boxing = {NULL, paint_box};
const Gesture resizing = {NULL, resize_to_drag};

static void fill(Editor *editor) {
    if (!flood_cells(editor->document, editor->drag.from, editor->drag.tile)) {
        editor_tell(editor, true, "There is not enough memory to fill all of that");
    }
}

/* A stroke that starts on an entity takes entities, and any other takes tiles. */
static const Gesture *start_erasing(Editor *editor) {
    SDL_Point cell = editor->drag.from;
    bool on_tile = document_tile(editor->document, cell.x, cell.y) != TILE_AIR;
    int32_t entity = (on_tile ? entity_in : entity_over)(editor->document, cell);
    editor->drag.tile = TILE_AIR;
    if (editor->tool == TOOL_BOX) {
        return &boxing;
    }
    return entity != NO_ENTITY ? start_removing(editor, entity) : &painting;
}

static const Gesture *start_using_tool(Editor *editor) {
    switch (editor->tool) {
    case TOOL_BRUSH:
        return &painting;
    case TOOL_BOX:
        return &boxing;
    case TOOL_FILL:
        fill(editor);
        return NULL;
    case TOOL_ERASE:
        return start_erasing(editor);
    case TOOL_SELECT:
        return start_moving(editor) ? &moving : &panning;
    case TOOL_LINK:
        return start_linking(editor);
    case TOOL_PLACE:
        return start_placing(editor);
    default:
        act_play_here(editor, 0);
        return NULL;
    }
}

static const Gesture *start(Editor *editor, Uint8 button) {
    Handle handle;
    if (button == SDL_BUTTON_MIDDLE || SDL_GetKeyboardState(NULL)[SDL_SCANCODE_SPACE]) {
        return &panning;
    }
    if (button == SDL_BUTTON_RIGHT) {
        return start_erasing(editor);
    }
    if (!handle_at_pointer(editor, &handle)) {
        return start_using_tool(editor);
    }
    editor->drag.grasp = handle.side;
    return handle.kind == HANDLE_SIDE ? &resizing : handle.kind == HANDLE_WAY ? &routing : &sizing;
}

void gesture_press(Editor *editor, Uint8 button) {
    if (editor->drag.gesture || button > SDL_BUTTON_RIGHT) {
        return;
    }
    SDL_Point cell = editor_cursor(editor);
    editor->drag = (Drag){.button = button,
                          .from = cell,
                          .last = cell,
                          .pointer = editor->pointer,
                          .tile = editor->tile};
    document_begin_stroke(editor->document);
    editor->drag.gesture = start(editor, button);
    if (editor->drag.gesture == &painting) {
        paint_line(editor, cell);
    } else if (!editor->drag.gesture) {
        document_end_stroke(editor->document);
    }
}

void gesture_move(Editor *editor) {
    Drag *drag = &editor->drag;
    SDL_Point cell = editor_cursor(editor);
    if (drag->gesture && drag->gesture->move &&
        (drag->gesture == &panning || !same_cell(cell, drag->last))) {
        drag->gesture->move(editor, cell);
    }
    drag->last = cell;
    drag->pointer = editor->pointer;
}

void gesture_release(Editor *editor) {
    if (editor->drag.gesture && editor->drag.gesture->release) {
        editor->drag.gesture->release(editor);
    }
    gesture_break_off(editor);
}

void gesture_break_off(Editor *editor) {
    if (editor->drag.gesture) {
        document_end_stroke(editor->document);
        editor->drag.gesture = NULL;
    }
}
