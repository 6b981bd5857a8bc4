#include "app/input/key_caps.h"

static KeyCap cap_named(const char *name) {
    KeyCap cap = {0};
    SDL_utf8strlcpy(cap.name, name, sizeof cap.name);
    return cap;
}

/* SDL's names for these are long, or not what keyboards print. */
static const char *short_name(SDL_Keycode meaning) {
    static const struct {
        SDL_Keycode meaning;
        const char *name;
    } names[] = {{SDLK_RETURN, "Enter"},   {SDLK_ESCAPE, "Esc"},     {SDLK_LEFT, "←"},
                 {SDLK_RIGHT, "→"},        {SDLK_UP, "↑"},           {SDLK_DOWN, "↓"},
                 {SDLK_LSHIFT, "L Shift"}, {SDLK_RSHIFT, "R Shift"}, {SDLK_LCTRL, "L Ctrl"},
                 {SDLK_RCTRL, "R Ctrl"},   {SDLK_LALT, "L Alt"},     {SDLK_RALT, "R Alt"}};
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        if (names[i].meaning == meaning) {
            return names[i].name;
        }
    }
    return NULL;
}

/* Latin and Cyrillic, as the font. Keyboards of other scripts carry the US letters too. */
static bool can_be_lettered(SDL_Keycode meaning) {
    return meaning < 0x180 || (meaning >= 0x400 && meaning < 0x460) || meaning == 0x491 ||
           meaning & SDLK_SCANCODE_MASK;
}

/* SDL makes capitals only of a to z. A French key does show its é small. */
static SDL_Keycode as_printed(SDL_Keycode meaning) {
    if (meaning >= 0x430 && meaning < 0x460) {
        return meaning - (meaning < 0x450 ? 0x20 : 0x50);
    }
    return meaning;
}

KeyCap key_cap_in_layout(SDL_Scancode key, SDL_Keycode meaning) {
    if (short_name(meaning)) {
        return cap_named(short_name(meaning));
    }
    KeyCap cap = cap_named(can_be_lettered(meaning) ? SDL_GetKeyName(as_printed(meaning)) : "");
    if (!cap.name[0]) {
        cap = cap_named(SDL_GetScancodeName(key));
    }
    if (!cap.name[0]) {
        SDL_snprintf(cap.name, sizeof cap.name, "Key %d", (int)key);
    }
    return cap;
}

KeyCap key_cap_of(ControlSet set, Binding binding) {
    static const char *const buttons[PAD_INPUT_LIMIT] = {
        "Not set", "A",  "B",  "X", "Y", "Back", "Guide", "Start", "L click",
        "R click", "LB", "RB", "↑", "↓", "←",    "→",     "LT",    "RT"};
    if (set != SET_PAD && binding != UNBOUND) {
        SDL_Scancode key = (SDL_Scancode)binding;
        return key_cap_in_layout(key, SDL_GetKeyFromScancode(key));
    }
    KeyCap cap = cap_named(buttons[binding & ~PAD_CHORD]);
    cap.on_pad = set == SET_PAD;
    cap.with_shoulder = binding & PAD_CHORD;
    return cap;
}
