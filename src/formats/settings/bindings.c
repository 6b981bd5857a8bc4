#include "pecking/formats/bindings.h"
#include <string.h>

#define LETTER(capital) (FIRST_KEY + (capital) - 'A')
#define DIGIT(number) (29 + (number))
enum { BACKSPACE = 42, TAB, SPACE, COMMA = 54, PERIOD, SLASH, RIGHT = 79, LEFT, DOWN, UP };

#define IN_BOTH_SETS                                                                               \
    [VERB_SWITCH] = {TAB}, [VERB_BRIDGE] = {DIGIT(2)}, [VERB_BALL] = {DIGIT(3)},                   \
    [VERB_KITE] = {DIGIT(4)}, [VERB_GIANT] = {DIGIT(5)}, [VERB_REWIND] = {LETTER('F'), BACKSPACE}, \
    [VERB_RETRY] = {LETTER('R')}

const Bindings default_bindings = {{
    /* Comma, period and slash are beside the arrows, to keep two players' hands apart. */
    [SET_ARROWS] = {[VERB_LEFT] = {LEFT},
                    [VERB_RIGHT] = {RIGHT},
                    [VERB_UP] = {UP},
                    [VERB_DOWN] = {DOWN},
                    [VERB_JUMP] = {SPACE, LETTER('Z'), COMMA},
                    [VERB_PECK] = {LETTER('C'), SLASH},
                    [VERB_DROP] = {LETTER('V')},
                    [VERB_TOWER] = {LETTER('X'), DIGIT(1), PERIOD},
                    IN_BOTH_SETS},
    [SET_WASD] = {[VERB_LEFT] = {LETTER('A')},
                  [VERB_RIGHT] = {LETTER('D')},
                  [VERB_UP] = {LETTER('W')},
                  [VERB_DOWN] = {LETTER('S')},
                  [VERB_JUMP] = {SPACE},
                  [VERB_PECK] = {LETTER('G')},
                  [VERB_DROP] = {LETTER('Q')},
                  [VERB_TOWER] = {LETTER('E'), DIGIT(1)},
                  IN_BOTH_SETS},
    [SET_PAD] = {[VERB_LEFT] = {PAD_LEFT},
                 [VERB_RIGHT] = {PAD_RIGHT},
                 [VERB_UP] = {PAD_UP},
                 [VERB_DOWN] = {PAD_DOWN},
                 [VERB_JUMP] = {PAD_A},
                 [VERB_PECK] = {PAD_RIGHT_TRIGGER},
                 [VERB_DROP] = {PAD_B},
                 [VERB_SWITCH] = {PAD_Y},
                 [VERB_TOWER] = {PAD_X},
                 [VERB_BRIDGE] = {PAD_CHORD | PAD_X},
                 [VERB_BALL] = {PAD_CHORD | PAD_Y},
                 [VERB_KITE] = {PAD_CHORD | PAD_B},
                 [VERB_GIANT] = {PAD_CHORD | PAD_A},
                 [VERB_REWIND] = {PAD_LEFT_TRIGGER},
                 [VERB_RETRY] = {PAD_BACK}},
}};

bool binding_is_allowed(ControlSet set, int32_t binding) {
    if (set != SET_PAD) {
        return binding >= FIRST_KEY && binding < KEY_LIMIT && binding != KEY_ESCAPE &&
               binding != KEY_F11;
    }
    int32_t input = binding & ~PAD_CHORD;
    return input >= PAD_A && input < PAD_INPUT_LIMIT && input != PAD_START && input != PAD_GUIDE &&
           input != PAD_LEFT_SHOULDER;
}

Verb bindings_verb(const Bindings *bindings, ControlSet set, Binding binding) {
    for (Verb verb = 0; binding != UNBOUND && verb < VERB_COUNT; verb++) {
        for (int i = 0; i < MOST_BINDINGS; i++) {
            if (bindings->of[set][verb][i] == binding) {
                return verb;
            }
        }
    }
    return VERB_COUNT;
}

static bool share_a_device(ControlSet first, ControlSet second) {
    return (first == SET_PAD) == (second == SET_PAD);
}

Verb bindings_owner(const Bindings *bindings, ControlSet set, Binding binding) {
    Verb verb = bindings_verb(bindings, set, binding);
    if (verb == VERB_COUNT && set != SET_PAD) {
        return bindings_verb(bindings, set == SET_ARROWS ? SET_WASD : SET_ARROWS, binding);
    }
    return verb;
}

/* True when it was the only one. */
static bool strike_out(Binding *list, Binding binding) {
    for (size_t i = 0; i < MOST_BINDINGS; i++) {
        if (list[i] == binding) {
            memmove(&list[i], &list[i + 1], (MOST_BINDINGS - 1 - i) * sizeof *list);
            list[MOST_BINDINGS - 1] = UNBOUND;
            return list[0] == UNBOUND;
        }
    }
    return false;
}

static void take_from(Bindings *bindings, ControlSet set, Verb loser, Binding binding,
                      Binding in_exchange) {
    for (ControlSet other = 0; other < SET_COUNT; other++) {
        if (share_a_device(set, other) && strike_out(bindings->of[other][loser], binding)) {
            bindings->of[other][loser][0] = in_exchange;
        }
    }
}

Verb bindings_assign(Bindings *bindings, ControlSet set, Verb verb, Binding binding) {
    Binding *list = bindings->of[set][verb];
    Binding replaced = list[0];
    if (replaced == binding) {
        return VERB_COUNT;
    }
    Verb loser = bindings_owner(bindings, set, binding);
    strike_out(list, binding);
    list[0] = binding;
    if (loser == VERB_COUNT || loser == verb) {
        return VERB_COUNT;
    }
    bool is_free = bindings_owner(bindings, set, replaced) == VERB_COUNT;
    take_from(bindings, set, loser, binding, is_free ? replaced : UNBOUND);
    return loser;
}

void bindings_remove(Bindings *bindings, ControlSet set, Binding binding) {
    Verb loser = bindings_owner(bindings, set, binding);
    if (loser != VERB_COUNT) {
        take_from(bindings, set, loser, binding, UNBOUND);
    }
}

void bindings_add(Bindings *bindings, ControlSet set, Verb verb, Binding binding) {
    if (bindings_owner(bindings, set, binding) != verb) {
        bindings_remove(bindings, set, binding);
    }
    Binding *list = bindings->of[set][verb];
    for (int i = 0; i < MOST_BINDINGS; i++) {
        if (list[i] == UNBOUND || list[i] == binding) {
            list[i] = binding;
            return;
        }
    }
}
