#include "view/actors/fanfare.h"
#include "pecking/view/painter.h"
#include "view/actors/formation.h"
#include "view/span.h"

enum { GROW_TICKS = 16, SHRINK_TICKS = 10, FANFARE_TICKS = 130 };
/* In screen units. */
static const float rise = 76;
static const float spacing = 42;
static const float clear_of_hud = 78;

void fanfare_begin(Fanfare *fanfare, Form form) {
    *fanfare = (Fanfare){fanfare->forms | 1U << form, form, 0};
}

void fanfare_tick(Fanfare *fanfare) {
    if (fanfare->forms && ++fanfare->age >= FANFARE_TICKS) {
        *fanfare = (Fanfare){0};
    }
}

void fanfare_dismiss(Fanfare *fanfare) {
    fanfare->age = SDL_max(fanfare->age, FANFARE_TICKS - SHRINK_TICKS);
    fanfare_tick(fanfare);
}

static void draw_badge(const Figures *figures, Form form, Vec2 at, float size, float age) {
    Canvas *canvas = figures->canvas;
    canvas_draw(canvas, canvas_sprite_detailed(canvas, "forms/rays", figures->scale),
                (Placement){at, {size, size}, age * 0.025F, COLOUR_WHITE});
    size *= figures->scale;
    figures_draw_form_icon(figures, form,
                           (Placement){at, {size, size}, 0.12F * sinf(age * 0.16F), COLOUR_WHITE});
}

void fanfare_draw(const Fanfare *fanfare, const Figures *figures, Font *font, Vec2 firefly,
                  float blend) {
    if (!fanfare->forms) {
        return;
    }
    Box visible = canvas_visible(figures->canvas);
    float unit = view_span(figures->canvas);
    float age = (float)fanfare->age + blend;
    float shown = ramp(FANFARE_TICKS - age, 0, SHRINK_TICKS);
    float grown = ease_spring(age / GROW_TICKS);
    Vec2 at = {clamped(firefly.x, visible.x + 90 * unit, visible.x + visible.w - 90 * unit),
               fmaxf(firefly.y - rise * unit * grown, visible.y + clear_of_hud * unit)};

    /* Those that came with it stand smaller, to the left and right in turn. */
    for (int form = FORM_COUNT - 1, nth = 0; form > FORM_LINE; form--) {
        if (form != (int)fanfare->newest && fanfare->forms & 1U << form) {
            int places_out = nth / 2 + 1;
            float aside = (float)(nth++ % 2 ? places_out : -places_out) * spacing * unit * grown;
            draw_badge(figures, (Form)form, (Vec2){at.x + aside, at.y}, 0.6F * unit * grown * shown,
                       age);
        }
    }
    draw_badge(figures, fanfare->newest, at, unit * grown * shown, age);
    char title[32];
    SDL_snprintf(title, sizeof title, "%s!", formation_of(fanfare->newest)->title);
    SDL_Color colour = colour_faded(COLOUR_CORN, shown * ramp(age, 4, 10));
    text_draw(font, title, (Vec2){at.x, at.y + 28 * unit},
              (TextStyle){12 * unit, colour, ALIGN_CENTRE, 0});
}
