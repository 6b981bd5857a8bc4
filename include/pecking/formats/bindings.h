/* Which keys and pad buttons do what. No key or button ever stands for two verbs. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    VERB_LEFT,
    VERB_RIGHT,
    VERB_UP,
    VERB_DOWN,
    VERB_JUMP,
    VERB_PECK,
    VERB_DROP,
    VERB_SWITCH,
    VERB_TOWER,
    VERB_BRIDGE,
    VERB_BALL,
    VERB_KITE,
    VERB_GIANT,
    VERB_REWIND,
    VERB_RETRY,
    VERB_COUNT,
} Verb;

/* The keyboard has two sets of keys, so that two can share it. One player has both. */
typedef enum { SET_ARROWS, SET_WASD, SET_PAD, SET_COUNT } ControlSet;

/* A key's position, as its USB usage number, which is also SDL's scancode; or a PadInput. */
typedef uint16_t Binding;
enum { UNBOUND = 0, FIRST_KEY = 4, KEY_LIMIT = 512 };
/* These keep their own jobs, so that there is always a way out. */
enum { KEY_ESCAPE = 41, KEY_F11 = 68 };

/* The buttons are one more than SDL's numbers for them. */
typedef enum {
    PAD_A = 1,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_INPUT_LIMIT,
    PAD_CHORD = 1 << 5, /* added to another: with the left shoulder held */
} PadInput;

/* Prompts name the first. The rest are spares, and any UNBOUND come last. */
enum { MOST_BINDINGS = 3 };

typedef struct {
    Binding of[SET_COUNT][VERB_COUNT][MOST_BINDINGS];
} Bindings;

extern const Bindings default_bindings;

/* False for what is no key or button, and for Esc, F11, Start, Guide and the left shoulder. */
bool binding_is_allowed(ControlSet set, int32_t binding);

/* VERB_COUNT when it does nothing in this set. */
Verb bindings_verb(const Bindings *bindings, ControlSet set, Binding binding);
/* The same, in any set of that device. */
Verb bindings_owner(const Bindings *bindings, ControlSet set, Binding binding);

/* Makes an allowed binding the verb's first, in place of the one that was. Another verb that
 * had it loses it and is returned, or else VERB_COUNT. If that leaves the other with nothing, it
 * gets the one that was replaced, unless that is still in use in the keyboard's other set. */
Verb bindings_assign(Bindings *bindings, ControlSet set, Verb verb, Binding binding);
/* Adds a spare, if there is room. Another verb that had it loses it. */
void bindings_add(Bindings *bindings, ControlSet set, Verb verb, Binding binding);
/* From whichever verb has it, in every set of the same device. */
void bindings_remove(Bindings *bindings, ControlSet set, Binding binding);
