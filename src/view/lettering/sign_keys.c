#include "pecking/view/sign_keys.h"

const SignKeys usual_sign_keys = {.left.name = "←",
                                  .right.name = "→",
                                  .down.name = "↓",
                                  .jump.name = "Space",
                                  .peck.name = "C",
                                  .drop.name = "V",
                                  .switch_flock.name = "Tab",
                                  .rewind.name = "F",
                                  .retry.name = "R",
                                  .tower.name = "X",
                                  .bridge.name = "2",
                                  .ball.name = "3",
                                  .kite.name = "4",
                                  .giant.name = "5"};

KeyWords key_in_words(KeyCap key) {
    KeyWords words;
    SDL_snprintf(words.text, sizeof words.text, "%s%s", key.with_shoulder ? "LB+" : "", key.name);
    return words;
}

typedef struct {
    char text[2 * sizeof(KeyCap) + 16];
} Filling;

/* In brackets, or a key such as the comma would pass for punctuation. */
static void append_key(Filling *filling, const KeyCap *key) {
    size_t used = SDL_strlen(filling->text);
    SDL_snprintf(filling->text + used, sizeof filling->text - used, "%s[%s]", used ? " " : "",
                 key_in_words(*key).text);
}

/* Returns the length of the name that the text starts with, or 0. */
static size_t fill_name(const char *text, const SignKeys *keys, Filling *filling) {
    const struct {
        const char *name;
        const KeyCap *key, *second;
    } names[] = {
        {"{move}", &keys->left, &keys->right}, {"{down}", &keys->down, NULL},
        {"{jump}", &keys->jump, NULL},         {"{peck}", &keys->peck, NULL},
        {"{drop}", &keys->drop, NULL},         {"{switch}", &keys->switch_flock, NULL},
        {"{rewind}", &keys->rewind, NULL},     {"{retry}", &keys->retry, NULL},
        {"{tower}", &keys->tower, NULL},       {"{bridge}", &keys->bridge, NULL},
        {"{ball}", &keys->ball, NULL},         {"{kite}", &keys->kite, NULL},
        {"{giant}", &keys->giant, NULL},
    };
    for (size_t i = 0; *text == '{' && i < SDL_arraysize(names); i++) {
        size_t length = SDL_strlen(names[i].name);
        if (SDL_strncasecmp(text, names[i].name, length) == 0) {
            append_key(filling, names[i].key);
            if (names[i].second) {
                append_key(filling, names[i].second);
            }
            return length;
        }
    }
    return 0;
}

/* Returns the result's length. With nowhere to write it, it only measures. */
static size_t fill(const char *text, const SignKeys *keys, char *result) {
    size_t length = 0;
    while (*text) {
        Filling filling = {""};
        size_t taken = fill_name(text, keys, &filling);
        size_t given = taken ? SDL_strlen(filling.text) : 1;
        if (result) {
            SDL_memcpy(result + length, taken ? filling.text : text, given);
        }
        length += given;
        text += taken ? taken : 1;
    }
    return length;
}

char *sign_text_with_keys(const char *text, const SignKeys *keys) {
    char *result = SDL_calloc(fill(text, keys, NULL) + 1, 1);
    if (result) {
        fill(text, keys, result);
    }
    return result;
}
