#include "view/actors/formation.h"

const Formation *formation_of(Form form) {
    static const Formation line = {.title = "Line"};
    static const Formation tower = {.title = "Tower"};
    static const Formation *const formations[] = {
        [FORM_LINE] = &line,
        [FORM_TOWER] = &tower,
        [FORM_BRIDGE] = &bridge_formation,
        [FORM_BALL] = &ball_formation,
        [FORM_KITE] = &kite_formation,
        [FORM_GIANT] = &giant_formation,
    };
    _Static_assert(SDL_arraysize(formations) == FORM_COUNT, "every form has a formation");
    return formations[form];
}
