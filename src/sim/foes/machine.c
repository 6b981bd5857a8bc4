/* The foxes' machine. It rolls along its track, keeps its distance, and brings a hammer down on a
 * mark. After enough misses the hammer jams, and a kick from the Giant then costs it a life. */
#include "sim/foes/boss.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"

static bool roll_toward(const World *world, Foe *machine, int32_t x, int32_t speed) {
    int32_t home = foe_home(world, machine).x;
    int32_t end = boss_far_end(world, machine).x;
    return boss_move(machine, (Point){clamp(x, least(home, end), most(home, end)), machine->feet.y},
                     speed);
}

static void mark(const World *world, Foe *machine, const Flock *flock) {
    int32_t way = clamp(flock->body.feet.x - machine->feet.x, -MACHINE_REACH, MACHINE_REACH);
    foe_face(machine, way);
    boss_of(world, machine)->strike = moved_by(machine->feet, (Point){way, 0});
}

static void take_up_position(World *world, Foe *machine, const Flock *flock) {
    foe_set_mood(machine, FOE_STALKING);
    foe_face(machine, flock->body.feet.x - machine->feet.x);
    bool is_there = roll_toward(
        world, machine, flock->body.feet.x - machine->facing * MACHINE_DISTANCE, MACHINE_SPEED);
    if (is_there && machine->rest_ticks == 0 &&
        abs(flock->body.feet.x - machine->feet.x) <= MACHINE_REACH) {
        mark(world, machine, flock);
        foe_announce(world, machine, FOE_WARNING, EVENT_FOE_WARNED);
    }
}

/* It is not solid, so it backs away before she can walk into it. */
static void keep_clear(const World *world, Foe *machine, const Flock *flock) {
    int32_t clear_x = flock->body.feet.x - machine->facing * MACHINE_CLEARANCE;
    if ((machine->feet.x - clear_x) * machine->facing > 0) {
        roll_toward(world, machine, clear_x, MACHINE_SPEED);
    }
}

static int32_t aiming_ticks(const World *world, const Foe *machine) {
    return boss_by_anger(world, machine, MACHINE_AIM_TICKS, MACHINE_AIM_TICKS / 4);
}

/* The mark stays put for long enough that even the Giant can walk off it. */
static void raise_hammer(World *world, Foe *machine, const Flock *flock) {
    int32_t aiming = aiming_ticks(world, machine);
    keep_clear(world, machine, flock);
    if (machine->mood_ticks < aiming) {
        mark(world, machine, flock);
    } else if (machine->mood_ticks >= aiming + MACHINE_MARK_TICKS) {
        foe_announce(world, machine, FOE_ATTACKING, EVENT_FOE_ATTACKED);
    }
}

static bool touches(const Flock *flock, Point place, int32_t half_width) {
    return within(flock->body.feet, place, half_width + form_hull(flock).half_width,
                  MACHINE_HEIGHT);
}

/* It takes a hen only while the flock can spare one and still be the Giant. */
static void flatten(World *world, Flock *flock) {
    if (flock->form != FORM_LINE) {
        form_break_up(world, flock);
    }
    if (flock->line.count > GIANT_FOLLOWERS && !(world->level->assists & ASSIST_SAFE_FOLLOWERS)) {
        MemberId hen = line_members(world, flock)[0];
        member_behaviour(world, hen)->free_member(world, hen, HAZARD_CRUSHED);
    }
}

static void strike(World *world, Foe *machine, Flock *flock) {
    Boss *boss = boss_of(world, machine);
    foe_announce(world, machine, FOE_PATROLLING, EVENT_BOSS_STRUCK);
    if (flock && touches(flock, boss->strike, MACHINE_HAMMER)) {
        flatten(world, flock);
        machine->rest_ticks = MACHINE_GLOAT_TICKS;
    } else if (++boss->misses > least(boss->lives_lost, MACHINE_MOST_EXTRA_BLOWS)) {
        boss->misses = 0;
        foe_announce(world, machine, FOE_STUNNED, EVENT_FOE_STUNNED);
    }
}

static void fight(World *world, Foe *machine, Flock *flock) {
    if (!boss_of(world, machine)->is_roused) {
        boss_of(world, machine)->is_roused = true;
        machine->rest_ticks = BOSS_ROUSE_TICKS;
        foe_announce(world, machine, FOE_PATROLLING, EVENT_BOSS_ROUSED);
    } else if (machine->mood == FOE_WARNING) {
        raise_hammer(world, machine, flock);
    } else if (machine->mood != FOE_STUNNED) {
        take_up_position(world, machine, flock);
    } else if (flock->form == FORM_GIANT && flock->shape.built &&
               touches(flock, machine->feet, MACHINE_HALF_WIDTH)) {
        emit(world, EVENT_GIANT_STOMPED, flock->leader, flock->body.feet, 0);
        foe_face(machine, flock->body.feet.x - machine->feet.x);
        boss_hurt(world, machine);
    }
}

static void machine_step(World *world, Foe *machine, Flock *flock) {
    if (machine->mood == FOE_FLEEING) {
        int32_t speed = 2 * MACHINE_SPEED * machine->rest_ticks / BOSS_REEL_TICKS;
        roll_toward(world, machine, machine->feet.x - machine->facing * TILE, speed);
    } else if (machine->mood == FOE_ATTACKING) {
        if (machine->mood_ticks >= MACHINE_BLOW_TICKS) {
            strike(world, machine, flock);
        }
    } else if (flock && within(flock->body.feet, machine->feet, BOSS_ACROSS, MACHINE_HEIGHT)) {
        fight(world, machine, flock);
    } else if (machine->mood != FOE_STUNNED) {
        foe_set_mood(machine, FOE_PATROLLING);
    }
}

static void describe(const World *world, const Foe *machine, FoeInfo *info) {
    info->exposed = machine->mood == FOE_STUNNED;
    boss_describe_mark(machine, aiming_ticks(world, machine), info);
}

const FoeRules machine_rules = {.step = machine_step, .describe = describe};
