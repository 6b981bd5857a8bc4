#include "app/editor/widgets.h"
#include "app/editor/lens.h"

Widget *widgets_add(Widgets *widgets, Widget widget, const char *name, const char *text) {
    SDL_assert_release(widgets->count < MAX_WIDGETS);
    SDL_utf8strlcpy(widget.name, name, sizeof widget.name);
    SDL_utf8strlcpy(widget.text, text ? text : name, sizeof widget.text);
    widgets->items[widgets->count] = widget;
    return &widgets->items[widgets->count++];
}

const Widget *widgets_at(const Widgets *widgets, Vec2 point) {
    for (int i = 0; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        if ((widget->action.run || widget->about) && box_holds_place(widget->box, point)) {
            return widget;
        }
    }
    return NULL;
}
