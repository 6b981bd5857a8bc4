/* What is printed on keys and pad buttons. */
#pragma once
#include "pecking/formats/bindings.h"
#include "pecking/view/painter.h"

/* A key is named as the keyboard's present layout has it. The name is never blank. */
KeyCap key_cap_of(ControlSet set, Binding binding);
/* The same for a key to which the layout gives this meaning. */
KeyCap key_cap_in_layout(SDL_Scancode key, SDL_Keycode meaning);
