/* The controls page has a cell for each verb in each set, and then a button for the defaults. */
#pragma once
#include "app/screens/settings/page.h"

enum { CELL_COUNT = VERB_COUNT * SET_COUNT };

static inline Verb cell_verb(int cell) {
    return (Verb)(cell / SET_COUNT);
}

static inline ControlSet cell_set(int cell) {
    return (ControlSet)(cell % SET_COUNT);
}

/* "Arrows" */
const char *set_title(ControlSet set);

void controls_lay_out(SettingsScreen *settings, Box box);
void controls_draw(const SettingsScreen *settings, Box box, float seconds);
