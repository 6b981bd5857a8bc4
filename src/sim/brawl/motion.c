#include "sim/brawl/motion.h"
#include "sim/body.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/corn.h"
#include "sim/brawl/luck.h"
#include "sim/brawl/muster.h"
#include "sim/brawl/stack.h"
#include "sim/brawl/temper.h"
#include "sim/shares.h"
#include "sim/things/blocks.h"

/* A follower steers herself, but only while her leader's orders tell her to advance. */
static Intent followers_intent(const World *world, MemberId hen) {
    Orders orders =
        member_marked(world, hen, MARK_TOLD_TO_ADVANCE) ? world->brawl.orders[hen] : (Orders){0};
    return (Intent){.direction = orders.direction,
                    .holds_jump = orders.holds_jump,
                    .holds_down = orders.vertical > 0,
                    .holds_peck = orders.holds_peck,
                    .jump_ticks = orders.wants_jump};
}

/* False if a lift has crushed her. */
static bool ride_platform(const World *world, Body *body) {
    if (body->platform != NO_DEVICE) {
        return terrain_carry(world, &body->feet, HEN_HULL, body->platform);
    }
    body_be_scooped_up(body, world, HEN_HULL);
    return true;
}

static void leave_ground_if_due(const World *world, MemberId hen, Intent *intent) {
    Body *body = &brawler(world, hen)->body;
    Doings *doings = &world->brawl.doings[hen];
    doings->spring = spring_in_cell(world, cell_of(body->feet.x), cell_of(body->feet.y - 1));
    doings->sprang = doings->spring != NO_SPRING && body->grounded;
    if (doings->sprang) {
        body_spring(body, world);
    } else if (intent->jump_ticks > 0 && body_can_jump(body)) {
        doings->jumped = !intent->holds_down || !body_drop_through(body, world, HEN_HULL);
        if (doings->jumped) {
            body_leave_ground(body, world, -JUMP_SPEED);
        }
        intent->jump_ticks = 0;
    }
    /* A pilot presses at the right tick, and a press that lingered would spoil her next leap. */
    intent->jump_ticks = is_players(world, hen) ? count_down(intent->jump_ticks) : 0;
}

/* Leaps are rehearsed at full speed. Followers must keep up with a player. */
static Pace pace_of(const World *world, MemberId hen) {
    const Brawler *self = brawler(world, hen);
    if (is_players(world, hen) || !self->body.grounded || self->mind.leaping ||
        self->mind.errand == ERRAND_FOLLOWING) {
        return RUNNING_PACE;
    }
    return (Pace){temper_of(world, hen)->speed, RUN_ACCELERATION};
}

static BodyStep run(const World *world, MemberId hen, Intent *intent) {
    Brawler *self = brawler(world, hen);
    Body *body = &self->body;
    if (self->stun_ticks > 0) {
        body->velocity.x = approach(body->velocity.x, 0, KNOCK_DRAG);
    } else if (self->beak.lunge_ticks > 0 && body->grounded) {
        body_lunge(body, world, self->beak.direction);
        return (BodyStep){0};
    } else {
        leave_ground_if_due(world, hen, intent);
        body_steer(body, world, intent->direction, pace_of(world, hen));
    }
    body_feel_gravity(body, intent->holds_jump || self->stun_ticks > 0);
    return body_step(body, world, HEN_HULL, world_weather(world).wind);
}

static void notice_surroundings(const World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Doings *doings = &world->brawl.doings[hen];
    Point feet = self->body.feet;
    doings->hazard = terrain_hazard(world, feet, 0);
    doings->touches_corn = tiles_include(world, terrain_cells(feet, HEN_HULL), 1 << TILE_CORN);
    if (self->body.grounded && self->body.platform == NO_DEVICE) {
        self->ledge = ledge_under(world, feet);
        doings->trod_crumbling =
            world->layout.changeable &&
            tiles_include(world, terrain_cells_below(feet, HEN_HULL), 1 << TILE_CRUMBLING);
    }
}

static void move(World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Doings *doings = &world->brawl.doings[hen];
    bool leads = member_kind(world, hen) == BEHAVIOUR_LEADER;
    Intent own = followers_intent(world, hen);
    Intent *intent = leads ? &member_flock(world, hen)->intent : &own;
    doings->holds_peck = intent->holds_peck;
    bool has_room = ride_platform(world, &self->body);
    if (has_room && !stack_is_under(world, hen)) {
        doings->landing_speed = run(world, hen, intent).landing_speed;
        world->hens.feet[hen] = self->body.feet;
    }
    notice_surroundings(world, hen);
    doings->hazard = has_room ? doings->hazard : HAZARD_CRUSHED;
    member_face(world, hen, self->beak.charge_ticks > 0 ? self->beak.direction : intent->direction);
    member_mark(world, hen, MARK_FLAPS, intent->holds_jump);
    member_mark(world, hen, MARKS_TOLD, false);
    if (leads) {
        member_flock(world, hen)->body = self->body;
    }
}

static void move_share(void *work, int32_t worker, int32_t share) {
    (void)worker;
    World *world = work;
    for (MemberId hen = share_start(share); hen < share_end(share, world->capacity.hens); hen++) {
        if (is_on_own_feet(world, hen)) {
            move(world, hen);
        }
    }
}

static void tell_of_players_move(World *world, MemberId hen, const Doings *doings) {
    Point feet = world->hens.feet[hen];
    if (doings->jumped) {
        emit(world, EVENT_JUMPED, hen, feet, 0);
    }
    if (doings->landing_speed > 0) {
        emit(world, EVENT_LANDED, hen, feet, doings->landing_speed);
    }
}

static void follow_up(World *world, MemberId hen) {
    const Doings *doings = &world->brawl.doings[hen];
    Point feet = brawler(world, hen)->body.feet;
    if (is_players(world, hen)) {
        tell_of_players_move(world, hen, doings);
    }
    if (doings->sprang) {
        const Entity *spring = &world->level->entities[doings->spring];
        brawl_emit(world,
                   (Event){EVENT_SPRUNG, hen, feet_in_cell(spring->x, spring->y), doings->spring},
                   is_players(world, hen));
    }
    if (doings->touches_corn) {
        corn_take(world, hen, HEN_HULL);
    }
    if (doings->trod_crumbling) {
        blocks_tread(world, terrain_cells_below(feet, HEN_HULL), feet);
    }
    if (doings->hazard != HAZARD_NONE) {
        muster_return(world, hen, doings->hazard);
    }
}

void motion_step(World *world) {
    shares_run(world->crew, move_share, world, world->capacity.hens);
    for (int32_t nth = 0; nth < world->capacity.hens; nth++) {
        follow_up(world, hen_in_turn(world, nth));
    }
}
