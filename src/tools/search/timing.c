#include "pecking/tools/timing.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"

enum { STOPPING_TICKS = 12, OVERTIME_TICKS = 30, SAME_GROUND = 3 * TILE / 2 };

/* Past the end she keeps her direction, and the button stays as it was. */
static Input shifted_input(Attempt attempt, int32_t tick, int32_t shift) {
    int32_t source = least(tick - shift, attempt.ticks - 1);
    Input input = attempt.inputs[least(tick, attempt.ticks - 1)];
    input.buttons &= (uint16_t)~BUTTON_JUMP;
    if (source >= TIMING_SLACK_TICKS) {
        input.buttons |= attempt.inputs[source].buttons & BUTTON_JUMP;
    }
    return input;
}

static bool focus_has_jumped(const World *world) {
    EventList events = world_events(world);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == EVENT_JUMPED && event->hen == world_info(world).focus) {
            return true;
        }
    }
    return false;
}

static bool lands_safely(World *world, Attempt attempt, int32_t shift, Point *landing) {
    world_restore(world, attempt.snapshot);
    int32_t freed = world_info(world).freed;
    bool has_jumped = false;
    bool has_landed = false;
    for (int32_t tick = 0; tick < attempt.ticks + OVERTIME_TICKS && !has_landed; tick++) {
        world_step(world, shifted_input(attempt, tick, shift));
        WorldInfo info = world_info(world);
        if (info.freed > freed || info.leaders == 0) {
            return false;
        }
        FlockInfo focus = flock_info_of(world, info.focus);
        has_jumped = has_jumped || focus_has_jumped(world);
        has_landed = has_jumped && (focus.grounded || info.status == STATUS_WON);
        *landing = focus.feet;
    }
    for (int32_t tick = 0; tick < STOPPING_TICKS; tick++) {
        world_step(world, (Input){0});
    }
    WorldInfo info = world_info(world);
    return has_landed && info.freed == freed && info.leaders > 0 &&
           (info.status == STATUS_WON || flock_info_of(world, info.focus).velocity.y <= 0);
}

bool timing_is_forgiving(World *world, Attempt attempt) {
    Point meant;
    if (!lands_safely(world, attempt, 0, &meant)) {
        return false;
    }
    /* The extremes are likeliest to fail, so they go first. */
    for (int32_t shift = TIMING_SLACK_TICKS; shift != 0; shift = shift > 0 ? -shift : -shift - 1) {
        Point landing;
        if (!lands_safely(world, attempt, shift, &landing) ||
            !within(landing, meant, SAME_GROUND, TILE / 2)) {
            return false;
        }
    }
    return true;
}

int32_t timing_last_press(const Input *inputs, int32_t ticks) {
    int32_t tick = ticks - 1;
    while (tick >= 0 && !(inputs[tick].buttons & BUTTON_JUMP)) {
        tick--;
    }
    while (tick > 0 && inputs[tick - 1].buttons & BUTTON_JUMP) {
        tick--;
    }
    return tick;
}
