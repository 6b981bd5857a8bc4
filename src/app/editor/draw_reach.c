#include "app/editor/cells.h"
#include "app/editor/drawing.h"
#include "app/editor/layout.h"
#include "app/editor/strokes.h"
#include <math.h>

enum { TICKS_TO_A_BEAD = 2 };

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

static Phrase reach_figures(const Reach *reach) {
    Phrase figures;
    double across = reach->across / TILE_UNITS;
    if (reach->form == FORM_KITE) {
        Vec2 end = reach->path[reach->count - 1];
        Vec2 midway = reach->path[reach->count / 2];
        SDL_snprintf(figures.text, sizeof figures.text, "sinks 1 in %.0f",
                     (double)((end.x - midway.x) / (end.y - midway.y)));
    } else if (reach->form == FORM_BRIDGE) {
        SDL_snprintf(figures.text, sizeof figures.text, "%.1f across", across);
    } else {
        SDL_snprintf(figures.text, sizeof figures.text, "%.1f across, %.1f up", across,
                     (double)(reach->up / TILE_UNITS));
    }
    return figures;
}

/* Over the top of it all, where it hides nothing. */
static void draw_reach_tag(const Editor *editor, const Painter *painter, Vec2 base) {
    const Reach *reach = &editor->reach;
    char text[sizeof(Phrase) + 64];
    char hens[32] = "";
    if (reach->form != FORM_LINE) {
        SDL_snprintf(hens, sizeof hens, " of %d", reach->followers + 1);
    }
    SDL_snprintf(text, sizeof text, "%s%s: %s", reach_name((int)reach->form), hens,
                 reach_figures(reach).text);
    Box frame = editor->lens.frame;
    float top = base.y - fmaxf(reach->up, reach->body.y) * editor->lens.zoom - 12;
    Vec2 at = {SDL_clamp(base.x, frame.x + 80, frame.x + frame.w - 80), fmaxf(top, frame.y + 10)};
    stroke_tag(painter, text, at, COLOUR_FIREFLY);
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
