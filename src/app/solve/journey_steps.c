/* Each kind of step in a route. */
#include "app/solve/journey.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/tools/fighter.h"

enum { TAP_TICKS = 5, PATIENCE_SECONDS = 30, NO_ENTITY = -1 };

typedef bool Condition(const World *world);

/* While this succeeds there is a leader to ask about. */
static bool hold(Journey *journey, uint16_t buttons, int32_t ticks) {
    Input input = {.buttons = buttons};
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(journey->searched, input);
        world_step(journey->recorded, input);
        if (!recorder_add(&journey->recorder, input, journey->recorded)) {
            return journey_fail(journey, "the replay has grown too long");
        }
        if (world_info(journey->recorded).leaders == 0) {
            return journey_fail(journey, "the level is lost");
        }
    }
    return true;
}

static bool tap(Journey *journey, uint16_t button) {
    return hold(journey, button, TAP_TICKS) && hold(journey, 0, TAP_TICKS);
}

static bool hold_until(Journey *journey, uint16_t buttons, Condition *is_met, const char *awaited) {
    for (int32_t tick = 0; !is_met(journey->recorded); tick++) {
        if (tick == PATIENCE_SECONDS * TICKS_PER_SECOND) {
            return journey_fail(journey, "waited %d seconds for %s", PATIENCE_SECONDS, awaited);
        }
        if (!hold(journey, buttons, 1)) {
            return false;
        }
    }
    return true;
}

bool journey_play(Journey *journey, Leg leg) {
    bool played = true;
    for (int32_t tick = 0; tick < leg.ticks && played; tick++) {
        played = hold(journey, leg.inputs[tick].buttons, 1);
    }
    free(leg.inputs);
    return played;
}

static bool travel(Journey *journey, Waypoint waypoint) {
    waypoint.margin = journey->margin;
    Leg leg = journey->find_leg(journey->context, journey->searched, &waypoint);
    journey->states = leg.states;
    if (leg.outcome == SEARCH_OUT_OF_MEMORY) {
        return journey_fail(journey, "out of memory");
    }
    if (leg.outcome == SEARCH_GAVE_UP) {
        return journey_fail(journey, "found no way%s in %s; came nearest in cell %d %d",
                            journey->margin == MARGIN_NONE ? "" : " with a margin",
                            how_many(leg.states, "state").text, (int)cell_of(leg.nearest.x),
                            (int)cell_of(leg.nearest.y - 1));
    }
    return journey_play(journey, leg);
}

/* Forms */

static bool is_ready_to_form(const World *world) {
    FlockInfo focus = focus_info(world);
    return focus.form == FORM_LINE && focus.grounded && !focus.regrouping && !focus.hijacked;
}

static bool is_built_or_gone(const World *world) {
    FlockInfo focus = focus_info(world);
    return focus.built || focus.form == FORM_LINE;
}

static bool explain_refusal(const Journey *journey, Form form) {
    FlockInfo focus = focus_info(journey->recorded);
    int32_t needed = form_followers_needed(form);
    if (focus.follower_count < needed) {
        return journey_fail(journey, "the %s needs %d followers, and there are %d", form_name(form),
                            (int)needed, (int)focus.follower_count);
    }
    return journey_fail(journey, "the %s cannot be built in cell %d %d", form_name(form),
                        (int)cell_of(focus.base.x), (int)cell_of(focus.base.y - 1));
}

static bool build(Journey *journey, Form form) {
    if (!tap(journey, form_button(form))) {
        return false;
    }
    if (focus_info(journey->recorded).form != form) {
        return explain_refusal(journey, form);
    }
    return hold_until(journey, 0, is_built_or_gone, "the form") &&
           (focus_info(journey->recorded).form == form ||
            journey_fail(journey, "the %s fell apart before it was whole", form_name(form)));
}

static bool change_form(Journey *journey, Form form, uint16_t facing) {
    Form old = focus_info(journey->recorded).form;
    return (old == FORM_LINE || tap(journey, form_button(old))) &&
           hold_until(journey, 0, is_ready_to_form, "a line on the ground") &&
           hold(journey, facing, facing ? 1 : 0) && (form == FORM_LINE || build(journey, form));
}

static bool drop(Journey *journey, int32_t hens) {
    for (int32_t dropped = 0; dropped < hens; dropped++) {
        int32_t before = focus_info(journey->recorded).follower_count;
        if (!tap(journey, BUTTON_DROP)) {
            return false;
        }
        if (focus_info(journey->recorded).follower_count >= before) {
            return journey_fail(journey, "could drop only %d of %d hens", (int)dropped, (int)hens);
        }
    }
    return true;
}

/* Foes */

