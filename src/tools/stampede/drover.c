#include "pecking/tools/drover.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include <stdlib.h>

/* Toward a place across, braking in time to stop there. */
static uint16_t steer(const FlockInfo *flock, int32_t x) {
    int32_t speed = flock->velocity.x;
    int32_t miss = x - flock->base.x - speed * abs(speed) / (2 * RUN_ACCELERATION);
    if (abs(miss) < TILE / 4) {
        return 0;
    }
    return miss > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}

static uint16_t begin(const StageMove *move, const FlockInfo *flock) {
    switch (move->kind) {
    case STAGE_MOVE_LEAP:
        return BUTTON_RIGHT | BUTTON_JUMP;
    case STAGE_MOVE_FORM:
        return form_button((Form)move->to);
    case STAGE_MOVE_LET_GO:
        return form_button(flock->form);
    default:
        return BUTTON_RIGHT;
    }
}

static bool is_done(const Drover *drover, const StageMove *move, const FlockInfo *flock) {
    switch (move->kind) {
    case STAGE_MOVE_FORM:
        return flock->form == (Form)move->to && flock->built;
    case STAGE_MOVE_LET_GO:
        return flock->form == FORM_LINE;
    case STAGE_MOVE_RISE:
        return flock->base.y <= move->to;
    default:
        return drover->has_flown && flock->grounded;
    }
}

static uint16_t carry_on(const StageMove *move, const FlockInfo *flock) {
    switch (move->kind) {
    case STAGE_MOVE_LEAP:
        return steer(flock, move->to) | BUTTON_JUMP;
    case STAGE_MOVE_BOUNCE:
        return steer(flock, move->to);
    default:
        return steer(flock, move->x);
    }
}

static void skip_the_other_road(Drover *drover) {
    StageRoad other = drover->keeps_low ? STAGE_ROAD_HIGH : STAGE_ROAD_LOW;
    const StampedeStage *stage = drover->stage;
    while (drover->move < stage->move_count && stage->moves[drover->move].road == other) {
        drover->move++;
    }
}

Input drover_next(Drover *drover, const World *world) {
    skip_the_other_road(drover);
    MemberId focus = world_info(world).focus;
    if (focus == NO_MEMBER || drover->move == drover->stage->move_count) {
        return (Input){.buttons = BUTTON_RIGHT};
    }
    FlockInfo flock = flock_info_of(world, focus);
    const StageMove *move = &drover->stage->moves[drover->move];
    if (!drover->begun) {
        drover->begun =
            flock.base.x >= move->x - TILE / 2 && (flock.grounded || move->kind == STAGE_MOVE_RISE);
        return (Input){.buttons = drover->begun ? begin(move, &flock) : BUTTON_RIGHT};
    }
    drover->has_flown |= !flock.grounded;
    if (is_done(drover, move, &flock)) {
        drover->move++;
        drover->begun = drover->has_flown = false;
        return (Input){.buttons = BUTTON_RIGHT};
    }
    return (Input){.buttons = carry_on(move, &flock)};
}
