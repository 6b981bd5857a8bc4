#include "app/shell/toasts.h"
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

void toasts_celebrate(Toasts *toasts, const char *achievement, const char *heading,
                      const char *line) {
    add(toasts, (Toast){.kind = TOAST_ACHIEVEMENT, .achievement = achievement}, heading, line);
}

float toast_duration(const Toast *toast) {
    return toast->kind == TOAST_WARNING ? 8 : 4;
}

const Toast *toasts_advance(Toasts *toasts, float seconds) {
    if (toasts->count > 0 && toasts->seconds >= toast_duration(&toasts->items[0])) {
        toasts->count--;
        SDL_memmove(toasts->items, toasts->items + 1, (size_t)toasts->count * sizeof(Toast));
        toasts->seconds = 0;
    }
    if (toasts->count == 0 || seconds <= 0) {
        return NULL;
    }
    bool begins = toasts->seconds == 0;
    toasts->seconds += seconds;
    return begins ? &toasts->items[0] : NULL;
}