static bool is_charged_and_aimed(const World *world) {
    AimInfo aim = world_aim(world);
    return aim.charge == FACTOR_ONE && aim.target != NO_FOE;
}

static bool lunge_is_over(const World *world) {
    return !world_aim(world).lunging;
}

static bool rout(Journey *journey) {
    if (!hold_until(journey, BUTTON_PECK, is_charged_and_aimed, "a foe to come within reach")) {
        return false;
    }
    int32_t foe = world_aim(journey->recorded).target;
    return hold(journey, 0, TAP_TICKS) && hold_until(journey, 0, lunge_is_over, "the lunge") &&
           (foe_info(journey->recorded, foe).mood == FOE_GONE ||
            journey_fail(journey, "the peck missed"));
}

/* Its patience starts again with each life that he loses. */
static bool fight(Journey *journey) {
    const World *world = journey->recorded;
    Fighter fighter = fighter_start(world);
    if (fighter.boss == NO_FOE) {
        return journey_fail(journey, "there is no great hawk or machine left to fight");
    }
    int32_t freed = world_info(world).freed;
    for (int32_t ticks = 0; foe_info(world, fighter.boss).mood != FOE_GONE; ticks++) {
        if (ticks == PATIENCE_SECONDS * TICKS_PER_SECOND) {
            return journey_fail(journey, "fought for %d seconds and did no harm", PATIENCE_SECONDS);
        }
        if (!hold(journey, fighter_buttons(&fighter, world), 1)) {
            return false;
        }
        if (world_info(world).freed > freed) {
            return journey_fail(journey, "the fight cost a hen");
        }
        ticks = foe_info(world, fighter.boss).mood == FOE_FLEEING ? 0 : ticks;
    }
    return hold(journey, 0, TAP_TICKS);
}

/* Driving */

static int32_t driven_platform(const World *world) {
    const Level *level = world_level(world);
    for (int32_t perch = 0; perch < level->entity_count; perch++) {
        int32_t target = level->entities[perch].target;
        if (level->entities[perch].type != ENTITY_PERCH || target == NO_ID ||
            !device_info(world, perch).active) {
            continue;
        }
        for (int32_t i = 0; i < level->entity_count; i++) {
            if (level->entities[i].type == ENTITY_PLATFORM && level->entities[i].id == target) {
                return i;
            }
        }
    }
    return NO_ENTITY;
}

/* From its left end to the cell, along the longer axis of its way. */
static int32_t way_to(const World *world, int32_t platform, Cell cell, uint16_t *button) {
    const Entity *entity = &world_level(world)->entities[platform];
    Point at = device_info(world, platform).at;
    if (abs(entity->to_x - entity->x) >= abs(entity->to_y - entity->y)) {
        *button = cell.column * TILE > at.x ? BUTTON_RIGHT : BUTTON_LEFT;
        return abs(cell.column * TILE - at.x);
    }
    *button = cell.row * TILE > at.y ? BUTTON_DOWN : BUTTON_UP;
    return abs(cell.row * TILE - at.y);
}

static bool drive(Journey *journey, Cell cell) {
    int32_t platform = driven_platform(journey->recorded);
    if (platform == NO_ENTITY) {
        return journey_fail(journey, "nobody sits on a perch that drives a platform");
    }
    uint16_t button = 0;
    int32_t left = way_to(journey->recorded, platform, cell, &button);
    uint16_t wanted = button;
    for (int32_t stalled = 0; left > 0 && wanted == button;) {
        if (!hold(journey, button, 1)) {
            return false;
        }
        int32_t now = way_to(journey->recorded, platform, cell, &wanted);
        stalled = now < left ? 0 : stalled + 1;
        left = now;
        if (stalled == TICKS_PER_SECOND) {
            Point at = device_info(journey->recorded, platform).at;
            return journey_fail(journey, "the platform goes no farther than cell %d %d",
                                (int)cell_of(at.x), (int)cell_of(at.y));
        }
    }
    return true;
}

bool journey_take_step(Journey *journey, const RouteStep *step) {
    journey->states = 0;
    switch (step->kind) {
    case STEP_WAYPOINT:
        return travel(journey, step->waypoint);
    case STEP_MARGIN:
        journey->margin = step->waypoint.margin;
        return true;
    case STEP_HOLD:
        return hold(journey, step->buttons, step->amount);
    case STEP_SWITCH:
        return tap(journey, BUTTON_SWITCH);
    case STEP_FORM:
        return change_form(journey, step->form, step->buttons);
    case STEP_DROP:
        return drop(journey, step->amount);
    case STEP_PECK:
        return rout(journey);
    case STEP_FIGHT:
        return fight(journey);
    case STEP_DRIVE:
        return drive(journey, step->cell);
    default:
        return true;
    }
}
