#include "app/editor/cells.h"
#include "app/editor/drawing.h"
#include "app/editor/handles.h"
#include "app/editor/pictures.h"
#include "app/editor/strokes.h"
#include <math.h>

#define COLOUR_WAY RGB_COLOUR(0x9FE3FF)

/* More links than this at once could not be told apart. */
enum { MOST_LINKS = 256, CELLS_TO_A_BOLD_LINE = 8 };
/* In screen units. */
static const float finest_grid = 5;

static Box clipped(Box box, Box frame) {
    float left = SDL_clamp(box.x, frame.x, frame.x + frame.w);
    float top = SDL_clamp(box.y, frame.y, frame.y + frame.h);
    return (Box){left, top, SDL_clamp(box.x + box.w, left, frame.x + frame.w) - left,
                 SDL_clamp(box.y + box.h, top, frame.y + frame.h) - top};
}

/* The scene carries the ground on past the level's sides, so what is outside is dimmed. */
static void shade_outside(Canvas *canvas, Box map, Box frame) {
    Box in = clipped(map, frame);
    SDL_Color ink = colour_faded(COLOUR_INK, 0.6F);
    const Box parts[] = {{frame.x, frame.y, frame.w, in.y - frame.y},
                         {frame.x, in.y + in.h, frame.w, frame.y + frame.h - in.y - in.h},
                         {frame.x, in.y, in.x - frame.x, in.h},
                         {in.x + in.w, in.y, frame.x + frame.w - in.x - in.w, in.h}};
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        canvas_fill(canvas, parts[i], ink, ink);
    }
    stroke_outline(canvas, clipped(map, box_grown(frame, 2)), 1, COLOUR_CREAM);
}

static void draw_grid_line(Canvas *canvas, Box line, int index, float cell) {
    bool bold = index % CELLS_TO_A_BOLD_LINE == 0;
    SDL_Color ink = colour_faded(COLOUR_INK, bold ? 0.34F : 0.14F);
    if (bold || cell >= finest_grid) {
        canvas_fill(canvas, line, ink, ink);
    }
}

static void draw_grid(const Lens *lens, Canvas *canvas, SDL_Rect seen) {
    Box box = lens_box(lens, seen);
    float cell = TILE_UNITS * lens->zoom;
    float hair = 1 / canvas_pixels_per_unit(canvas);
    for (int i = 0; i < seen.w; i++) {
        draw_grid_line(canvas, (Box){box.x + cell * (float)i, box.y, hair, box.h}, seen.x + i,
                       cell);
    }
    for (int i = 0; i < seen.h; i++) {
        draw_grid_line(canvas, (Box){box.x, box.y + cell * (float)i, box.w, hair}, seen.y + i,
                       cell);
    }
}

static Box box_of(const Lens *lens, const Entity *entity) {
    return lens_box(lens, entity_cells(entity));
}

static void draw_links(const Editor *editor, Canvas *canvas) {
    const Wiring *wiring = &editor->preview.wiring;
    const Lens *lens = &editor->lens;
    int drawn = 0;
    for (int32_t source = 0; source < wiring->count && drawn < MOST_LINKS; source++) {
        for (int32_t aim = wiring->wires[source].first_aim; aim != NO_ENTITY && drawn < MOST_LINKS;
             aim = wiring->wires[aim].namesake) {
            Vec2 from = box_centre(box_of(lens, document_entity(editor->document, source)));
            Vec2 to = box_centre(box_of(lens, document_entity(editor->document, aim)));
            Box span = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                        fabsf(to.y - from.y)};
            if (boxes_overlap(span, lens->frame)) {
                bool chosen = source == editor->selected || aim == editor->selected;
                SDL_Color colour = chosen ? COLOUR_CORN : COLOUR_CREAM;
                stroke_arrow(canvas, from, to, lens->frame,
                             can_target(editor->document, source, aim) ? colour : COLOUR_COMB);
                drawn++;
            }
        }
    }
}

