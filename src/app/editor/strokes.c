#include "app/editor/strokes.h"
#include "app/editor/lens.h"
#include <math.h>

static const float bead_spacing = 6, tag_text = 5.5F;

void stroke_outline(Canvas *canvas, Box box, float width, SDL_Color colour) {
    const Box sides[] = {{box.x - width, box.y - width, box.w + 2 * width, width},
                         {box.x - width, box.y + box.h, box.w + 2 * width, width},
                         {box.x - width, box.y, width, box.h},
                         {box.x + box.w, box.y, width, box.h}};
    for (size_t i = 0; i < SDL_arraysize(sides); i++) {
        canvas_fill(canvas, sides[i], colour, colour);
    }
}

void stroke_frame(Canvas *canvas, Box box, SDL_Color colour) {
    stroke_outline(canvas, box_grown(box, -0.5F), 2, colour_faded(COLOUR_INK, 0.7F));
    stroke_outline(canvas, box, 1, colour);
}

void stroke_bead(Canvas *canvas, Vec2 centre, float radius, SDL_Color colour) {
    Box box = box_around(centre, 2 * radius, 2 * radius);
    SDL_Color ink = colour_faded(COLOUR_INK, (float)colour.a / 255);
    canvas_fill_round(canvas, box_grown(box, 0.7F), radius + 0.7F, ink);
    canvas_fill_round(canvas, box, radius, colour);
}

void stroke_arrow(Canvas *canvas, Vec2 from, Vec2 to, Box seen, SDL_Color colour) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length < bead_spacing) {
        return;
    }
    Vec2 heading = {(to.x - from.x) / length, (to.y - from.y) / length};
    Vec2 middle = box_centre(seen);
    float nearest = (middle.x - from.x) * heading.x + (middle.y - from.y) * heading.y;
    float sight = hypotf(seen.w, seen.h) / 2;
    int last = (int)(fminf(length - bead_spacing, nearest + sight) / bead_spacing);
    for (int i = (int)(fmaxf(nearest - sight, 0) / bead_spacing); i <= last; i++) {
        float along = (float)i * bead_spacing;
        Vec2 at = {from.x + heading.x * along, from.y + heading.y * along};
        if (box_holds_place(seen, at)) {
            stroke_bead(canvas, at, 1.2F, colour);
        }
    }
    canvas_draw(canvas, canvas_sprite(canvas, "editor/arrowhead"),
                (Placement){to, {1, 1}, atan2f(heading.y, heading.x), colour});
}

void stroke_tag(const Painter *painter, const char *text, Vec2 centre, SDL_Color colour) {
    paint_pill(painter, box_around(centre, text_width(painter->font, text, tag_text) + 10, 12));
    text_draw(painter->font, text, centre, (TextStyle){tag_text, colour, ALIGN_CENTRE, 0});
}
