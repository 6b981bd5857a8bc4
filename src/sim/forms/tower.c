/* The tower. The leader rides on top and hens hop in at the bottom, lifting the stack, so no hop
 * is long and the line's order runs from top to base. It collides as one box, a hen wide. */
#include "sim/forms/tower.h"
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"

enum {
    COLUMN_CRUMB_SPACING = 4 * PIXEL,
    /* Rows are dealt anew as hens join. Faster than the lift, so that nobody falls behind it. */
    ROW_CHANGE_SPEED = 2 * TOWER_LIFT_SPEED,
};

int32_t tower_rows(const Flock *flock, int32_t stacked) {
    int32_t rows_of_room = (flock->shape.lift + TOWER_ROW_HEIGHT - 1) / TOWER_ROW_HEIGHT;
    return least(stacked, most(rows_of_room, 1));
}

static bool tower_start(World *world, Flock *flock) {
    return terrain_has_room(world, flock->body.feet, TOWER_ROW_HEIGHT);
}

static void change_height(const World *world, Flock *flock) {
    Shape *tower = &flock->shape;
    int32_t rows = tower->ending ? 0 : least(gather_stacked(world, flock), TOWER_MAX_ROWS);
    int32_t lift = approach(tower->lift, rows * TOWER_ROW_HEIGHT, TOWER_LIFT_SPEED);
    while (lift > tower->lift && !terrain_has_room(world, flock->body.feet, lift)) {
        lift = most(lift - PIXEL, tower->lift);
    }
    tower->lift = lift;
}

static BodyStep tower_move(World *world, Flock *flock) {
    Body *base = &flock->body;
    body_steer(base, world, flock->intent.direction, (Pace){RUN_SPEED / 2, RUN_ACCELERATION});
    if (terrain_allows_step(world, base->feet, base->feet.x + base->velocity.x,
                            flock->shape.lift)) {
        base->feet.x += base->velocity.x;
    } else {
        base->velocity.x = 0;
    }
    body_stand(base, world);
    flock->shape.ending = flock->shape.ending || !base->grounded;
    change_height(world, flock);
    if (form_is_whole(world, flock)) {
        form_complete(world, flock);
    }
    return (BodyStep){0};
}

static void tower_arrange(World *world, const Flock *flock, int32_t stacked) {
    const MemberId *line = line_members(world, flock);
    Point base = flock->body.feet;
    int32_t carried = world->devices[flock->body.platform].moved.y;
    int32_t height = flock->shape.lift;
    int32_t rows = tower_rows(flock, stacked);
    for (int32_t row = 0, i = 0; row < rows; row++) {
        int32_t row_y = base.y - height * (rows - 1 - row) / rows;
        for (; i * rows < (row + 1) * stacked; i++) {
            Point *feet = &world->hens.feet[line[i]];
            int32_t y = approach(feet->y + carried, row_y, ROW_CHANGE_SPEED);
            *feet = (Point){base.x, clamp(y, base.y - height, base.y)};
        }
    }
}

/* Its column becomes trail, so the hens unspool from it like a rope. */
static void tower_release(World *world, Flock *flock, Cursor foot, int32_t stacked) {
    Trail *trail = flock_trail(world, flock);
    Point base = flock->body.feet;
    int32_t height = flock->shape.lift;
    for (int32_t lift = 0; lift < height;) {
        lift = least(lift + COLUMN_CRUMB_SPACING, height);
        trail_lay(trail, (Point){base.x, base.y - lift}, false);
    }
    for (int32_t i = 0; i < stacked; i++) {
        MemberId hen = line_members(world, flock)[i];
        /* The bottom row starts just off the ground, or it would rest there and straggle. */
        int32_t lift = least(most(base.y - world->hens.feet[hen].y, 1), height);
        rider_seat(world, hen, flock->trail,
                   cursor_moved(foot, lift * (CRUMB / COLUMN_CRUMB_SPACING)));
    }
    trail->gate_at_landing = trail->gate_at_landing || height > 0;
}

const FormRules tower_form = {
    .name = "tower",
    .button = BUTTON_TOWER,
    .followers = TOWER_FOLLOWERS,
    .all_hops_ticks = TOWER_ALL_HOPS_TICKS,
    .hull = {HEN_HALF_WIDTH, HEN_HEIGHT, HAZARD_NONE},
    .braking = RUN_ACCELERATION,
    .fox = REACTION_WATCHES,
    .hawk = REACTION_HUNTS,
    .moves_unbuilt = true,
    .is_leapt_from = true,
    .collects = true,
    .pecks = true,
    .start = tower_start,
    .move = tower_move,
    .arrange = tower_arrange,
    .release = tower_release,
};
