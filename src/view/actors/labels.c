#include "view/actors/labels.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"
#include "view/span.h"

enum { JOINED_TICKS = 56, NOTICE_TICKS = 100, FADE_TICKS = 14 };

static Label *begin(Labels *labels, LabelKind kind, Vec2 at) {
    bool joined = kind == LABEL_JOINED;
    labels->items[kind] = (Label){.at = at,
                                  .colour = joined ? COLOUR_CREAM : COLOUR_CORN,
                                  .life = joined ? JOINED_TICKS : NOTICE_TICKS};
    return &labels->items[kind];
}

void labels_say(Labels *labels, LabelKind kind, const char *text, SDL_Color colour, Vec2 above) {
    Label *label = begin(labels, kind, above);
    label->colour = colour;
    SDL_strlcpy(label->text, text, sizeof label->text);
}

void labels_count(Labels *labels, int32_t amount, Vec2 above) {
    const Label *last = &labels->items[LABEL_JOINED];
    int32_t total = amount + (last->age < last->life - FADE_TICKS ? last->amount : 0);
    Label *label = begin(labels, LABEL_JOINED, above);
    label->amount = total;
    SDL_snprintf(label->text, sizeof label->text, "+%d", (int)total);
}

void labels_announce(Labels *labels, Event event, Vec2 above) {
    if (event.kind == EVENT_HENS_JOINED) {
        labels_count(labels, event.amount, above);
    } else if (event.kind == EVENT_COOP_WANTS_MORE) {
        Label *label = begin(labels, LABEL_NOTICE, above);
        SDL_snprintf(label->text, sizeof label->text, "Need %d more", (int)event.amount);
    } else if (event.kind == EVENT_FORM_REFUSED && event.amount > 0) {
        Label *label = begin(labels, LABEL_NOTICE, above);
        SDL_snprintf(label->text, sizeof label->text, "Need %d followers", (int)event.amount);
    } else if (event.kind == EVENT_FORM_REFUSED) {
        labels_say(labels, LABEL_NOTICE, "No room", COLOUR_CORN, above);
    }
}

void labels_tick(Labels *labels) {
    for (int kind = 0; kind < LABEL_KIND_COUNT; kind++) {
        Label *label = &labels->items[kind];
        if (label->text[0] && ++label->age >= label->life) {
            *label = (Label){0};
        }
    }
}

void labels_dismiss(Labels *labels) {
    for (int kind = 0; kind < LABEL_KIND_COUNT; kind++) {
        Label *label = &labels->items[kind];
        label->life = SDL_min(label->life - 1, label->age + FADE_TICKS);
    }
    labels_tick(labels);
}

void labels_draw(const Labels *labels, const Canvas *canvas, Font *font, float size, float blend) {
    Box visible = canvas_visible(canvas);
    float unit = view_span(canvas);
    for (int kind = 0; kind < LABEL_KIND_COUNT; kind++) {
        const Label *label = &labels->items[kind];
        if (!label->text[0] || !box_holds_place(box_grown(visible, 4 * TILE_UNITS), label->at)) {
            continue;
        }
        float age = (float)label->age + blend;
        TextStyle style = {size * unit, label->colour, ALIGN_CENTRE, 0};
        style.colour.a = (Uint8)(255 * ramp((float)label->life - age, 0, FADE_TICKS));
        float half = text_width(font, label->text, style.size) / 2 + 6 * unit;
        float rise = (14 * (1 - expf(-age / 9)) + 1.4F * size * (float)kind) * unit;
        Vec2 at = {clamped(label->at.x, visible.x + half, visible.x + visible.w - half),
                   fmaxf(label->at.y - rise, visible.y + 12 * unit)};
        text_draw(font, label->text, at, style);
    }
}
