#include "view/actors/stack.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

static const float row_height = (float)TOWER_ROW_HEIGHT / PIXEL;
static const float widest = 10 * TILE_UNITS;
/* A row is thinner than a hen, so one hen to each so many units of it is all that shows. */
static const float face_spacing = 17;
static const float hop_height = 15;
static const float run_up = 27;
static const float queue_spacing = 12.5F;

/* How far the tower is bent aside at this height: a wobble that climbs it, and its lean. */
static float sway(const Stack *stack, float height) {
    float share = fminf(height / (TOWER_FOLLOWERS * row_height), 1.6F);
    return share * (2.4F * sinf(stack->seconds * 3.2F - height * 0.035F) + share * stack->lean);
}

static float bend(const Stack *stack, float height) {
    return 2 * (sway(stack, height + row_height) - sway(stack, height)) / row_height;
}

static float hop_progress(const MemberInfo *hen) {
    return fminf(((float)hen->hop_ticks + 1) / TOWER_HOP_TICKS, 1);
}

static float heave_of(const World *world, const FlockInfo *flock) {
    if (flock->stacked >= SDL_min(flock->follower_count, TOWER_MAX_ROWS)) {
        return 0;
    }
    MemberInfo next = member_info(world, flock->followers[flock->stacked]);
    float progress = next.pose == POSE_HOPPING ? hop_progress(&next) : 0;
    return (ramp(progress, 0.4F, 0.7F) - ramp(progress, 0.8F, 1)) * row_height * 1.2F;
}

Stack stack_measure(const Room *room, const FlockInfo *flock, Actor *leader, float seconds) {
    /* A loose spring: the top is left behind as the base sets off, and swings on when it stops. */
    float lean_goal = clamped(leader->anchor_step.x, -1, 1) * -4;
    spring_toward(&leader->lean, lean_goal, 0.03F, 0.94F);
    float abreast = (float)flock->stacked / (float)SDL_max(flock->rows, 1);
    Stack stack = {
        .room = room,
        .flock = flock,
        .base = vec2_from_point(flock->base),
        .facing = leader->info.facing,
        .seconds = seconds,
        .lean = leader->lean.value,
        .width = fminf(38 * (sqrtf(fmaxf(abreast, 1)) - 1), widest),
        .heave = heave_of(room->world, flock),
    };
    float height = stack.base.y - leader->anchor.y;
    leader->role.offset = (Vec2){sway(&stack, height), -stack.heave - fminf(height, 1)};
    leader->role.tilt = bend(&stack, height) * (float)stack.facing;
    leader->role.flapping = true;
    leader->role.hurried = true;
    return stack;
}

/* Wide towers taper, and stand to one side of a wall or a drop. */
static float across_row(const Stack *stack, const Actor *hen, float depth) {
    float width = stack->width * mix(1, mix(0.15F, 1.3F, sqrtf(depth)), ramp(stack->width, 10, 50));
    Leeway floor = room_on_floor(stack->room, stack->base, width);
    Leeway walls = room_between_walls(stack->room, hen->anchor, width);
    Leeway leeway = {fminf(floor.left + 4, walls.left), fminf(floor.right + 4, walls.right)};
    int32_t number = stack->flock->follower_count > 400 ? scrambled(hen->id) : hen->id;
    return leeway_spread(leeway, width, 2 * trait(number, TRAIT_SIDE) - 1);
}

static void hop_in(const Stack *stack, Actor *hen) {
    float progress = hop_progress(&hen->info);
    float landing = across_row(stack, hen, 1);
    if (hen->info.hop_ticks == 0) {
        hen->hop_from = hen->anchor.x + hen->offset.x - stack->base.x;
    }
    hen->role = (Role){.exact = true, .flapping = true, .mood = MOOD_GLAD};
    hen->role.offset.x = stack->base.x + mix(hen->hop_from, landing, progress) - hen->anchor.x;
    hen->role.offset.y = fminf(-arch(progress) * hop_height, hen->offset.y * (1 - progress));
    hen->role.turn = landing < hen->hop_from ? -1 : 1;
    hen->order = 3 + progress;
}

/* A wide tower overlaps like a wave, with a face of whole hens and the rest in shade behind. */
static void layer_in_crowd(const Stack *stack, Actor *hen, float depth, float across) {
    float room_in_face = (float)stack->flock->rows * (stack->width / face_spacing + 1);
    bool in_face = trait(hen->id, TRAIT_SHOWN) * (float)stack->flock->stacked < room_in_face;
    hen->order = (in_face ? 1 : 0) + mix(depth, trait(hen->id, TRAIT_RHYTHM), 0.2F);
    hen->role.shade = in_face ? 0 : 1;
    hen->role.turn = across + (trait(hen->id, TRAIT_TEMPER) - 0.5F) * stack->width < 0 ? -1 : 1;
    hen->role.offset.x += across;
}

static void stand_in(const Stack *stack, Actor *hen) {
    const FlockInfo *flock = stack->flock;
    int32_t row = (int32_t)((int64_t)hen->nth * flock->rows / flock->stacked);
    float depth = ((float)row + 0.5F) / (float)flock->rows;
    float height = stack->base.y - hen->anchor.y;
    float burden = ramp((float)row, 2, 9) * (1 - ramp(height, 0, 5 * row_height));
    Role *role = &hen->role;
    role->offset = (Vec2){sway(stack, height), -stack->heave};
    role->hurried = true;
    role->squash = 0.3F + burden;
    role->mood = burden > 0.6F ? MOOD_STRAINING : MOOD_CALM;
    /* Now and then one loses her balance. */
    role->flapping = fraction(stack->seconds * 0.22F + trait(hen->id, TRAIT_RHYTHM)) < 0.06F;
    if (flock->follower_count > TOWER_MAX_ROWS * 3 / 2) {
        layer_in_crowd(stack, hen, depth, across_row(stack, hen, depth));
    } else {
        /* They lean out left and right in turn, so that every face is seen. */
        role->turn = hen->nth % 2 ? 1 : -1;
        role->offset.x += (float)role->turn * 3.2F;
        role->tilt = -0.12F;
        hen->order = depth;
    }
    role->tilt += bend(stack, height) * (float)role->turn;
    if (row == flock->rows - 1 && hen->anchor_step.x != 0) {
        role->turn = stack->facing;
    }
}

void stack_arrange(const Stack *stack, Actor *hen) {
    if (hen->info.pose == POSE_HOPPING) {
        hop_in(stack, hen);
    } else {
        stand_in(stack, hen);
    }
}

void stack_queue(const Stack *stack, Actor *const *hens, int32_t count) {
    for (int32_t place = 0; place < count; place++) {
        Actor *hen = hens[place];
        float from_base = hen->anchor.x - stack->base.x;
        float short_by = run_up + (float)place * queue_spacing - fabsf(from_base);
        if (hen->info.pose == POSE_GROUNDED && short_by > 0) {
            Leeway leeway = room_on_floor(stack->room, hen->anchor, short_by);
            bool on_left = from_base == 0 ? stack->facing > 0 : from_base < 0;
            hen->role.offset.x = on_left ? -leeway.left : leeway.right;
            hen->role.turn = on_left ? 1 : -1;
            hen->role.hurried = true;
        }
    }
}
