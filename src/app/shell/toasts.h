/* Short messages that slide in over any screen, one at a time. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef enum { TOAST_WARNING, TOAST_RELIEF, TOAST_ACHIEVEMENT } ToastKind;

typedef struct {
    ToastKind kind;
    const char *achievement; /* its id, or NULL */
    char heading[64], line[200];
} Toast;

/* Room for every achievement at once, and for news of every file. */
enum { MAX_TOASTS = 48 };

/* Starts as {0}. */
typedef struct {
    Toast items[MAX_TOASTS]; /* the first is showing */
    int count;
    float seconds; /* for which it has been */
} Toasts;

/* The text is copied. */
void toasts_warn(Toasts *toasts, const char *heading, const char *line);
void toasts_reassure(Toasts *toasts, const char *heading, const char *line);
void toasts_celebrate(Toasts *toasts, const char *achievement, const char *heading,
                      const char *line);

/* How long it stays: a warning has more to read. */
float toast_duration(const Toast *toast);
/* Lets time pass. The toast that now begins to show, or NULL. */
const Toast *toasts_advance(Toasts *toasts, float seconds);
