#include "app/editor/typing.h"

bool typing_begin(Typing *typing, const char *text) {
    *typing = (Typing){SDL_strdup(text), SDL_strlen(text), true};
    return typing->text != NULL;
}

void typing_end(Typing *typing) {
    SDL_free(typing->text);
    *typing = (Typing){0};
}

/* Puts the text in place of the bytes from one place to another, or of all that is selected. */
static void splice(Typing *typing, size_t from, size_t to, const char *text) {
    if (typing->selected) {
        from = 0;
        to = SDL_strlen(typing->text);
    }
    char *spliced = NULL;
    if (SDL_asprintf(&spliced, "%.*s%s%s", (int)from, typing->text, text, typing->text + to) >= 0) {
        SDL_free(typing->text);
        *typing = (Typing){spliced, from + SDL_strlen(text), false};
    }
}

void typing_insert(Typing *typing, const char *text) {
    splice(typing, typing->caret, typing->caret, text);
}

static bool continues_a_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t before_caret(const Typing *typing) {
    size_t at = typing->caret;
    while (at > 0 && continues_a_character(typing->text[--at])) {
    }
    return at;
}

static size_t after_caret(const Typing *typing) {
    size_t at = typing->caret;
    while (typing->text[at] && continues_a_character(typing->text[++at])) {
    }
    return at;
}

static void move_caret(Typing *typing, size_t to) {
    typing->caret = to;
    typing->selected = false;
}

static void paste(Typing *typing) {
    char *text = SDL_GetClipboardText();
    if (text && *text) {
        typing_insert(typing, text);
    }
    SDL_free(text);
}

void typing_press(Typing *typing, SDL_Keysym key) {
    bool command = key.mod & (KMOD_CTRL | KMOD_GUI);
    if (key.sym == SDLK_BACKSPACE) {
        splice(typing, before_caret(typing), typing->caret, "");
    } else if (key.sym == SDLK_DELETE) {
        splice(typing, typing->caret, after_caret(typing), "");
    } else if (key.sym == SDLK_LEFT) {
        move_caret(typing, typing->selected ? 0 : before_caret(typing));
    } else if (key.sym == SDLK_RIGHT) {
        move_caret(typing, after_caret(typing));
    } else if (key.sym == SDLK_HOME) {
        move_caret(typing, 0);
    } else if (key.sym == SDLK_END) {
        move_caret(typing, SDL_strlen(typing->text));
    } else if (command && key.sym == SDLK_a) {
        *typing = (Typing){typing->text, SDL_strlen(typing->text), true};
    } else if (command && key.sym == SDLK_v) {
        paste(typing);
    }
}
