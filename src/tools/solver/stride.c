#include "tools/solver/stride.h"
#include "pecking/sim/surroundings.h"
#include "tools/search/likeness.h"
#include "tools/search/moves.h"

enum { LONGEST_FALL_TICKS = 5 * TICKS_PER_SECOND, DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT };

typedef struct {
    Trial *trial;
    MemberId only_leader; /* whose loss ends the stride, or NO_MEMBER */
    uint16_t held;
} Player;

/* A Kite is steered all through its flight, so the air is its footing. */
static bool is_steady(const World *world) {
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        if (flock.regrouping || !(flock.grounded || flock.perched || flock.form == FORM_KITE)) {
            return false;
        }
    }
    return !moves_must_wait(world);
}

static uint64_t leaders_cells(const World *world) {
    uint64_t key = 0;
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        Cell cell = cell_of_hen(flock_info(world, i).feet);
        key = likeness_mix(likeness_mix(key, cell.column), cell.row);
    }
    return key;
}

/* What a hold that waits for a change is watching. */
static uint64_t watched(const World *world, Until until) {
    if (until == UNTIL_NEW_CELL) {
        return leaders_cells(world);
    }
    return until == UNTIL_PLATFORMS_MOVE ? likeness_of_platforms(world) : 0;
}

static bool is_met(const World *world, Until until, uint64_t at_first) {
    switch (until) {
    case UNTIL_STEADY:
        return is_steady(world);
    case UNTIL_AIRBORNE:
        return !focus_info(world).grounded;
    case UNTIL_GROUNDED:
        return focus_info(world).grounded;
    case UNTIL_STOPPED:
        return focus_info(world).velocity.x == 0;
    case UNTIL_LINE:
        return focus_info(world).form == FORM_LINE;
    case UNTIL_FOE_IN_REACH:
        return world_aim(world).charge == FACTOR_ONE && world_aim(world).target != NO_FOE;
    default:
        return watched(world, until) != at_first;
    }
}

/* A press or a release always gets its tick. */
static Verdict play_hold(Player *player, Hold hold, uint16_t *ticks) {
    const World *world = player->trial->world;
    Until until = (Until)hold.until;
    uint64_t at_first = watched(world, until);
    while (*ticks < hold.ticks &&
           ((player->held ^ hold.buttons) & ~DIRECTIONS || !is_met(world, until, at_first))) {
        ++*ticks;
        player->held = hold.buttons;
        Verdict verdict = trial_step(player->trial, hold.buttons);
        if (verdict != VERDICT_GOES_ON) {
            return verdict;
        }
        if (player->only_leader != NO_MEMBER && world_info(world).focus != player->only_leader) {
            return VERDICT_FAILED;
        }
    }
    return VERDICT_GOES_ON;
}

Verdict stride_play(const Stride *stride, Trial *trial, Steps *played) {
    WorldInfo info = world_info(trial->world);
    Player player = {trial, info.leaders == 1 && !stride->reckless ? info.focus : NO_MEMBER, 0};
    Hold settling = {stride->onward, LONGEST_FALL_TICKS, UNTIL_STEADY};
    *played = (Steps){0};
    Verdict verdict = VERDICT_GOES_ON;
    for (int32_t i = 0; i <= STRIDE_HOLDS && verdict == VERDICT_GOES_ON; i++) {
        Hold hold = i < STRIDE_HOLDS ? stride->holds[i] : settling;
        played->holds[i].buttons = hold.buttons;
        verdict = play_hold(&player, hold, &played->holds[i].ticks);
    }
    return verdict;
}

int32_t steps_ticks(const Steps *steps) {
    int32_t ticks = 0;
    for (int32_t i = 0; i <= STRIDE_HOLDS; i++) {
        ticks += steps->holds[i].ticks;
    }
    return ticks;
}

void steps_repeat(const Steps *steps, World *world) {
    for (int32_t i = 0; i <= STRIDE_HOLDS; i++) {
        for (int32_t tick = 0; tick < steps->holds[i].ticks; tick++) {
            world_step(world, (Input){.buttons = steps->holds[i].buttons});
        }
    }
}

void steps_spell_out(const Steps *steps, Input *inputs) {
    for (int32_t i = 0; i <= STRIDE_HOLDS; i++) {
        for (int32_t tick = 0; tick < steps->holds[i].ticks; tick++) {
            *inputs++ = (Input){.buttons = steps->holds[i].buttons};
        }
    }
}
