/* The editor's buttons, fields and labels. They are listed anew from its state whenever that may
 * have changed, and the one list is drawn, clicked on and narrated. */
#pragma once
#include "pecking/view/painter.h"

typedef struct Editor Editor;

/* What a key or a click does. */
typedef struct {
    void (*run)(Editor *editor, int argument);
    int argument;
} Action;

typedef enum {
    WIDGET_TITLE,
    WIDGET_HEADING,
    WIDGET_LABEL,
    WIDGET_PARAGRAPH,
    WIDGET_BUTTON,
    WIDGET_ICON, /* a button with `sprite` on it */
    WIDGET_TILE, /* these four show `picture` */
    WIDGET_ENTITY,
    WIDGET_TEAM,
    WIDGET_FORM,
    WIDGET_FIELD,
    WIDGET_PROBLEM,
} WidgetKind;

typedef struct {
    WidgetKind kind;
    Box box;
    char name[32];     /* for its tip and for scripts */
    char text[400];    /* what is written on it */
    const char *about; /* the rest of its tip, or NULL */
    const char *sprite;
    int picture;
    Action action;    /* its run is NULL when there is nothing to click */
    SDL_Color colour; /* zeroed, the usual one for its kind */
    bool lit, disabled;
} Widget;

#define WIDGET_TEXT 6.0F

enum { MAX_WIDGETS = 128 };

typedef struct {
    Box top, left, right, bottom; /* the bars round the map */
    Widget items[MAX_WIDGETS];
    int count;
} Widgets;

/* The text may be NULL, to show the name. Both are cut to fit. */
Widget *widgets_add(Widgets *widgets, Widget widget, const char *name, const char *text);
/* The one at this point that has an action or a tip, or NULL. */
const Widget *widgets_at(const Widgets *widgets, Vec2 point);

static inline bool same_action(Action a, Action b) {
    return a.run == b.run && a.argument == b.argument;
}
