#include "tools/search/quest.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/events.h"
#include "pecking/sim/tuning.h"
#include "tools/search/landing.h"

enum { STOPPING_TICKS = 12, LONGEST_STOP_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    int32_t width, height; /* 0 where the leader moves as herself */
    int32_t speed;
} Build;

static const Build builds[] = {
    [FORM_LINE] = {0, 0, RUN_SPEED},
    [FORM_TOWER] = {0, 0, RUN_SPEED},
    [FORM_BRIDGE] = {0, 0, RUN_SPEED},
    [FORM_BALL] = {BALL_SIZE, BALL_SIZE, BALL_SPEED},
    [FORM_KITE] = {KITE_SIZE, KITE_SIZE, RUN_SPEED / 2},
    [FORM_GIANT] = {GIANT_WIDTH, GIANT_HEIGHT, GIANT_SPEED},
};
_Static_assert(sizeof builds / sizeof *builds == FORM_COUNT, "a row for each form");

bool quest_start(Quest *quest, World *world, const Waypoint *waypoint) {
    *quest = (Quest){.world = world, .waypoint = waypoint, .start = world_info(world)};
    quest->form = focus_info(quest->world).form;
    bool ready = true;
    for (int32_t i = 0; i < waypoint->cell_count && ready; i++) {
        quest->fields[i] = distance_field_create(world, quest->form, waypoint->cells[i]);
        ready = quest->fields[i].steps != NULL;
    }
    if (ready && waypoint->has_partner) {
        quest->partner_field = distance_field_create(world, quest->form, waypoint->partner);
        ready = quest->partner_field.steps != NULL;
    }
    return ready;
}

void quest_release(Quest *quest) {
    for (int32_t i = 0; i < WAYPOINT_MAX_CELLS; i++) {
        distance_field_destroy(&quest->fields[i]);
    }
    distance_field_destroy(&quest->partner_field);
}

static Point place_of(FlockInfo flock) {
    return builds[flock.form].width ? flock.base : flock.feet;
}

Point quest_place(const Quest *quest) {
    return place_of(focus_info(quest->world));
}

static bool is_in(Point feet, Cell cell) {
    return cell_of(feet.x) == cell.column && cell_of(feet.y - HEN_HEIGHT / 2) == cell.row;
}

static bool passes_through(FlockInfo flock, Cell cell) {
    Build build = builds[flock.form];
    Point body = {flock.base.x, flock.base.y - build.height / 2};
    Point centre = {cell.column * TILE + TILE / 2, cell.row * TILE + TILE / 2};
    return is_in(place_of(flock), cell) ||
           (build.width && within(body, centre, build.width / 2, build.height / 2));
}

static bool stands_in(FlockInfo flock, Cell cell) {
    return (flock.grounded || flock.perched) &&
           (is_in(place_of(flock), cell) || (flock.form == FORM_TOWER && is_in(flock.base, cell)));
}

/* Hens who are lost or left asleep. */
static int32_t losses(const Quest *quest, Progress progress) {
    WorldInfo now = world_info(quest->world);
    return most(now.freed - quest->start.freed + most(now.inactive - quest->start.inactive, 0),
                progress.mishaps);
}

static void note_events(Progress *progress, EventList events) {
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        progress->mishaps += event->kind == EVENT_HENS_CUT_OFF ? event->amount : 0;
        progress->mishaps += event->kind == EVENT_HEN_SNATCHED;
        progress->foes_routed += event->kind == EVENT_FOE_ROUTED;
        progress->tiles_gone += event->kind == EVENT_TILE_BROKEN;
        progress->tiles_gone -= event->kind == EVENT_TILE_RETURNED;
    }
}

static bool jumps_are_fair(const World *world, Progress *progress) {
    jump_watch_step(&progress->jumps, world);
    for (int32_t i = 0; i < progress->jumps.landed; i++) {
        const Jump *jump = &progress->jumps.jumps[i];
        if (!jump_is_within(world, jump, FAIR_REACH_PERCENT)) {
            return false;
        }
        if (jump->hen == world_info(world).focus) {
            progress->landing_tick = world_info(world).tick;
        }
    }
    return true;
}

