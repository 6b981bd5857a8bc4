#include "app/editor/cells.h"
#include "app/editor/drawing.h"
#include "app/editor/gestures.h"
#include "app/editor/handles.h"
#include "app/editor/pictures.h"
#include "app/editor/strokes.h"

static void draw_sized_box(const Editor *editor, const Painter *painter, SDL_Rect cells,
                           SDL_Color colour) {
    Box box = lens_box(&editor->lens, cells);
    SDL_Color wash = colour_faded(colour, 0.3F);
    char size[32];
    SDL_snprintf(size, sizeof size, "%d × %d", cells.w, cells.h);
    canvas_fill(painter->canvas, box, wash, wash);
    stroke_frame(painter->canvas, box, colour);
    stroke_tag(painter, size, (Vec2){editor->pointer.x, editor->pointer.y - 16}, COLOUR_CREAM);
}

static void draw_ghost(const Editor *editor, const Painter *painter, SDL_Point cell) {
    const Lens *lens = &editor->lens;
    bool stands = editor->tool == TOOL_PLACE || editor->tool == TOOL_PLAY;
    Box box = lens_box(lens, cell_alone(stands ? standing_cell(editor->document, cell) : cell));
    canvas_use_light(painter->canvas, colour_faded(COLOUR_WHITE, 0.8F));
    if (editor->tool == TOOL_PLACE && editor->placing == ENTITY_TEAM) {
        picture_of_team(painter, editor->placing_team, box_centre(box), lens->zoom);
    } else if (stands) {
        EntityType type = editor->tool == TOOL_PLAY ? ENTITY_LEADER : editor->placing;
        picture_of_entity(painter, type, box_centre(box), lens->zoom);
    } else if (editor->tool != TOOL_ERASE) {
        picture_of_tile(painter, editor->tile, box_centre(box), lens->zoom);
    }
    canvas_use_light(painter->canvas, COLOUR_WHITE);
    stroke_frame(painter->canvas, box, editor->tool == TOOL_ERASE ? COLOUR_COMB : COLOUR_CREAM);
}

static void frame_entity(const Editor *editor, Canvas *canvas, int32_t index, SDL_Color colour) {
    Box box = lens_box(&editor->lens, entity_cells(document_entity(editor->document, index)));
    if (boxes_overlap(box, editor->lens.frame)) {
        stroke_frame(canvas, box, colour);
    }
}

/* All that it could be linked to is framed. */
static void draw_loose_link(const Editor *editor, Canvas *canvas) {
    const Document *document = editor->document;
    for (int32_t i = 0; i < document_entity_count(document); i++) {
        if (can_target(document, editor->linking, i) || can_target(document, i, editor->linking)) {
            frame_entity(editor, canvas, i, COLOUR_LEAF);
        }
    }
    Box from = lens_box(&editor->lens, entity_cells(document_entity(document, editor->linking)));
    stroke_arrow(canvas, box_centre(from), editor->pointer, editor->lens.frame, COLOUR_LEAF);
}

static void draw_hover(const Editor *editor, const Painter *painter) {
    SDL_Point cell = editor_cursor(editor);
    if (editor->tool == TOOL_SELECT || editor->tool == TOOL_LINK ||
        (editor->tool == TOOL_PLACE &&
         entity_like(editor->document, editor->placing, cell) != NO_ENTITY)) {
        int32_t entity = entity_over(editor->document, cell);
        if (entity != NO_ENTITY && entity != editor->selected) {
            frame_entity(editor, painter->canvas, entity, COLOUR_CREAM);
        }
    } else if (same_cell(cell, cell_on_map(editor->document, cell))) {
        draw_ghost(editor, painter, cell);
    }
}

void draw_cursor(const Editor *editor, const Painter *painter) {
    const Drag *drag = &editor->drag;
    Handle handle;
    if (editor->linking != NO_ENTITY) {
        draw_loose_link(editor, painter->canvas);
    } else if (drag->gesture == &boxing) {
        draw_sized_box(editor, painter, cells_between(drag->from, drag->last),
                       drag->tile == TILE_AIR ? COLOUR_COMB : COLOUR_LEAF);
    } else if (drag->gesture == &resizing) {
        draw_sized_box(editor, painter, resized_cells(editor), COLOUR_CORN);
    } else if (!drag->gesture && !editor->typing.text && editor_points_at_map(editor) &&
               !handle_at_pointer(editor, &handle)) {
        draw_hover(editor, painter);
    }
}
