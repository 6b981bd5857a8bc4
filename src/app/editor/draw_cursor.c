#include "app/editor/cells.h"
#include "app/editor/drawing.h"
#include "app/editor/gestures.h"
#include "app/editor/handles.h"
#include "app/editor/layout.h"
#include "app/editor/pictures.h"
#include "app/editor/strokes.h"
#include <math.h>

enum { TICKS_TO_A_BEAD = 2 };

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
    if (stands) {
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
    if (editor->tool == TOOL_SELECT || editor->tool == TOOL_LINK) {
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

/* Beads fade past the first wall that the feet meet: the rest is where she would have got to. */
static void draw_path(const Editor *editor, Canvas *canvas, Vec2 edge, float side) {
    const Reach *reach = &editor->reach;
    bool stopped = false;
    int stride = reach->form == FORM_BRIDGE || reach->form == FORM_KITE ? 4 : TICKS_TO_A_BEAD;
    for (int i = 0; i < reach->count; i += stride) {
        Vec2 feet = {edge.x + side * reach->path[i].x, edge.y + reach->path[i].y};
        Tile tile = document_tile(editor->document, (int32_t)floorf(feet.x / TILE_UNITS),
                                  (int32_t)floorf((feet.y - 1) / TILE_UNITS));
        stopped |= tile_is_wall(tile);
        if (!stopped || reach->path[i].y <= 0) {
            stroke_bead(canvas, lens_to_screen(&editor->lens, feet), 1.3F,
                        colour_faded(COLOUR_GLOW, stopped ? 0.3F : 1));
        }
    }
}

static void draw_reach_tag(const Editor *editor, const Painter *painter, Vec2 below) {
    const Reach *reach = &editor->reach;
    char text[96];
    char height[32] = "";
    char hens[32] = "";
    if (reach->up > 0) {
        SDL_snprintf(height, sizeof height, ", %.1f up", (double)(reach->up / TILE_UNITS));
    }
    if (reach->form != FORM_LINE) {
        SDL_snprintf(hens, sizeof hens, " of %d", reach->followers + 1);
    }
    SDL_snprintf(text, sizeof text, "%s%s: %.1f across%s", reach_name((int)reach->form), hens,
                 (double)(reach->across / TILE_UNITS), height);
    stroke_tag(painter, text, (Vec2){below.x, below.y + 18}, COLOUR_FIREFLY);
}

void draw_reach(const Editor *editor, const Painter *painter) {
    if (editor->reach_form == NO_REACH || !editor_points_at_map(editor)) {
        return;
    }
    const Lens *lens = &editor->lens;
    const Reach *reach = &editor->reach;
    SDL_Point cell = standing_cell(editor->document, editor_cursor(editor));
    Vec2 feet = {((float)cell.x + 0.5F) * TILE_UNITS, (float)(cell.y + 1) * TILE_UNITS};
    Vec2 base = lens_to_screen(lens, feet);
    Vec2 size = {reach->body.x * lens->zoom, (reach->body.y + reach->stack) * lens->zoom};
    stroke_frame(painter->canvas, (Box){base.x - size.x / 2, base.y - size.y, size.x, size.y},
                 COLOUR_GLOW);
    draw_path(editor, painter->canvas, (Vec2){feet.x - TILE_UNITS / 2, feet.y}, -1);
    draw_path(editor, painter->canvas, (Vec2){feet.x + TILE_UNITS / 2, feet.y}, 1);
    draw_reach_tag(editor, painter, base);
}
