/* The foxes' airship, for a chase. Its feet are its net. It casts off when the flock has gone by,
 * and nets the last hen whenever it catches up, until the leader gets to the end of its way. */
#include "sim/foes/boss.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"

/* Its last hen has to stand while a form is built or a bridge is crossed, which is no dawdling. */
static bool is_spared(const Flock *flock) {
    return (flock->form != FORM_LINE && !flock->shape.built) ||
           (flock->form == FORM_BRIDGE && flock->body.velocity.x != 0);
}

static void wait_at_mooring(World *world, Foe *ship, const Flock *flock) {
    Point home = foe_home(world, ship);
    foe_face(ship, boss_far_end(world, ship).x - home.x);
    if ((flock->body.feet.x - home.x) * ship->facing >= AIRSHIP_HEAD_START) {
        boss_of(world, ship)->is_roused = true;
        foe_announce(world, ship, FOE_WATCHING, EVENT_BOSS_ROUSED);
    }
}

/* It never falls far behind, so that the chase stays one. */
static void chase(World *world, Foe *ship, const Flock *flock) {
    Point prey = world->hens.feet[line_hindmost(world, flock)];
    int32_t speed = foe_entity(world, ship)->speed * TILE / FACTOR_ONE / TICKS_PER_SECOND;
    int32_t lag = most(distance_between(ship->feet, prey) - AIRSHIP_LAG, 0);
    foe_set_mood(ship, FOE_STALKING);
    foe_face(ship, prey.x - ship->feet.x);
    boss_move(ship, prey, speed + lag / AIRSHIP_CATCH_UP_TICKS);
    if (within(ship->feet, prey, TILE, TILE) && !is_spared(flock)) {
        foe_announce(world, ship, FOE_ATTACKING, EVENT_FOE_ATTACKED);
    }
}

static void swing_net(World *world, Foe *ship, const Flock *flock) {
    MemberId prey = line_hindmost(world, flock);
    if (ship->mood_ticks < AIRSHIP_SWING_TICKS) {
        return;
    }
    foe_set_mood(ship, FOE_STALKING);
    if (is_spared(flock) || !within(ship->feet, world->hens.feet[prey], AIRSHIP_NET, AIRSHIP_NET)) {
        return;
    }
    if (prey != flock->leader) {
        foe_snatch(world, ship, prey);
    } else if (!foe_is_fended_off(world, ship)) {
        member_behaviour(world, prey)->free_member(world, prey, HAZARD_FOE);
    }
}

static void haul_in(World *world, Foe *ship) {
    if (ship->mood_ticks >= AIRSHIP_HAUL_TICKS) {
        foe_get_away(world, ship);
        ship->rest_ticks = AIRSHIP_STOW_TICKS;
    }
}

static void airship_step(World *world, Foe *ship, Flock *flock) {
    if (ship->mood == FOE_CARRYING) {
        haul_in(world, ship);
        return;
    }
    if (!flock) {
        return;
    }
    if (within(flock->body.feet, boss_far_end(world, ship), AIRSHIP_FINISH, AIRSHIP_FINISH)) {
        foe_rout(world, ship);
    } else if (!boss_of(world, ship)->is_roused) {
        wait_at_mooring(world, ship, flock);
    } else if (ship->mood == FOE_ATTACKING) {
        swing_net(world, ship, flock);
    } else if ((ship->mood == FOE_PATROLLING && ship->rest_ticks == 0) ||
               ship->mood == FOE_STALKING ||
               (ship->mood == FOE_WATCHING && ship->mood_ticks >= BOSS_ROUSE_TICKS)) {
        chase(world, ship, flock);
    }
}

static bool has_cast_off(const World *world, const Foe *ship) {
    return boss_of(world, ship)->is_roused;
}

static void drop_net(World *world, Foe *ship, bool hard) {
    (void)hard;
    foe_stun_or_rout(world, ship, false);
}

const FoeRules airship_rules = {
    .step = airship_step,
    .pecked = drop_net,
    .can_be_pecked = has_cast_off,
};
