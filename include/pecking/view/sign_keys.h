/* A sign names a control in braces, such as {jump}, and shows the player her own key for it. */
#pragma once
#include "pecking/view/painter.h"

typedef struct {
    KeyCap left, right, down, jump, peck, drop, switch_flock, rewind, retry;
    KeyCap tower, bridge, ball, kite, giant;
} SignKeys;

/* The keys as they are first bound, on a QWERTY keyboard. */
extern const SignKeys usual_sign_keys;

typedef struct {
    char text[sizeof(KeyCap) + 8];
} KeyWords;

/* "Space", or for a chord "LB+X". */
KeyWords key_in_words(KeyCap key);

/* The text with each name replaced, for SDL_free. Other braces stay. NULL when out of memory. */
char *sign_text_with_keys(const char *text, const SignKeys *keys);
