/* The great hawk. He marks the ground where the leader is, and dives at it. At first a miss leaves
 * him stuck there, to be pecked. With half his lives gone he is wary: he pulls out of a miss, and
 * can be pecked only from a tower, while he hovers before the next dive. */
#include "sim/foes/boss.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"

static bool is_wary(const World *world, const Foe *hawk, const Flock *flock) {
    bool can_tower = flock && form_is_available(world->level, FORM_TOWER, flock->line.count);
    return can_tower && 2 * boss_of(world, hawk)->lives_lost >= foe_entity(world, hawk)->count;
}

static bool is_exposed(const World *world, const Foe *hawk) {
    (void)world;
    bool is_slow = hawk->mood_ticks > 0 && abs(hawk->velocity.y) <= HAWK_LADEN_SPEED;
    return hawk->mood == FOE_STUNNED || hawk->mood == FOE_WATCHING ||
           (hawk->mood == FOE_CARRYING && is_slow);
}

static Point ground_of(const World *world, const Flock *flock) {
    return flock->body.grounded ? flock->body.feet : flock_trail(world, flock)->last_ground;
}

static Point station(const Foe *hawk, Point ground, int32_t aside, int32_t height) {
    return (Point){ground.x + (hawk->feet.x < ground.x ? -aside : aside), ground.y - height};
}

static void close_in(World *world, Foe *hawk, const Flock *flock) {
    bool hovers = is_wary(world, hawk, flock) && boss_of(world, hawk)->misses > 0;
    Point to = hovers ? station(hawk, ground_of(world, flock), HAWK_HOVER, GREAT_HAWK_HOVER_HEIGHT)
                      : station(hawk, ground_of(world, flock), GREAT_HAWK_ASIDE, GREAT_HAWK_HEIGHT);
    foe_set_mood(hawk, FOE_STALKING);
    if (!boss_move(hawk, to, GREAT_HAWK_SPEED)) {
        return;
    }
    if (hovers) {
        foe_set_mood(hawk, FOE_WATCHING);
    } else {
        boss_of(world, hawk)->strike = ground_of(world, flock);
        foe_announce(world, hawk, FOE_WARNING, EVENT_FOE_WARNED);
    }
}

static int32_t aiming_ticks(const World *world, const Foe *hawk) {
    return boss_by_anger(world, hawk, GREAT_HAWK_SCREECH_TICKS, GREAT_HAWK_SCREECH_TICKS / 2) -
           GREAT_HAWK_MARK_TICKS;
}

/* The mark follows her, and then stays put for long enough to run from. */
static void screech(World *world, Foe *hawk, const Flock *flock) {
    int32_t aiming = aiming_ticks(world, hawk);
    if (hawk->mood_ticks < aiming) {
        boss_of(world, hawk)->strike = ground_of(world, flock);
    } else if (hawk->mood_ticks >= aiming + GREAT_HAWK_MARK_TICKS) {
        foe_announce(world, hawk, FOE_ATTACKING, EVENT_FOE_ATTACKED);
    }
}

static void dive(World *world, Foe *hawk, Flock *flock) {
    Boss *boss = boss_of(world, hawk);
    if (!boss_move(hawk, boss->strike, GREAT_HAWK_DIVE_SPEED)) {
        return;
    }
    foe_announce(world, hawk, FOE_PATROLLING, EVENT_BOSS_STRUCK);
    if (flock && flock->line.count > 0 &&
        within(flock->body.feet, boss->strike, GREAT_HAWK_TALONS, GREAT_HAWK_TALONS)) {
        MemberId hen = line_members(world, flock)[0];
        if (flock->form != FORM_LINE) {
            form_break_up(world, flock);
        }
        foe_snatch(world, hawk, hen);
    } else if (is_wary(world, hawk, flock)) {
        boss->misses++;
    } else {
        foe_announce(world, hawk, FOE_STUNNED, EVENT_FOE_STUNNED);
    }
}

/* He rises with a tower's top, or a tall one would lift her past him. */
static void keep_level(Foe *hawk, Point leader) {
    boss_move(hawk, (Point){hawk->feet.x, least(hawk->feet.y, leader.y)}, GREAT_HAWK_SPEED);
}

/* There is time to win her back: from the ground at first, and from a tower once he is wary. */
static void carry_off(World *world, Foe *hawk, const Flock *flock) {
    bool wary = is_wary(world, hawk, flock);
    Point aloft = {hawk->feet.x, boss_of(world, hawk)->strike.y - GREAT_HAWK_HOVER_HEIGHT};
    if (!wary) {
        boss_move(hawk, moved_by(hawk->feet, (Point){0, -TILE}), HAWK_LADEN_SPEED / 2);
    } else if (hawk->feet.y > aloft.y) {
        boss_move(hawk, aloft, GREAT_HAWK_SPEED);
    } else {
        keep_level(hawk, world->hens.feet[flock->leader]);
    }
    if (hawk->mood_ticks >= (wary ? GREAT_HAWK_HOVER_TICKS : FOE_CARRY_TICKS)) {
        foe_get_away(world, hawk);
        hawk->rest_ticks = FOE_REST_TICKS;
    }
}

static void hunt(World *world, Foe *hawk, const Flock *flock) {
    Boss *boss = boss_of(world, hawk);
    foe_face(hawk, flock->body.feet.x - hawk->feet.x);
    if (!boss->is_roused) {
        boss->is_roused = true;
        hawk->rest_ticks = BOSS_ROUSE_TICKS;
        foe_announce(world, hawk, FOE_PATROLLING, EVENT_BOSS_ROUSED);
    } else if (hawk->mood == FOE_WARNING) {
        screech(world, hawk, flock);
    } else if (hawk->mood != FOE_WATCHING) {
        close_in(world, hawk, flock);
    } else if (hawk->mood_ticks >= GREAT_HAWK_HOVER_TICKS) {
        boss->misses = 0;
        foe_set_mood(hawk, FOE_STALKING);
    } else {
        keep_level(hawk, world->hens.feet[flock->leader]);
    }
}

static void great_hawk_step(World *world, Foe *hawk, Flock *flock) {
    Point home = foe_home(world, hawk);
    bool has_prey = flock && within(flock->body.feet, home, BOSS_ACROSS, BOSS_UP_OR_DOWN);
    if (hawk->mood == FOE_ATTACKING) {
        dive(world, hawk, flock);
    } else if (hawk->mood == FOE_CARRYING) {
        carry_off(world, hawk, flock);
    } else if (hawk->mood != FOE_STUNNED && has_prey && hawk->rest_ticks == 0) {
        hunt(world, hawk, flock);
    } else if (hawk->mood != FOE_STUNNED) {
        foe_set_mood(hawk, hawk->mood == FOE_FLEEING ? FOE_FLEEING : FOE_PATROLLING);
        foe_face(hawk, home.x - hawk->feet.x);
        boss_move(hawk, home, GREAT_HAWK_SPEED);
    }
}

static void wound(World *world, Foe *hawk, bool hard) {
    (void)hard;
    boss_hurt(world, hawk);
}

static void describe(const World *world, const Foe *hawk, FoeInfo *info) {
    info->exposed = is_exposed(world, hawk);
    boss_describe_mark(hawk, aiming_ticks(world, hawk), info);
}

const FoeRules great_hawk_rules = {
    .step = great_hawk_step,
    .pecked = wound,
    .can_be_pecked = is_exposed,
    .describe = describe,
};
