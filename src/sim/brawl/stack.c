#include "sim/brawl/stack.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/corn.h"
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/line.h"

enum { TICKS_BETWEEN_HOPS = 3, SCATTER_SPEED = RUN_SPEED / 2 };

static bool can_join(const World *world, MemberId hen, Point base) {
    const Brawler *self = brawler(world, hen);
    return self->mind.loyalty >= LOYALTY_FOR_TOWER &&
           within(world->hens.feet[hen], base, NEAR_ACROSS, NEAR_UP_OR_DOWN) &&
           terrain_in_reach(world, world->hens.feet[hen], base);
}

int32_t stack_loyal_close_by(const World *world, MemberId hen) {
    const Flock *flock = member_flock(world, hen);
    int32_t count = 0;
    for (int32_t i = 0; i < flock->line.count && count < TOWER_MAX_ROWS; i++) {
        MemberId follower = line_members(world, flock)[i];
        count += !is_on_own_feet(world, follower) ||
                 can_join(world, follower, brawler(world, hen)->body.feet);
    }
    return count;
}

bool stack_is_under(const World *world, MemberId hen) {
    return is_players(world, hen) && member_flock(world, hen)->form == FORM_TOWER;
}

Orders stack_vet_orders(World *world, MemberId hen, Orders orders) {
    const Flock *flock = member_flock(world, hen);
    orders.ends_form = form_is_gathering(flock);
    if (orders.wants_form == FORM_TOWER && flock->form != FORM_TOWER &&
        stack_loyal_close_by(world, hen) < TOWER_FOLLOWERS) {
        form_refuse(world, flock, TOWER_FOLLOWERS);
        orders.wants_form = FORM_LINE;
    }
    return orders;
}

/* Brings those who will be in it to the front of the line. Returns how many. */
static int32_t call_hens(World *world, Flock *flock) {
    MemberId *line = line_members(world, flock);
    int32_t count = 0;
    for (int32_t i = 0; i < flock->line.count && count < TOWER_MAX_ROWS; i++) {
        MemberId hen = line[i];
        if (member_marked(world, hen, MARK_TOLD_TO_STACK) &&
            can_join(world, hen, flock->body.feet)) {
            line[i] = line[count];
            line[count++] = hen;
            world->hens.gait[hen] = GAIT_FLUTTERING;
            /* Or a hen between them in the chain could lead her out of the tower. */
            brawler(world, hen)->favourite = flock->leader;
            brawler(world, hen)->beak = (Beak){0};
        }
    }
    return count;
}

static void bring_in(World *world, const Flock *flock, MemberId hen, int32_t place) {
    Point *feet = &world->hens.feet[hen];
    Point base = flock->body.feet;
    Point next = terrain_flutter(world, *feet, base, HURRY_SPEED);
    *feet = same_point(next, *feet) ? base : next;
    uint8_t *gait = &world->hens.gait[hen];
    uint8_t *ticks = &world->hens.hop_ticks[hen];
    if (*gait == GAIT_FLUTTERING && within(*feet, base, TILE, TILE) &&
        flock->shape.age >= place * TICKS_BETWEEN_HOPS) {
        *gait = GAIT_HOPPING;
        *ticks = 0;
    } else if (*gait == GAIT_HOPPING && *ticks < TOWER_HOP_TICKS) {
        ++*ticks;
    } else if (*gait == GAIT_HOPPING && place == gather_stacked(world, flock)) {
        *gait = GAIT_STACKED;
        *feet = base;
    }
}

static void build(World *world, Flock *flock, int32_t hens) {
    int32_t stacked_before = gather_stacked(world, flock);
    for (int32_t i = stacked_before; i < hens; i++) {
        bring_in(world, flock, line_members(world, flock)[i], i);
    }
    int32_t stacked = gather_stacked(world, flock);
    form_of(flock)->arrange(world, flock, stacked);
    if (stacked > stacked_before) {
        emit(world, EVENT_HENS_STACKED, flock->leader, flock->body.feet, stacked);
    }
    if (stacked == hens) {
        form_complete(world, flock);
    }
}

static void end(World *world, Seat *player) {
    Flock *flock = member_flock(world, player->hen);
    emit(world, EVENT_FORM_ENDED, player->hen, flock->body.feet, FORM_TOWER);
    for (int32_t i = 0; i < player->tower_hens; i++) {
        MemberId hen = line_members(world, flock)[i];
        Brawler *self = brawler(world, hen);
        self->body = body_at(world, world->hens.feet[hen]);
        self->body.velocity.x = i % 2 ? SCATTER_SPEED : -SCATTER_SPEED;
        self->ledge = brawler(world, player->hen)->ledge;
        self->mind.leaping = false;
        world->hens.gait[hen] = GAIT_FREE;
    }
    player->tower_hens = 0;
    flock->form = FORM_LINE;
    flock->shape = (Shape){0};
    flock->body = brawler(world, player->hen)->body = body_at(world, world->hens.feet[player->hen]);
}

void stack_topple(World *world, MemberId hen) {
    MemberId top = is_on_own_feet(world, hen) ? hen : member_flock(world, hen)->leader;
    if (stack_is_under(world, top)) {
        end(world, &world->brawl.round->players[brawler(world, top)->player]);
    }
}

/* At full speed, since there is no room for a run-up. The jump itself is her body's next move. */
static void leap(World *world, Seat *player) {
    Flock *flock = member_flock(world, player->hen);
    Brawler *self = brawler(world, player->hen);
    self->diving = flock->shape.lift >= DIVE_HEIGHT;
    end(world, player);
    self->body.velocity.x = flock->intent.direction * RUN_SPEED;
    self->body.coyote_ticks = 1;
    flock->intent.holds_down = false;
}

static void stand(World *world, Seat *player, Flock *flock) {
    Brawler *self = brawler(world, player->hen);
    if (flock->shape.age == 0) {
        player->tower_hens = call_hens(world, flock);
        flock->shape.ending = player->tower_hens < TOWER_FOLLOWERS;
    }
    /* A lift may have taken it up into a ceiling. */
    if (!terrain_is_clear(world, self->body.feet, form_hull(flock))) {
        end(world, player);
        return;
    }
    flock->body = self->body;
    form_move(world, flock);
    self->body = flock->body;
    world->hens.feet[player->hen] = moved_by(flock->body.feet, (Point){0, -flock->shape.lift});
    build(world, flock, player->tower_hens);
    corn_take(world, player->hen, form_hull(flock));
    if (flock->intent.jump_ticks > 0) {
        leap(world, player);
    } else if (flock->shape.ending && (flock->shape.lift == 0 || !flock->body.grounded)) {
        end(world, player);
    }
}

void stacks_step(World *world) {
    for (int32_t number = 0; number < world->brawl.round->player_count; number++) {
        Seat *player = &world->brawl.round->players[number];
        if (player->hen == NO_MEMBER) {
            continue;
        }
        Flock *flock = member_flock(world, player->hen);
        flock->intent.form_ticks = count_down(flock->intent.form_ticks);
        if (flock->form == FORM_TOWER) {
            stand(world, player, flock);
        }
    }
}
