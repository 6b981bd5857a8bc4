#include "view/actors/stack.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

static const float row_height = (float)TOWER_ROW_HEIGHT / PIXEL;
static const float shoulder_width = 9;
static const float widest = 10 * TILE_UNITS;
static const float hop_height = 15;

/* How far the tower is bent aside at this height: a wobble that climbs it, and its lean. */
static float sway(const Actor *leader, float height, float seconds) {
    float share = fminf(height / (TOWER_FOLLOWERS * row_height), 1.6F);
    return share * (2 * sinf(seconds * 3.2F - height * 0.03F) + share * leader->lean);
}

static float bend(const Actor *leader, float height, float seconds) {
    return (sway(leader, height + row_height, seconds) - sway(leader, height, seconds)) /
           row_height;
}

void stack_balance(Actor *leader, const FlockInfo *flock, float seconds) {
    float height = vec2_from_point(flock->base).y - leader->anchor.y;
    float goal = within(leader->anchor_step.x, -1, 1) * -3;
    leader->lean_speed = (leader->lean_speed + (goal - leader->lean) * 0.03F) * 0.93F;
    leader->lean += leader->lean_speed;
    leader->role.offset.x = sway(leader, height, seconds);
    leader->role.tilt = bend(leader, height, seconds) * 2 * (float)leader->info.facing;
    leader->role.flapping = flock->stacked > 0;
    leader->role.turn = leader->info.facing;
}

static void hop_in(Actor *hen, const FlockInfo *flock) {
    float progress = ((float)hen->info.hop_ticks + 1) / (TOWER_HOP_TICKS + 1);
    float to_base = vec2_from_point(flock->base).x - hen->anchor.x;
    /* Into a wide tower she makes for its near side, and is jostled into her place from there. */
    float half_width = fminf((float)flock->stacked / TOWER_MAX_ROWS * shoulder_width, widest) / 2;
    float landing = within(hen->hop_from, to_base - half_width, to_base + half_width);
    hen->role.offset.x = mix(hen->hop_from, landing, progress);
    hen->role.offset.y = fminf(-arch(progress) * hop_height, hen->offset.y * (1 - progress));
    hen->order = 2 + progress;
    hen->role.exact = true;
    hen->role.flapping = true;
    hen->role.mood = MOOD_GLAD;
}

static int32_t first_in_row(const FlockInfo *flock, int32_t row) {
    return (int32_t)(((int64_t)row * flock->stacked + flock->rows - 1) / flock->rows);
}

/* Her place across her row. Wide towers taper, and stand to one side of a wall or a drop. */
static float across_row(const Actor *hen, int32_t nth, int32_t row, const FlockInfo *flock,
                        const Level *level) {
    int32_t first = first_in_row(flock, row);
    int32_t others = first_in_row(flock, row + 1) - first - 1;
    if (others <= 0) {
        return 0;
    }
    float depth = ((float)row + 0.5F) / (float)flock->rows;
    float taper = mix(1, mix(0.2F, 1.3F, sqrtf(depth)), ramp((float)others, 1, 6));
    float width = fminf((float)others * shoulder_width, widest) * taper;
    Leeway floor = room_on_floor(level, vec2_from_point(flock->base), width);
    Leeway walls = room_between_walls(level, hen->anchor, width);
    Leeway leeway = {fminf(floor.left + 4, walls.left), fminf(floor.right + 4, walls.right)};
    return leeway_spread(leeway, width, 2 * (float)(nth - first) / (float)others - 1);
}

static void stand_in(Actor *hen, int32_t nth, const Actor *leader, const FlockInfo *flock,
                     const Level *level, float seconds) {
    int32_t row = (int32_t)((int64_t)nth * flock->rows / flock->stacked);
    float height = vec2_from_point(flock->base).y - hen->anchor.y;
    float across = across_row(hen, nth, row, flock, level);
    /* Rows face left and right in turn, so that no hen's face is behind another's comb. The base
     * looks where it is going. */
    int32_t zigzag = row % 2 ? 1 : -1;
    bool base = row == flock->rows - 1;
    hen->order = (float)nth / (float)flock->stacked;
    hen->role.turn = base ? leader->info.facing : zigzag;
    float burden = ramp((float)row, 2, 9) * (1 - ramp(height, 0, 5 * row_height));
    hen->role.offset.x = across + sway(leader, height, seconds) + (base ? 0 : (float)zigzag * 1.3F);
    hen->role.tilt = bend(leader, height, seconds) * 2 * (float)hen->role.turn;
    hen->role.squash = 0.45F + burden * 0.9F;
    hen->role.mood = burden > 0.6F ? MOOD_STRAINING : MOOD_CALM;
    /* One row a little out of balance at a time. */
    hen->role.flapping = fraction(seconds * 0.22F + trait(hen->id, TRAIT_RHYTHM)) < 0.07F;
}

void stack_arrange(Actor *hen, int32_t nth, const Actor *leader, const FlockInfo *flock,
                   const Level *level, float seconds) {
    if (hen->info.pose == POSE_HOPPING) {
        hop_in(hen, flock);
    } else if (nth < flock->stacked && flock->rows > 0) {
        stand_in(hen, nth, leader, flock, level, seconds);
    }
}
