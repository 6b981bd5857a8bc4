#include "sim/hive/survey.h"
#include "sim/hive/trail.h"
#include "sim/terrain.h"
#include <string.h>

/* A cell of margin covers her floor, and the corners that she passes between two crumbs. */
static bool can_change(const World *world, Point crumb) {
    Cells cells = terrain_cells(crumb, HEN_HULL);
    Cells around = {cells.left - 1, cells.top - 1, cells.right + 1, cells.bottom + 1};
    return tiles_ever_include(world, around, CHANGEABLE_WALLS);
}

static unsigned classify(const World *world, Point crumb, unsigned marks, DeviceId platform) {
    if (!(marks & CRUMB_CHANGEABLE) && !can_change(world, crumb)) {
        return marks & ~(unsigned)CRUMB_UNSURVEYED;
    }
    marks = (marks & CRUMB_LAID_ON_GROUND) | CRUMB_CHANGEABLE;
    if (!terrain_is_clear(world, crumb, HEN_HULL)) {
        bool in_door = platform == NO_DEVICE &&
                       tiles_include(world, terrain_cells(crumb, HEN_HULL), 1 << TILE_DOOR);
        return marks | (in_door ? CRUMB_SHUT_IN : CRUMB_WALLED);
    }
    bool has_floor = marks & CRUMB_LAID_ON_GROUND && terrain_is_safe_ground(world, crumb) &&
                     terrain_platform_under(world, crumb, HEN_HULL) == platform;
    return marks | (has_floor ? CRUMB_HAS_FLOOR : 0U);
}

/* Nobody may rest behind a shut door or a wall, or above a hole that is going to close. */
static void gate_if_barred(const World *world, Trail *trail, Cursor crumb, bool is_new) {
    Cells cells = terrain_cells(trail_point(trail, crumb), HEN_HULL);
    bool is_barred = crumb_is(trail, crumb, CRUMB_SHUT_IN | CRUMB_WALLED) ||
                     (is_new && tiles_ever_include(world, cells, 1 << TILE_CRUMBLING));
    int32_t ahead = cursor_gap(crumb, trail_last_to_ride(trail));
    Cursor past = cursor_moved(crumb, least(ahead, CRUMB));
    if (is_barred && ahead >= 0 && cursor_gap(trail->gate, past) > 0) {
        trail->gate = past;
    }
}

/* Skips eight settled crumbs at a time, which is nearly all of them. It may stop short. */
static Cursor next_to_survey(const Trail *trail, Cursor crumb) {
    const uint64_t unsettled = 0x0101010101010101U * (CRUMB_UNSURVEYED | CRUMB_CHANGEABLE);
    uint64_t eight = 0;
    while (crumb_index(crumb) % sizeof eight == 0 && trail_holds(trail, crumb)) {
        memcpy(&eight, &trail->marks[crumb_index(crumb)], sizeof eight);
        if (eight & unsettled) {
            break;
        }
        crumb += sizeof eight * CRUMB;
    }
    return crumb;
}

static void survey(const World *world, Trail *trail) {
    trail->last_ground = moved_by(trail->last_ground, world->devices[trail->platform].moved);
    trail->marks_in_use = 0;
    for (Cursor crumb = next_to_survey(trail, trail->oldest); trail_holds(trail, crumb);
         crumb = next_to_survey(trail, crumb + CRUMB)) {
        uint32_t i = crumb_index(crumb);
        unsigned marks = trail->marks[i];
        if (marks & (CRUMB_UNSURVEYED | CRUMB_CHANGEABLE)) {
            DeviceId platform = trail->platforms[i];
            trail->crumbs[i] = moved_by(trail->crumbs[i], world->devices[platform].moved);
            trail->marks[i] = (uint8_t)classify(world, trail->crumbs[i], marks, platform);
            trail->marks_in_use |= trail->marks[i];
            gate_if_barred(world, trail, crumb, marks & CRUMB_UNSURVEYED);
        }
    }
    /* The line cannot wait out a jump on a spot that has lost its floor. */
    if (trail->spot_jump.undecided && !trail_on_ground(trail, trail->spot_jump.newest)) {
        trail->spot_jump.undecided = false;
    }
}

void trails_survey(World *world) {
    for (TrailId id = 0; world->layout.changeable && id < world->totals->trails_used; id++) {
        Trail *trail = &world->trails[id];
        if (trail->use != TRAIL_UNUSED &&
            trail->marks_in_use & (CRUMB_UNSURVEYED | CRUMB_CHANGEABLE)) {
            survey(world, trail);
        }
    }
}
