#include "tools/search/moves.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "tools/search/likeness.h"

enum {
    MOVE_TICKS = 5,
    WAIT_TICKS = 12,
    JUMP_FUSS = 14,
    TURN_FUSS = 6,
    TOWER_FUSS = 20,
    PECK_FUSS = 10
};

static bool is_building(FlockInfo flock) {
    if (flock.form == FORM_TOWER) {
        return flock.stacked < flock.follower_count;
    }
    return flock.form != FORM_LINE && !flock.built;
}

static bool anyone_listens(const World *world) {
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        if ((!flock.hijacked || flock.perched) && !flock.regrouping) {
            return true;
        }
    }
    return false;
}

bool moves_must_wait(const World *world) {
    return !anyone_listens(world) || is_building(focus_info(world));
}

static int32_t list_runs_and_jumps(FlockInfo focus, uint16_t held, Move *moves) {
    static const uint16_t directions[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    bool still_rising = (held & BUTTON_JUMP) && focus.velocity.y < 0;
    bool starts_jump = !(held & BUTTON_JUMP) && (focus.grounded || focus.perched);
    int32_t count = 0;
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        int32_t fuss = directions[i] == (held & (BUTTON_LEFT | BUTTON_RIGHT)) ? 0 : TURN_FUSS;
        moves[count++] = (Move){
            .buttons = directions[i], .patient = focus.perched, .ticks = MOVE_TICKS, .fuss = fuss};
        if (focus.form != FORM_KITE && (still_rising || starts_jump)) {
            moves[count++] = (Move){.buttons = directions[i] | BUTTON_JUMP,
                                    .ticks = MOVE_TICKS,
                                    .fuss = fuss + (starts_jump ? JUMP_FUSS : 0)};
        }
    }
    return count;
}

/* Whichever move comes next lets go, and so lunges. A charge is made on the run. */
static int32_t list_pecks(const World *world, uint16_t held, Move *moves) {
    uint16_t buttons = (held & (BUTTON_LEFT | BUTTON_RIGHT)) | BUTTON_PECK;
    AimInfo aim = world_aim(world);
    int32_t count = 0;
    if (aim.charge == FACTOR_ONE || (aim.target != NO_FOE && !(held & BUTTON_PECK))) {
        moves[count++] =
            (Move){.buttons = buttons, .ticks = MOVE_TICKS, .fuss = aim.charge ? 0 : PECK_FUSS};
    }
    if (!(held & BUTTON_PECK) && likeness_foe_is_near(world)) {
        moves[count++] =
            (Move){.buttons = buttons, .ticks = PECK_CHARGE_TICKS + 1, .fuss = PECK_FUSS};
    }
    return count;
}

static bool can_tower(const World *world, FlockInfo focus) {
    return world_level(world)->forms >> FORM_TOWER & 1 && focus.grounded &&
           focus.form != FORM_BRIDGE && focus.follower_count >= TOWER_FOLLOWERS;
}

int32_t moves_list(const World *world, uint16_t held, bool may_tower, Move moves[MAX_MOVES]) {
    int32_t count = list_pecks(world, held, moves);
    /* There must be no other choice, since waiting leads to a state that looks the same. */
    if (moves_must_wait(world)) {
        moves[count++] = (Move){.ticks = WAIT_TICKS};
        return count;
    }
    FlockInfo focus = focus_info(world);
    if (focus.grounded && likeness_platform_is_near(world)) {
        moves[count++] = (Move){.patient = true, .ticks = WAIT_TICKS};
    }
    count += list_runs_and_jumps(focus, held, moves + count);
    /* Any floor that is not a wall is a one-way tile or a platform. */
    Tile floor = world_tile(world, cell_of(focus.base.x), cell_of(focus.base.y));
    bool may_drop =
        floor == TILE_ONE_WAY || (floor == TILE_AIR && likeness_platform_is_near(world));
    if (focus.grounded && may_drop && !(held & BUTTON_JUMP)) {
        moves[count++] =
            (Move){.buttons = BUTTON_DOWN | BUTTON_JUMP, .ticks = MOVE_TICKS, .fuss = JUMP_FUSS};
    }
    if (may_tower && can_tower(world, focus) && !(held & BUTTON_TOWER)) {
        moves[count++] = (Move){.buttons = BUTTON_TOWER, .ticks = MOVE_TICKS, .fuss = TOWER_FUSS};
    }
    return count;
}
