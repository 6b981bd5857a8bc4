#include "tools/moves.h"
#include "pecking/sim/tuning.h"

enum { MOVE_TICKS = 5, WAIT_TICKS = 12, JUMP_FUSS = 14, TURN_FUSS = 6, TOWER_FUSS = 20 };

static bool tower_is_building(FlockInfo flock) {
    return flock.form == FORM_TOWER && flock.stacked < flock.follower_count;
}

static bool anyone_listens(const World *world) {
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        if (!flock.hijacked && !flock.regrouping) {
            return true;
        }
    }
    return false;
}

int32_t moves_list(const World *world, uint16_t held, Move moves[MAX_MOVES]) {
    FlockInfo focus = flock_info_of(world, world_info(world).focus);
    int32_t count = 0;
    /* Waiting must be the only choice, since it leads to a state that looks the same. */
    if (!anyone_listens(world) || tower_is_building(focus)) {
        moves[count++] = (Move){0, WAIT_TICKS, 0};
        return count;
    }
    static const uint16_t directions[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        int32_t fuss = directions[i] == (held & (BUTTON_LEFT | BUTTON_RIGHT)) ? 0 : TURN_FUSS;
        moves[count++] = (Move){directions[i], MOVE_TICKS, fuss};
        bool still_rising = (held & BUTTON_JUMP) && focus.velocity.y < 0;
        bool starts_jump = !(held & BUTTON_JUMP) && focus.grounded;
        if (still_rising || starts_jump) {
            moves[count++] = (Move){directions[i] | BUTTON_JUMP, MOVE_TICKS,
                                    fuss + (starts_jump ? JUMP_FUSS : 0)};
        }
    }
    Tile floor = world_tile(world, cell_of(focus.feet.x), cell_of(focus.feet.y));
    if (focus.grounded && floor == TILE_ONE_WAY && !(held & BUTTON_JUMP)) {
        moves[count++] = (Move){BUTTON_DOWN | BUTTON_JUMP, MOVE_TICKS, JUMP_FUSS};
    }
    if (focus.grounded && focus.follower_count >= TOWER_FOLLOWERS && !(held & BUTTON_TOWER)) {
        moves[count++] = (Move){BUTTON_TOWER, MOVE_TICKS, TOWER_FUSS};
    }
    return count;
}

static uint64_t mix(uint64_t key, int32_t value) {
    key = (key ^ (uint32_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 31;
}

uint64_t moves_state_key(const World *world, uint16_t held) {
    WorldInfo info = world_info(world);
    uint64_t key = mix(mix(1, held & (BUTTON_JUMP | BUTTON_TOWER)), info.members_count);
    bool waiting = !anyone_listens(world);
    for (int32_t i = 0; i < info.leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        key = mix(mix(key, flock.feet.x / (4 * PIXEL)), flock.feet.y / (4 * PIXEL));
        key = mix(mix(key, flock.velocity.x / (RUN_SPEED / 2)), flock.velocity.y / (2 * PIXEL));
        key = mix(mix(key, flock.leader), (int32_t)flock.form);
        waiting = waiting || flock.hijacked || (flock.focus && tower_is_building(flock));
    }
    return waiting ? mix(key, info.tick) : key;
}
