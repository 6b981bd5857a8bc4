/* The fox. He patrols round his den, creeps up on the last hen of a line, crouches, and pounces.
 * He keeps to his own stretch of fixed ground, and leaves a leader alone. */
#include "sim/foes/foe.h"
#include "sim/hive/line.h"

/* False at a wall, a hazard, an edge or a platform. */
static bool walk(const World *world, Foe *fox, int32_t distance) {
    Point to = {fox->feet.x + distance, fox->feet.y};
    foe_face(fox, distance);
    if (!terrain_allows_step(world, fox->feet, to.x, 0) ||
        terrain_platform_under(world, to, HEN_HULL) != NO_DEVICE) {
        return false;
    }
    fox->feet = to;
    return true;
}

static void walk_toward(const World *world, Foe *fox, int32_t x, int32_t speed) {
    walk(world, fox, clamp(x - fox->feet.x, -speed, speed));
}

static bool can_see(const World *world, const Foe *fox, Point feet, int32_t up_or_down) {
    return within(fox->feet, feet, foe_sight(world, FOX_SIGHT), up_or_down) &&
           terrain_in_reach(world, fox->feet, feet);
}

static MemberId prey_of(const World *world, const Flock *flock) {
    return flock && form_of(flock)->fox == REACTION_HUNTS ? line_last(world, flock) : NO_MEMBER;
}

static void patrol(const World *world, Foe *fox) {
    foe_set_mood(fox, FOE_PATROLLING);
    if (fox->patrol_ticks > 0) {
        fox->facing = --fox->patrol_ticks == 0 ? -fox->facing : fox->facing;
        return;
    }
    int32_t strayed = (fox->feet.x - foe_home(world, fox).x) * fox->facing;
    if (strayed > FOX_PATROL || !walk(world, fox, fox->facing * FOX_TROT_SPEED)) {
        fox->patrol_ticks = FOX_PAUSE_TICKS;
    }
}

static void stalk(World *world, Foe *fox, Point prey) {
    if (abs(prey.x - fox->feet.x) > FOX_POUNCE_RANGE) {
        foe_set_mood(fox, FOE_STALKING);
        walk_toward(world, fox, prey.x, FOX_STALK_SPEED);
    } else {
        foe_face(fox, prey.x - fox->feet.x);
        foe_announce(world, fox, FOE_WARNING, EVENT_FOE_WARNED);
    }
}

static void prowl(World *world, Foe *fox, const Flock *near) {
    MemberId prey = fox->rest_ticks == 0 ? prey_of(world, near) : NO_MEMBER;
    if (prey != NO_MEMBER && can_see(world, fox, world->hens.feet[prey], TILE) &&
        abs(world->hens.feet[prey].x - foe_home(world, fox).x) <= FOX_TERRITORY) {
        stalk(world, fox, world->hens.feet[prey]);
    } else if (near && form_of(near)->fox == REACTION_WATCHES &&
               can_see(world, fox, near->body.feet, FOX_SIGHT)) {
        foe_set_mood(fox, FOE_WATCHING);
        foe_face(fox, near->body.feet.x - fox->feet.x);
        fox->watched = near->form;
    } else {
        patrol(world, fox);
    }
}

static void crouch(World *world, Foe *fox, MemberId prey) {
    if (prey == NO_MEMBER) {
        foe_set_mood(fox, FOE_PATROLLING);
        return;
    }
    foe_face(fox, world->hens.feet[prey].x - fox->feet.x);
    if (fox->mood_ticks >= FOX_CROUCH_TICKS) {
        foe_announce(world, fox, FOE_ATTACKING, EVENT_FOE_ATTACKED);
    }
}

static void pounce(World *world, Foe *fox, MemberId prey) {
    if (prey != NO_MEMBER && within(fox->feet, world->hens.feet[prey], FOX_BITE, FOX_BITE)) {
        foe_snatch(world, fox, prey);
    } else if (fox->mood_ticks >= FOX_POUNCE_TICKS) {
        fox->rest_ticks = FOE_REST_TICKS;
        foe_set_mood(fox, FOE_PATROLLING);
    } else {
        walk(world, fox, fox->facing * FOX_POUNCE_SPEED);
    }
}

static void carry_home(World *world, Foe *fox) {
    int32_t den_x = foe_home(world, fox).x;
    /* He gloats first. */
    if (fox->mood_ticks > FOX_PAUSE_TICKS) {
        walk_toward(world, fox, den_x, FOX_TROT_SPEED);
    }
    if (fox->feet.x == den_x && fox->mood_ticks >= FOE_CARRY_TICKS) {
        foe_get_away(world, fox);
    }
}

static void fall(World *world, Foe *fox) {
    int32_t speed = least(most(fox->velocity.y, 0) + GRAVITY_FALLING, FALL_SPEED_CAP);
    fox->feet.y = terrain_move_down(world, fox->feet, HEN_HULL, speed);
    if (terrain_hazard(world, fox->feet, 0) != HAZARD_NONE) {
        foe_rout(world, fox);
    }
}

static void fox_step(World *world, Foe *fox, Flock *near) {
    if (!terrain_has_floor(world, fox->feet, HEN_HULL)) {
        fall(world, fox);
        return;
    }
    switch (fox->mood) {
    case FOE_WARNING:
        crouch(world, fox, prey_of(world, near));
        break;
    case FOE_ATTACKING:
        pounce(world, fox, prey_of(world, near));
        break;
    case FOE_CARRYING:
        carry_home(world, fox);
        break;
    case FOE_FLEEING:
        walk(world, fox, fox->facing * FOX_FLEE_SPEED);
        break;
    case FOE_STUNNED:
        break;
    default:
        prowl(world, fox, near);
    }
}

const FoeRules fox_rules = {.step = fox_step, .pecked = foe_stun_or_rout, .walks = true};
