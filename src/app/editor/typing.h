/* One line of UTF-8 being typed, of any length. */
#pragma once
#include <SDL.h>
#include <stdbool.h>

typedef struct {
    char *text;    /* NULL when nothing is being typed */
    size_t caret;  /* in bytes, always between characters */
    bool selected; /* all of it, so that the next key replaces it */
} Typing;

/* False when out of memory. */
bool typing_begin(Typing *typing, const char *text);
void typing_end(Typing *typing);

void typing_insert(Typing *typing, const char *text);
/* Moves the caret, deletes or pastes. Other keys do nothing. */
void typing_press(Typing *typing, SDL_Keysym key);
