#include "tools/solver/trial.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"

bool trial_open(Trial *trial, const World *start, bool perfect, const Quest *quest) {
    const Level *level = world_level(start);
    *trial = (Trial){.world = world_create(level, world_seed(start)),
                     .perfect = perfect,
                     .quest = *quest,
                     .reached = calloc((size_t)level->width, (size_t)level->height)};
    trial->quest.world = trial->world;
    return trial->world && trial->reached;
}

void trial_close(Trial *trial) {
    world_destroy(trial->world);
    free(trial->reached);
}

Cell cell_of_hen(Point feet) {
    return (Cell){cell_of(feet.x), cell_of(feet.y - HEN_HEIGHT / 2)};
}

bool world_is_perfect(const World *world) {
    WorldInfo info = world_info(world);
    return info.leaders == 1 && info.members_count + world_hens_on_plates(world) == info.hens &&
           info.owlets == level_count_entities(world_level(world), ENTITY_OWLET);
}

static void mark(Trial *trial, Point feet, Reach reach) {
    const Level *level = world_level(trial->world);
    Cell cell = cell_of_hen(feet);
    if (cell.column >= 0 && cell.column < level->width && cell.row >= 0 &&
        cell.row < level->height) {
        uint8_t *marked = &trial->reached[cell.row * level->width + cell.column];
        *marked = (uint8_t)most(*marked, (int32_t)reach);
    }
}

static void mark_leaders(Trial *trial, int32_t leaders) {
    for (int32_t i = 0; i < leaders; i++) {
        FlockInfo flock = flock_info(trial->world, i);
        mark(trial, flock.feet, REACH_PASSED);
        mark(trial, flock.base, flock.grounded ? REACH_STOOD : REACH_PASSED);
    }
}

static Verdict judge_leg(Trial *trial) {
    if (!quest_has_arrived(&trial->quest, trial->progress)) {
        return VERDICT_GOES_ON;
    }
    trial->stopping_ticks = quest_try_stopping(&trial->quest, trial->progress);
    return trial->stopping_ticks == CANNOT_STOP ? VERDICT_FAILED : VERDICT_ARRIVED;
}

static Verdict judge_win(const Trial *trial, WorldInfo info) {
    if (info.status == STATUS_WON) {
        return !trial->perfect || world_is_perfect(trial->world) ? VERDICT_ARRIVED : VERDICT_FAILED;
    }
    return VERDICT_GOES_ON;
}

Verdict trial_step(Trial *trial, uint16_t buttons) {
    if (!trial->quest.waypoint) {
        world_step(trial->world, (Input){.buttons = buttons});
    } else if (!quest_step(&trial->quest, &trial->progress, buttons)) {
        return VERDICT_FAILED;
    }
    WorldInfo info = world_info(trial->world);
    /* A level that never had enough hens is still explored, to show how far they get. */
    bool has_lost_the_goal =
        info.goal_out_of_reach && info.hens >= world_level(trial->world)->goal_hens;
    if (info.leaders == 0 || has_lost_the_goal || (trial->perfect && info.freed > 0)) {
        return VERDICT_FAILED;
    }
    mark_leaders(trial, info.leaders);
    return trial->quest.waypoint ? judge_leg(trial) : judge_win(trial, info);
}