bool quest_step(const Quest *quest, Progress *progress, uint16_t buttons) {
    const Waypoint *waypoint = quest->waypoint;
    world_step(quest->world, (Input){.buttons = buttons});
    note_events(progress, world_events(quest->world));
    WorldInfo now = world_info(quest->world);
    if (now.leaders == 0 || losses(quest, *progress) > waypoint->losses ||
        (now.status == STATUS_WON && !waypoint->wins) ||
        (waypoint->margin != MARGIN_NONE && !jumps_are_fair(quest->world, progress))) {
        return false;
    }
    progress->cells_passed +=
        progress->cells_passed < waypoint->cell_count - 1 &&
        passes_through(focus_info(quest->world), waypoint->cells[progress->cells_passed]);
    return true;
}

static int32_t partner_distance(const Quest *quest) {
    int32_t nearest = quest->waypoint->has_partner ? LEVEL_MAX_WIDTH * TILE : 0;
    for (int32_t i = 0; i < world_info(quest->world).leaders && nearest > 0; i++) {
        FlockInfo flock = flock_info(quest->world, i);
        if (!flock.focus) {
            nearest =
                stands_in(flock, quest->waypoint->partner)
                    ? 0
                    : least(nearest, 1 + distance_field_at(&quest->partner_field, place_of(flock)));
        }
    }
    return nearest;
}

int32_t quest_subunits_left(const Quest *quest, Progress progress) {
    Point from = quest_place(quest);
    int32_t distance = partner_distance(quest);
    for (int32_t i = progress.cells_passed; i < quest->waypoint->cell_count; i++) {
        distance += distance_field_at(&quest->fields[i], from);
        from = feet_in_cell(quest->waypoint->cells[i].column, quest->waypoint->cells[i].row);
    }
    return distance;
}

int32_t quest_speed(const Quest *quest) {
    return builds[quest->form].speed;
}

bool quest_looks_doomed(const Quest *quest) {
    FlockInfo focus = focus_info(quest->world);
    return quest->waypoint->losses == 0 && focus.form == FORM_LINE && !focus.grounded &&
           !focus.regrouping && !landing_is_in_sight(quest->world, focus);
}

static bool is_at_last_cell(const Quest *quest, FlockInfo focus) {
    Cell last = quest->waypoint->cells[quest->waypoint->cell_count - 1];
    if (quest->waypoint->arrival == ARRIVAL_PASSING) {
        return passes_through(focus, last);
    }
    return !focus.regrouping && (focus.form == FORM_LINE || focus.form == quest->form) &&
           stands_in(focus, last);
}

bool quest_has_arrived(const Quest *quest, Progress progress) {
    const Waypoint *waypoint = quest->waypoint;
    FlockInfo focus = focus_info(quest->world);
    if (progress.cells_passed < waypoint->cell_count - 1 ||
        losses(quest, progress) < waypoint->losses || 1 + focus.follower_count < waypoint->hens) {
        return false;
    }
    if (waypoint->wins) {
        return world_info(quest->world).status == STATUS_WON;
    }
    return is_at_last_cell(quest, focus) && partner_distance(quest) == 0;
}

static bool every_flock_is_safe(const World *world) {
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        bool cut = flock.follower_count > 0 &&
                   member_info(world, flock.followers[flock.follower_count - 1]).waiting;
        if (cut || !(flock.grounded || flock.perched)) {
            return false;
        }
    }
    return true;
}

int32_t quest_try_stopping(const Quest *quest, Progress progress) {
    Arrival arrival = quest->waypoint->arrival;
    if (quest->waypoint->wins || arrival == ARRIVAL_PASSING) {
        return 0;
    }
    int32_t ticks = 0;
    for (; ticks < STOPPING_TICKS ||
           (ticks < LONGEST_STOP_TICKS && focus_info(quest->world).velocity.x);
         ticks++) {
        if (!quest_step(quest, &progress, 0)) {
            return CANNOT_STOP;
        }
    }
    if (!every_flock_is_safe(quest->world)) {
        return CANNOT_STOP;
    }
    if (arrival == ARRIVAL_AT_REST) {
        return quest_has_arrived(quest, progress) ? ticks : CANNOT_STOP;
    }
    return 0;
}
