#include "sim/things/occupants.h"
#include "sim/forms/form.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include "sim/hive/roost.h"

static bool is_in(Point feet, Cells cells) {
    return cells_meet(terrain_cells(feet, HEN_HULL), cells);
}

static bool has_leader(const World *world, Cells cells) {
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        if (cells_meet(form_cells(hive_mind_flock(world, i)), cells)) {
            return true;
        }
    }
    return false;
}

static bool has_sleeper(World *world, Cells cells) {
    for (int32_t i = 0; i < world->totals->restless_count; i++) {
        MemberId hen = world->restless[i];
        if (member_kind(world, hen) == BEHAVIOUR_INACTIVE && is_in(world->hens.feet[hen], cells)) {
            return true;
        }
    }
    Point top_left = {cells.left * TILE - HEN_HALF_WIDTH + 1, cells.top * TILE + 1};
    Point bottom_right = {(cells.right + 1) * TILE + HEN_HALF_WIDTH - 1,
                          (cells.bottom + 1) * TILE + HEN_HEIGHT - 1};
    return roost_find_heaps(world, top_left, bottom_right) > 0;
}

/* Far from the firefly foes stand still, and are not looked for: there may be thousands. */
static bool has_foe(const World *world, Cells cells) {
    bool is_near = within(feet_in_cell(cells.left, cells.bottom), world->totals->firefly,
                          2 * FOE_AWAKE_ACROSS, 2 * FOE_AWAKE_UP_OR_DOWN);
    for (int32_t i = 0; is_near && i < world->capacity.foes; i++) {
        if (world->foes[i].mood != FOE_GONE && is_in(world->foes[i].feet, cells)) {
            return true;
        }
    }
    return false;
}

bool occupants_hold_open(World *world, Cells cells) {
    return has_leader(world, cells) || has_sleeper(world, cells) || has_foe(world, cells);
}

bool occupants_include_follower(const World *world, Cells cells) {
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        BehaviourKind kind = member_kind(world, hen);
        if ((kind == BEHAVIOUR_FOLLOWER || kind == BEHAVIOUR_LEADER) &&
            is_in(world->hens.feet[hen], cells)) {
            return true;
        }
    }
    return false;
}
