#include "app/toasts.h"
#include <SDL.h>

static void add(Toasts *toasts, Toast toast, const char *heading, const char *line) {
    if (toasts->count < MAX_TOASTS) {
        SDL_utf8strlcpy(toast.heading, heading, sizeof toast.heading);
        SDL_utf8strlcpy(toast.line, line, sizeof toast.line);
        toasts->items[toasts->count++] = toast;
    }
}

void toasts_warn(Toasts *toasts, const char *heading, const char *line) {
    add(toasts, (Toast){.kind = TOAST_WARNING}, heading, line);
}

void toasts_reassure(Toasts *toasts, const char *heading, const char *line) {
    add(toasts, (Toast){.kind = TOAST_RELIEF}, heading, line);
}

void toasts_celebrate(Toasts *toasts, const char *sprite, const char *heading, const char *line) {
    add(toasts, (Toast){.kind = TOAST_ACHIEVEMENT, .sprite = sprite}, heading, line);
}
