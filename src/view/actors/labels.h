/* Words that float up from where something happened. */
#pragma once
#include "pecking/sim/events.h"
#include "pecking/view/text.h"

typedef struct {
    char text[32]; /* empty once it has faded */
    Vec2 at;
    SDL_Color colour;
    int32_t age, life;
    int32_t amount;
} Label;

/* One of each, so that a new label replaces its like and never covers it. */
typedef enum { LABEL_JOINED, LABEL_NOTICE, LABEL_KIND_COUNT } LabelKind;

typedef struct {
    Label items[LABEL_KIND_COUNT];
} Labels;

/* Most events have no label. `above` is the place to float up from. */
void labels_announce(Labels *labels, Event event, Vec2 above);
/* "+3". Amounts that come in one sweep count up in one label. */
void labels_count(Labels *labels, int32_t amount, Vec2 above);
void labels_say(Labels *labels, LabelKind kind, const char *text, SDL_Color colour, Vec2 above);
void labels_tick(Labels *labels);
/* In place of a tick: fades them all out quickly. */
void labels_dismiss(Labels *labels);
/* They keep their size on screen at any zoom, and stay inside the view. */
void labels_draw(const Labels *labels, const Canvas *canvas, Font *font, float size, float blend);
