/* The hawk. He circles his home, hovers over the top of a form that he hunts, screeches, and dives.
 * A hit knocks the form down, and he makes off with the hen who was nearest its top. */
#include "sim/foes/foe.h"
#include "sim/forms/gather.h"
#include "sim/hive/line.h"

/* If he is not home by then he is out of sight, and the hen is lost all the same. */
enum { LONGEST_CARRY_TICKS = 3 * FOE_CARRY_TICKS };

static void fly(const World *world, Foe *hawk, Point to, int32_t speed) {
    Point way = step_toward(hawk->feet, to, speed);
    foe_face(hawk, way.x);
    hawk->feet = terrain_flutter(world, hawk->feet, moved_by(hawk->feet, way), speed);
}

/* Two parabolas stand in for a sine, from -size to size. */
static int32_t wave(int32_t tick, int32_t size) {
    const int32_t half = HAWK_CIRCLE_TICKS / 2;
    int32_t part = tick % half;
    int32_t height = scaled(size, 4 * part * (half - part), half * half);
    return tick % HAWK_CIRCLE_TICKS < half ? height : -height;
}

static void circle(const World *world, Foe *hawk) {
    foe_set_mood(hawk, FOE_PATROLLING);
    int32_t tick = hawk->patrol_ticks = (hawk->patrol_ticks + 1) % HAWK_CIRCLE_TICKS;
    Point out = {wave(tick, HAWK_CIRCLE), wave(tick + HAWK_CIRCLE_TICKS / 4, HAWK_CIRCLE / 4)};
    fly(world, hawk, moved_by(foe_home(world, hawk), out), HAWK_CRUISE_SPEED);
}

/* Where the leader's feet are in a tower; as high up in any other form. */
static Point top_of(const Flock *flock) {
    return (Point){flock->body.feet.x, flock->body.feet.y - form_hull(flock).height + HEN_HEIGHT};
}

static bool can_see(const World *world, const Foe *hawk, const Flock *flock, Reaction reaction) {
    int32_t sight = foe_sight(world, HAWK_SIGHT);
    return flock && form_of(flock)->hawk == reaction && gather_stacked(world, flock) > 0 &&
           within(hawk->feet, top_of(flock), sight, sight) &&
           within(foe_home(world, hawk), top_of(flock), HAWK_TERRITORY, HAWK_TERRITORY) &&
           terrain_in_reach(world, hawk->feet, top_of(flock));
}

/* Keeps station beside and above the leader, near enough to be pecked. True when he is there. */
static bool hover(const World *world, Foe *hawk, const Flock *flock) {
    Point leader = world->hens.feet[flock->leader];
    Point station = {leader.x + (hawk->feet.x < leader.x ? -HAWK_HOVER : HAWK_HOVER),
                     leader.y - HAWK_HOVER};
    fly(world, hawk, station, HAWK_CRUISE_SPEED);
    foe_face(hawk, leader.x - hawk->feet.x);
    return within(hawk->feet, leader, HAWK_HOVER + TILE / 4, HAWK_HOVER + TILE / 4);
}

static void soar(World *world, Foe *hawk, const Flock *near) {
    if (hawk->rest_ticks == 0 && can_see(world, hawk, near, REACTION_HUNTS)) {
        foe_set_mood(hawk, FOE_STALKING);
        if (hover(world, hawk, near)) {
            foe_announce(world, hawk, FOE_WARNING, EVENT_FOE_WARNED);
        }
    } else if (can_see(world, hawk, near, REACTION_WATCHES)) {
        foe_set_mood(hawk, FOE_WATCHING);
        foe_face(hawk, near->body.feet.x - hawk->feet.x);
        hawk->watched = near->form;
    } else {
        circle(world, hawk);
    }
}

/* He aims at where the top will be if it keeps going, and then cannot turn. */
static void start_dive(World *world, Foe *hawk, const Flock *flock) {
    int32_t ticks = most(distance_between(hawk->feet, top_of(flock)) / HAWK_DIVE_SPEED, 1);
    Point way = offset_between(hawk->feet, top_of(flock));
    Point drift = moved_by(flock->body.velocity, world->devices[flock->body.platform].moved);
    hawk->heading = moved_by((Point){way.x / ticks, way.y / ticks}, drift);
    foe_announce(world, hawk, FOE_ATTACKING, EVENT_FOE_ATTACKED);
}

static void screech(World *world, Foe *hawk, const Flock *near) {
    if (!can_see(world, hawk, near, REACTION_HUNTS)) {
        foe_set_mood(hawk, FOE_PATROLLING);
        return;
    }
    hover(world, hawk, near);
    if (hawk->mood_ticks >= HAWK_SCREECH_TICKS) {
        start_dive(world, hawk, near);
    }
}

static void dive(World *world, Foe *hawk, Flock *near) {
    fly(world, hawk, moved_by(hawk->feet, hawk->heading), 2 * HAWK_DIVE_SPEED);
    if (can_see(world, hawk, near, REACTION_HUNTS) &&
        within(hawk->feet, top_of(near), HAWK_TALONS, HAWK_TALONS)) {
        MemberId hen = line_members(world, near)[0];
        form_break_up(world, near);
        foe_snatch(world, hawk, hen);
    } else if (hawk->mood_ticks >= HAWK_DIVE_TICKS) {
        hawk->rest_ticks = 2 * FOE_REST_TICKS;
        foe_set_mood(hawk, FOE_PATROLLING);
    }
}

static void carry_home(World *world, Foe *hawk) {
    fly(world, hawk, foe_home(world, hawk), HAWK_LADEN_SPEED);
    bool is_home = same_point(hawk->feet, foe_home(world, hawk));
    if (hawk->mood_ticks >= (is_home ? FOE_CARRY_TICKS : LONGEST_CARRY_TICKS)) {
        foe_get_away(world, hawk);
    }
}

static void hawk_step(World *world, Foe *hawk, Flock *near) {
    switch (hawk->mood) {
    case FOE_WARNING:
        screech(world, hawk, near);
        break;
    case FOE_ATTACKING:
        dive(world, hawk, near);
        break;
    case FOE_CARRYING:
        carry_home(world, hawk);
        break;
    case FOE_FLEEING:
        fly(world, hawk, moved_by(hawk->feet, (Point){hawk->facing * TILE, -TILE / 2}),
            HAWK_CRUISE_SPEED);
        break;
    case FOE_STUNNED:
        hawk->feet.y = terrain_move_down(world, hawk->feet, HEN_HULL, PIXEL / 4);
        break;
    default:
        soar(world, hawk, near);
    }
}

const FoeRules hawk_rules = {.step = hawk_step, .pecked = foe_stun_or_rout};
