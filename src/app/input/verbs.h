/* What bound keys and buttons mean, in play and in menus. */
#pragma once
#include "app/input/controls.h"
#include "pecking/formats/bindings.h"

/* 0 for VERB_COUNT. */
Controls verb_control(Verb verb);
/* The verb of one control, or VERB_COUNT. */
Verb verb_of_control(Controls control);
/* "Switch leader" */
const char *verb_title(Verb verb);

/* Menus have keys and buttons of their own, which no rebinding takes: the arrows, Enter and Esc,
 * and the d-pad, A, B and Start. 0 for any other. */
Controls menu_control(ControlSet set, Binding binding);
/* The first of those for a control, or UNBOUND. */
Binding menu_binding(ControlSet set, Controls control);
/* The bindings as menus hear them: without the menus' own, and with a way to join a brawl. */
Bindings bindings_in_menus(const Bindings *bindings);
