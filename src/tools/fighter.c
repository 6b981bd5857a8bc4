#include "pecking/tools/fighter.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"

enum {
    TAP_TICKS = 5,
    PECKING_DISTANCE = 2 * TILE,
    STOPPING_ROOM = 3 * TILE,
    ROOM_TO_ADVANCE = 14 * TILE, /* as far as the Giant walks under one raised hammer */
    CLEAR_OF_MARK = MACHINE_HAMMER + GIANT_WIDTH / 2 + TILE,
};

/* What she sees in one tick. */
typedef struct {
    const World *world;
    FlockInfo flock;
    FoeInfo boss;
    int32_t to_boss; /* across */
} Sight;

Fighter fighter_start(const World *world) {
    Fighter fighter = {.boss = NO_FOE};
    int64_t nearest = INT64_MAX;
    for (int32_t i = 0; i < world_foe_count(world); i++) {
        FoeInfo foe = foe_info(world, i);
        int64_t distance = distance_squared(foe.feet, focus_info(world).base);
        if ((foe.type == ENTITY_GREAT_HAWK || foe.type == ENTITY_MACHINE) && foe.mood != FOE_GONE &&
            distance < nearest) {
            nearest = distance;
            fighter.boss = i;
        }
    }
    return fighter;
}

static bool is_floor(const World *world, int32_t column, int32_t row) {
    Tile here = world_tile(world, column, row);
    Tile below = world_tile(world, column, row + 1);
    return (here == TILE_AIR || here == TILE_CORN) &&
           (tile_is_wall(below) || below == TILE_ONE_WAY);
}

/* How far the level floor goes that way, as far as it matters. */
static int32_t room(const Sight *sight, int32_t way) {
    Point base = sight->flock.base;
    int32_t distance = 0;
    while (distance < BOSS_ACROSS &&
           is_floor(sight->world, cell_of(base.x + way * (distance + TILE)), cell_of(base.y - 1))) {
        distance += TILE;
    }
    return distance;
}

static bool is_attacking(FoeInfo boss) {
    return boss.mood == FOE_WARNING || boss.mood == FOE_ATTACKING;
}

/* Through the middle of his ground, so that she never runs out of it. */
static int32_t escape_from_hawk(const Sight *sight) {
    int32_t inward = sight->flock.base.x < sight->boss.home.x ? 1 : -1;
    return room(sight, inward) >= room(sight, -inward) ? inward : -inward;
}

/* Toward it while there is room, which leaves less far to go for the kick. */
static int32_t escape_from_machine(const Sight *sight) {
    int32_t onward = sight->to_boss < 0 ? -1 : 1;
    return room(sight, onward) >= least(ROOM_TO_ADVANCE, room(sight, -onward)) ? onward : -onward;
}

/* A machine at the end of its track cannot come for her. */
static bool wants_closer(const Sight *sight) {
    if (sight->boss.type == ENTITY_MACHINE) {
        return sight->boss.exposed || abs(sight->to_boss) > MACHINE_REACH;
    }
    return sight->boss.exposed && abs(sight->to_boss) > PECKING_DISTANCE;
}

static int32_t choose_heading(Fighter *fighter, const Sight *sight) {
    if (!is_attacking(sight->boss)) {
        fighter->escape = 0;
        return wants_closer(sight) ? sign(sight->to_boss) : 0;
    }
    if (fighter->escape == 0) {
        fighter->escape = sight->boss.type == ENTITY_GREAT_HAWK ? escape_from_hawk(sight)
                                                                : escape_from_machine(sight);
    }
    return abs(sight->flock.base.x - sight->boss.strike.x) < CLEAR_OF_MARK ? fighter->escape : 0;
}

static Form wanted_form(const Sight *sight) {
    if (sight->boss.type == ENTITY_MACHINE) {
        return FORM_GIANT;
    }
    bool is_overhead = sight->boss.exposed && abs(sight->to_boss) <= PECKING_DISTANCE &&
                       sight->flock.base.y - sight->boss.feet.y > MELEE_RANGE;
    return is_overhead ? FORM_TOWER : FORM_LINE;
}

static uint16_t button_to_tap(const Fighter *fighter, const Sight *sight) {
    Form form = sight->flock.form;
    if (world_aim(sight->world).target == fighter->boss) {
        return BUTTON_PECK;
    }
    return form == wanted_form(sight) ? 0
                                      : form_button(form == FORM_LINE ? wanted_form(sight) : form);
}

uint16_t fighter_buttons(Fighter *fighter, const World *world) {
    Sight sight = {world, focus_info(world), foe_info(world, fighter->boss), 0};
    sight.to_boss = sight.boss.feet.x - sight.flock.base.x;
    uint16_t buttons = 0;
    if (sight.boss.mood_ticks >= FIGHTER_REACTION_TICKS) {
        fighter->heading = choose_heading(fighter, &sight);
        buttons = world_info(world).tick / TAP_TICKS % 2 ? button_to_tap(fighter, &sight) : 0;
    }
    if (fighter->heading != 0 && room(&sight, fighter->heading) >= STOPPING_ROOM) {
        buttons |= fighter->heading < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    }
    return buttons;
}
