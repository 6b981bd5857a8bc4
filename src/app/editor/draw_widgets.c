#include "app/editor/actions.h"
#include "app/editor/drawing.h"
#include "app/editor/pictures.h"
#include "app/editor/shortcuts.h"
#include <math.h>

#define COLOUR_SWATCH RGB_COLOUR(0x8A6A92)
#define CAP_TEXT 4.4F

/* A dark board with a wooden rail on the side that faces the map. */
static void draw_bar(Canvas *canvas, Box bar, Box rail) {
    canvas_fill(canvas, bar, COLOUR_PLUM, COLOUR_PLUM);
    canvas_fill(canvas, box_grown(rail, 0.6F), COLOUR_INK, COLOUR_INK);
    canvas_fill(canvas, rail, COLOUR_WOOD, COLOUR_WOOD);
}

static void draw_bars(const Widgets *bars, Canvas *canvas) {
    const float rail = 1.6F;
    draw_bar(canvas, bars->left, (Box){bars->left.w - rail, bars->left.y, rail, bars->left.h});
    draw_bar(canvas, bars->right, (Box){bars->right.x, bars->right.y, rail, bars->right.h});
    draw_bar(canvas, bars->top, (Box){0, bars->top.h - rail, bars->top.w, rail});
    draw_bar(canvas, bars->bottom, (Box){0, bars->bottom.y, bars->bottom.w, rail});
}

static void draw_face(Canvas *canvas, const Widget *widget, SDL_Color usual, bool hovered) {
    SDL_Color colour = widget->lit ? COLOUR_GRASS : widget->colour.a ? widget->colour : usual;
    colour = widget->disabled ? colour_mix(colour, COLOUR_PLUM, 0.65F)
                              : colour_mix(colour, COLOUR_CREAM, hovered ? 0.22F : 0);
    Box box = widget->box;
    canvas_fill_round(canvas, box_grown(box, 0.8F), 4.3F, COLOUR_INK);
    canvas_fill_round(canvas, box, 3.5F, colour_mix(colour, COLOUR_INK, 0.38F));
    box.h -= 1.5F;
    canvas_fill_round(canvas, box, 3.5F, colour);
}

static void draw_button(const Painter *painter, const Widget *widget, bool hovered) {
    const Action escape = {act_escape, 0};
    const char *cap = shortcut_cap(widget->action.run == act_leave ? escape : widget->action);
    bool two_lines = cap && widget->box.h > 20;
    float opacity = widget->disabled ? 0.5F : 1;
    Vec2 middle = box_centre(widget->box);
    draw_face(painter->canvas, widget, COLOUR_WOOD, hovered);
    text_draw(
        painter->font, widget->text, (Vec2){middle.x, middle.y - (two_lines ? 4.8F : 1)},
        (TextStyle){6.5F, colour_faded(COLOUR_CREAM, opacity), ALIGN_CENTRE, widget->box.w - 2});
    if (two_lines) {
        text_draw(painter->font, cap, (Vec2){middle.x, middle.y + 5},
                  (TextStyle){CAP_TEXT, colour_faded(COLOUR_FIREFLY, opacity), ALIGN_CENTRE, 0});
    }
}

static void draw_swatch(const Painter *painter, const Widget *widget, bool hovered) {
    Box box = widget->box;
    Vec2 middle = {box_centre(box).x, box_centre(box).y - 0.7F};
    draw_face(painter->canvas, widget, COLOUR_SWATCH, hovered);
    if (widget->kind == WIDGET_TILE) {
        picture_of_tile(painter, (Tile)widget->picture, middle, 0.95F);
    } else if (widget->kind == WIDGET_ENTITY) {
        picture_of_entity(painter, (EntityType)widget->picture, middle, 1);
    } else if (widget->kind == WIDGET_TEAM) {
        picture_of_team(painter, widget->picture, middle, 1);
    } else if (widget->kind == WIDGET_FORM) {
        paint_form_icon(painter, (Form)widget->picture, middle, 0.78F, !widget->lit);
    } else {
        picture_of_sprite(painter, widget->sprite, placed_at(middle));
    }
    const char *cap = shortcut_cap(widget->action);
    if (cap) {
        Vec2 corner = {box.x + box.w - 3, box.y + box.h - 3.4F};
        canvas_fill_round(painter->canvas, box_around(corner, 7.5F, 8), 2.5F, COLOUR_INK);
        text_draw(painter->font, cap, corner,
                  (TextStyle){CAP_TEXT, COLOUR_FIREFLY, ALIGN_CENTRE, 0});
    }
}

/* Of the characters before the caret, as many as fit: so the caret is always in sight. */
static float text_before_caret(const Typing *typing, Font *font, float room, char *text,
                               size_t size) {
    size_t first = typing->caret < size ? 0 : typing->caret - (size - 1);
    for (;; first++) {
        if (utf8_length(typing->text + first) > 0 || first == typing->caret) {
            SDL_strlcpy(text, typing->text + first, typing->caret - first + 1);
            float width = text_width(font, text, WIDGET_TEXT);
            if (width <= room || first == typing->caret) {
                return width;
            }
        }
    }
}

