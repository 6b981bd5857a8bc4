#include "tools/solver/standing.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "tools/search/likeness.h"

enum {
    HEN_WORTH = 4,
    ON_PLATE_WORTH = HEN_WORTH + 1, /* or no hen would be given up for a door */
    DEED_WORTH = 2,
    WAYPOINT_WORTH = 1000,
    FORM_TILES = 2, /* a line is preferred, by so much */
    LEADERS_HEEDED = 4,
    GRAIN = 2 * TILE, /* across; a foothold's height is always told to the tile */
    PARTNER_GRAIN = 4 * TILE,
    MACHINE_RANGE = 32 * TILE,
};

static uint64_t mix_flock(uint64_t key, FlockInfo flock) {
    Point grain = {GRAIN, TILE};
    if (!flock.focus) {
        grain = (Point){PARTNER_GRAIN, PARTNER_GRAIN};
    }
    key = likeness_mix(likeness_mix(key, flock.feet.x / grain.x), (flock.feet.y - 1) / grain.y);
    key = likeness_mix(likeness_mix(key, (int32_t)flock.form), flock.hijacked);
    if (flock.form == FORM_BALL) {
        return likeness_mix(key, flock.velocity.x / (BALL_SPEED / 2));
    }
    return flock.form == FORM_BRIDGE ? likeness_mix(key, cell_of(flock.tip.x)) : key;
}

static bool is_driven(const Level *level, const Entity *platform) {
    for (int32_t i = 0; platform->id != NO_ID && i < level->entity_count; i++) {
        if (level->entities[i].type == ENTITY_PERCH && level->entities[i].target == platform->id) {
            return true;
        }
    }
    return false;
}

/* A driven platform stays where it is left. One far behind no longer matters. */
static uint64_t mix_driven_platforms(uint64_t key, const World *world, FlockInfo focus) {
    const Level *level = world_level(world);
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type != ENTITY_PLATFORM) {
            continue;
        }
        Point at = device_info(world, i).at;
        bool is_near = within(at, focus.feet, MACHINE_RANGE, MACHINE_RANGE);
        bool is_moved = cell_of(at.x) != entity->x || cell_of(at.y) != entity->y;
        if (is_moved && (is_near || focus.perched) && is_driven(level, entity)) {
            key = likeness_mix(likeness_mix(key, cell_of(at.x)), cell_of(at.y));
        }
    }
    return key;
}

static void note_deed(Standing *standing, int32_t *deeds, bool is_done, int32_t worth) {
    int32_t bit = (*deeds)++ % GAIN_BITS;
    standing->gains.deeds[bit / 64] |= (uint64_t)is_done << bit % 64;
    standing->worth += is_done ? worth : 0;
}

static void note_deeds(Standing *standing, const Trial *trial) {
    const World *world = trial->world;
    const Level *level = world_level(world);
    int32_t deeds = 0;
    MemberId hen = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type == ENTITY_HEN || entity->type == ENTITY_LEADER) {
            note_deed(standing, &deeds, member_info(world, hen).behaviour != BEHAVIOUR_INACTIVE, 0);
            hen += entity_hen_count(entity);
        } else if (entity->type == ENTITY_OWLET && trial->perfect) {
            note_deed(standing, &deeds, world_entity_used(world, i), HEN_WORTH);
        } else if (entity->type == ENTITY_PLATE && entity->latch) {
            note_deed(standing, &deeds, device_info(world, i).active, DEED_WORTH);
        } else if (entity->type == ENTITY_DOOR) {
            note_deed(standing, &deeds, device_info(world, i).active, 0);
        }
    }
    for (int32_t i = 0; i < world_foe_count(world); i++) {
        note_deed(standing, &deeds, foe_info(world, i).mood == FOE_GONE, DEED_WORTH);
    }
}

static int32_t hens_wanted(const Trial *trial) {
    const Waypoint *waypoint = trial->quest.waypoint;
    int32_t goal = world_level(trial->world)->goal_hens;
    if (waypoint) {
        return most(waypoint->hens, waypoint->wins ? goal : 0);
    }
    return trial->perfect ? most(world_info(trial->world).hens, goal) : goal;
}

