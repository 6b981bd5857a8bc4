#include "sim/hive/orders.h"
#include "sim/forms/form.h"

static int8_t axis(uint32_t held, Button less, Button more) {
    return (int8_t)(((held & more) != 0) - ((held & less) != 0));
}

Orders orders_from_buttons(const Level *level, uint32_t held, uint32_t pressed) {
    return (Orders){
        .direction = axis(held, BUTTON_LEFT, BUTTON_RIGHT),
        .vertical = (int8_t)(held & BUTTON_DOWN ? 1 : axis(held, BUTTON_UP, BUTTON_DOWN)),
        .wants_jump = (pressed & BUTTON_JUMP) != 0,
        .wants_form = (uint8_t)form_for_buttons(level, pressed),
        .holds_jump = (held & BUTTON_JUMP) != 0,
        .holds_drop = (held & BUTTON_DROP) != 0,
        .holds_peck = (held & BUTTON_PECK) != 0,
    };
}