/* The scene has no place for an entity in a wall, but the designer must see it to move it. */
static void draw_misplaced(const Editor *editor, const Painter *painter) {
    for (int32_t i = 0; i < document_entity_count(editor->document); i++) {
        const Entity *entity = document_entity(editor->document, i);
        if (!entity || entity_has_room(editor->document, entity)) {
            continue;
        }
        Box box = lens_box(&editor->lens, (SDL_Rect){entity->x, entity->y, 1, 1});
        if (boxes_overlap(box, editor->lens.frame)) {
            if (entity->type != ENTITY_TEAM) {
                picture_of_entity(painter, entity->type, box_centre(box), editor->lens.zoom);
            }
            stroke_frame(painter->canvas, box, COLOUR_COMB);
        }
    }
}

static void mark_problems(const Editor *editor, const Painter *painter) {
    const Problems *problems = &editor->proofreader.problems;
    for (int i = 0; i < problems->count; i++) {
        Subject subject = problem_subject(&problems->items[i], editor->document);
        Box box = lens_box(&editor->lens, cell_alone(subject.cell));
        SDL_Color colour =
            problems->items[i].severity == SEVERITY_ERROR ? COLOUR_COMB : COLOUR_CORN;
        if (subject.has_cell) {
            picture_of_sprite(painter, "editor/warning",
                              (Placement){{box.x + box.w + 2, box.y - 3}, {0.6F, 0.6F}, 0, colour});
        }
    }
}

static void draw_selection(const Editor *editor, Canvas *canvas, const Entity *entity) {
    const Lens *lens = &editor->lens;
    stroke_frame(canvas, box_of(lens, entity), COLOUR_CORN);
    if (entity->to_x != entity->x || entity->to_y != entity->y) {
        bool goes = property_of_kind(entity_kinds[entity->type].properties, VALUE_CELL);
        Box start = lens_box(lens, (SDL_Rect){entity->x, entity->y, 1, 1});
        Box end = lens_box(lens, (SDL_Rect){entity->to_x, entity->to_y, 1, 1});
        if (goes) {
            stroke_arrow(canvas, box_centre(start), box_centre(end), lens->frame, COLOUR_WAY);
            end.w *= (float)entity_cells(entity).w;
            stroke_frame(canvas, end, COLOUR_WAY);
        }
    }
}

static void draw_handles(const Editor *editor, Canvas *canvas) {
    Handles handles = handles_of(editor);
    for (const Handle *handle = handles.items; handle < handles.items + handles.count; handle++) {
        bool hovered = box_holds_place(box_grown(handle->box, 1.5F), editor->pointer);
        Box box = box_grown(handle->box, hovered ? 0.5F : -0.7F);
        float radius = handle->kind == HANDLE_SIZE ? 1.5F : 5;
        SDL_Color colour = handle->kind == HANDLE_WAY    ? COLOUR_WAY
                           : handle->kind == HANDLE_SIZE ? COLOUR_CORN
                                                         : COLOUR_MIST;
        canvas_fill_round(canvas, box_grown(box, 0.9F), radius + 0.9F, COLOUR_INK);
        canvas_fill_round(canvas, box, radius, hovered ? COLOUR_CREAM : colour);
    }
}

void draw_overlays(const Editor *editor, const Painter *painter) {
    const Lens *lens = &editor->lens;
    SDL_Rect map = cells_of(editor->document);
    if (!editor->grid_hidden) {
        draw_grid(lens, painter->canvas, lens_cells_in(lens, lens->frame, map));
    }
    shade_outside(painter->canvas, lens_box(lens, map), lens->frame);
    draw_teams(editor, painter);
    draw_links(editor, painter->canvas);
    draw_misplaced(editor, painter);
    mark_problems(editor, painter);
    if (editor_selection(editor)) {
        draw_selection(editor, painter->canvas, editor_selection(editor));
    }
    draw_handles(editor, painter->canvas);
}