static int32_t to_the_end(const Trial *trial, const Guide *guide, Point feet) {
    return trial->quest.waypoint ? quest_subunits_left(&trial->quest, trial->progress)
                                 : guide_distance(guide, trial->world, ENTITY_COOP, feet);
}

static int32_t straight_to_the_end(const Trial *trial, const Guide *guide, Point feet) {
    const Waypoint *waypoint = trial->quest.waypoint;
    Point end = guide->landmarks->feet;
    if (waypoint) {
        Cell last = waypoint->cells[waypoint->cell_count - 1];
        end = feet_in_cell(last.column, last.row);
    }
    return abs(end.x - feet.x) + abs(end.y - feet.y);
}

static int32_t to_what_is_wanted(const Trial *trial, const Guide *guide, int32_t hens, Point feet) {
    int32_t nearest = trial->quest.waypoint
                          ? GUIDE_NOWHERE
                          : guide_distance(guide, trial->world, ENTITY_OWLET, feet);
    if (hens < hens_wanted(trial)) {
        nearest = least(nearest, guide_distance(guide, trial->world, ENTITY_HEN, feet));
    }
    return nearest < GUIDE_NOWHERE ? nearest : to_the_end(trial, guide, feet);
}

static void note_flocks(Standing *standing, const Trial *trial, const Guide *guide) {
    WorldInfo info = world_info(trial->world);
    int32_t heeded = least(info.leaders, LEADERS_HEEDED);
    for (int32_t i = 0; i < info.leaders; i++) {
        FlockInfo flock = flock_info(trial->world, i);
        standing->foothold.hens = most(standing->foothold.hens, 1 + flock.follower_count);
        if (i < heeded || flock.focus) {
            /* A sum, since the order of the leaders means nothing. */
            standing->situation += mix_flock(flock.focus, flock);
        }
        if (i < heeded) {
            standing->tiles_off +=
                to_what_is_wanted(trial, guide, info.members_count, flock.base) / TILE +
                (flock.form == FORM_LINE ? 0 : FORM_TILES);
        }
    }
    standing->tiles_off /= most(heeded, 1);
}

Standing standing_of(const Trial *trial, const Guide *guide) {
    const World *world = trial->world;
    WorldInfo info = world_info(world);
    FlockInfo focus = flock_info_of(world, info.focus);
    int32_t on_plates = world_hens_on_plates(world);
    int32_t distance = to_the_end(trial, guide, focus.base);
    Standing standing = {
        .place = likeness_mix(likeness_mix(2, focus.base.x / GRAIN), cell_of(focus.base.y)),
        .gains.hens = info.members_count,
        .worth = HEN_WORTH * info.members_count + ON_PLATE_WORTH * on_plates +
                 WAYPOINT_WORTH * trial->progress.cells_passed - info.leaders,
        .as_the_crow_flies = straight_to_the_end(trial, guide, focus.base),
        .foothold = {.cell = cell_of_hen(focus.base),
                     .owlets = info.owlets,
                     .tiles = distance < GUIDE_NOWHERE ? (distance + TILE / 2) / TILE
                                                       : SOLVER_NO_WAY_ROUND},
    };
    note_deeds(&standing, trial);
    note_flocks(&standing, trial, guide);
    bool wants_all = trial->perfect && !trial->quest.waypoint;
    if (wants_all) {
        standing.foothold.hens = info.members_count + on_plates;
    }
    standing.has_enough =
        standing.foothold.hens >= hens_wanted(trial) && (!wants_all || world_is_perfect(world));
    uint64_t key = likeness_mix(standing.situation, on_plates);
    key = likeness_mix(key, trial->progress.cells_passed);
    standing.situation = mix_driven_platforms(key, world, focus);
    standing.moment = standing.situation ^ likeness_of_platforms(world);
    standing.detail = likeness_key(world, 0);
    return standing;
}
