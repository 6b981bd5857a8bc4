#include "app/input/latches.h"
#include "pecking/sim/tuning.h"

enum {
    ENDED_BY_ANY_PRESS = BUTTON_DROP | CONTROL_REWIND | BUTTON_RETRY,
    TOGGLED = ENDED_BY_ANY_PRESS | BUTTON_PECK,
};
enum { FULL_JUMP_TICKS = TICKS_PER_SECOND / 2, TICKS_BETWEEN_DROPS = 2 * DROP_DELAY_TICKS };

void latches_press(Latches *latches, Controls pressed) {
    if (pressed) {
        latches->down &= ~(ENDED_BY_ANY_PRESS & ~pressed);
    }
    latches->down = (latches->down ^ (pressed & TOGGLED)) | (pressed & BUTTON_JUMP);
    latches->jump_ticks = pressed & BUTTON_JUMP ? 0 : latches->jump_ticks;
    latches->drop_ticks = pressed & BUTTON_DROP ? 0 : latches->drop_ticks;
}

void latches_tick(Latches *latches) {
    latches->drop_ticks = (latches->drop_ticks + 1) % TICKS_BETWEEN_DROPS;
    if (latches->down & BUTTON_JUMP && ++latches->jump_ticks >= FULL_JUMP_TICKS) {
        latches->down &= ~(Controls)BUTTON_JUMP;
    }
}

Controls latches_held(const Latches *latches, Controls held) {
    return (held & ~(Controls)TOGGLED) | latches->down;
}

bool latches_rest_drop(const Latches *latches) {
    return latches->down & BUTTON_DROP && latches->drop_ticks >= DROP_DELAY_TICKS / 2;
}