/* The box grows leftward over the map, to show as much of a long text as it can. */
static void draw_typing(const Editor *editor, const Painter *painter, Box box, float seconds) {
    const Typing *typing = &editor->typing;
    float right = box.x + box.w;
    float wanted = text_width(painter->font, typing->text, WIDGET_TEXT) + 10;
    box.w = fmaxf(box.w, fminf(wanted, right - editor->lens.frame.x - 4));
    box.x = right - box.w;
    canvas_fill_round(painter->canvas, box_grown(box, 1), 4, COLOUR_CORN);
    canvas_fill_round(painter->canvas, box, 3, COLOUR_INK);

    char before[256];
    float room = box.w - 8;
    float width = text_before_caret(typing, painter->font, room, before, sizeof before);
    Vec2 at = {box.x + 4, box_centre(box).y};
    if (typing->selected) {
        canvas_fill_round(painter->canvas, (Box){at.x - 1, box.y + 2, width + 2, box.h - 4}, 2,
                          COLOUR_SWATCH);
    }
    text_draw(painter->font, before, at, (TextStyle){WIDGET_TEXT, COLOUR_CREAM, ALIGN_LEFT, 0});
    text_draw(painter->font, typing->text + typing->caret, (Vec2){at.x + width, at.y},
              (TextStyle){WIDGET_TEXT, COLOUR_CREAM, ALIGN_LEFT, room - width + 1});
    if (fmodf(seconds, 1) < 0.65F) {
        canvas_fill(painter->canvas, (Box){at.x + width, box.y + 2, 1, box.h - 4}, COLOUR_CORN,
                    COLOUR_CORN);
    }
}

static void draw_field(const Painter *painter, const Widget *widget, bool hovered) {
    canvas_fill_round(painter->canvas, widget->box, 3,
                      colour_mix(COLOUR_INK, COLOUR_SWATCH, hovered ? 0.25F : 0));
    text_draw(painter->font, widget->text, box_centre(widget->box),
              (TextStyle){WIDGET_TEXT, widget->colour, ALIGN_CENTRE, widget->box.w - 4});
}

static void draw_problem(const Painter *painter, const Widget *widget, bool hovered) {
    Box box = widget->box;
    float middle = box_centre(box).y;
    canvas_fill_round(painter->canvas, box, box.h / 2, colour_faded(COLOUR_INK, 0.88F));
    picture_of_sprite(painter, "editor/warning",
                      (Placement){{box.x + 9, middle}, {0.62F, 0.62F}, 0, widget->colour});
    text_draw(
        painter->font, widget->text, (Vec2){box.x + 16, middle},
        (TextStyle){WIDGET_TEXT, hovered ? COLOUR_CORN : COLOUR_CREAM, ALIGN_LEFT, box.w - 20});
}

static void draw_widget(const Painter *painter, const Widget *widget, bool hovered) {
    Box box = widget->box;
    switch (widget->kind) {
    case WIDGET_TITLE:
        text_draw(painter->font, widget->text, box_centre(box),
                  (TextStyle){8, COLOUR_CORN, ALIGN_CENTRE, box.w});
        break;
    case WIDGET_HEADING:
        text_draw(painter->font, widget->text, box_centre(box),
                  (TextStyle){5.3F, COLOUR_MIST, ALIGN_CENTRE, box.w});
        break;
    case WIDGET_LABEL:
        text_draw(painter->font, widget->text, (Vec2){box.x, box_centre(box).y},
                  (TextStyle){WIDGET_TEXT, COLOUR_CREAM, ALIGN_LEFT, box.w});
        break;
    case WIDGET_PARAGRAPH:
        text_draw_block(painter->font, widget->text, (Vec2){box.x, box.y},
                        (TextStyle){5.3F, COLOUR_MIST, ALIGN_LEFT, box.w});
        break;
    case WIDGET_BUTTON:
        draw_button(painter, widget, hovered);
        break;
    case WIDGET_FIELD:
        draw_field(painter, widget, hovered);
        break;
    case WIDGET_PROBLEM:
        draw_problem(painter, widget, hovered);
        break;
    default:
        draw_swatch(painter, widget, hovered);
        break;
    }
}

void draw_widgets(const Editor *editor, const Painter *painter, float seconds) {
    const Widgets *widgets = &editor->widgets;
    const Widget *hovered = editor->drag.gesture ? NULL : widgets_at(widgets, editor->pointer);
    const Widget *typed_into = NULL;
    draw_bars(widgets, painter->canvas);
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count;
         widget++) {
        draw_widget(painter, widget, widget == hovered);
        typed_into = widget->kind == WIDGET_FIELD && widget->lit ? widget : typed_into;
    }
    if (typed_into) {
        draw_typing(editor, painter, typed_into->box, seconds);
    }
}
