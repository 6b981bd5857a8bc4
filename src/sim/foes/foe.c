#include "sim/foes/foe.h"
#include "sim/foes/boss.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"
#include "sim/hive/recruiting.h"
#include "sim/hive/sleepers.h"

static const FoeRules *rules_of(const World *world, const Foe *foe) {
    static const FoeRules *const kinds[ENTITY_TYPE_COUNT] = {
        [ENTITY_FOX] = &fox_rules,         [ENTITY_HAWK] = &hawk_rules,
        [ENTITY_AIRSHIP] = &airship_rules, [ENTITY_GREAT_HAWK] = &great_hawk_rules,
        [ENTITY_MACHINE] = &machine_rules,
    };
    return kinds[foe_entity(world, foe)->type];
}

Point foe_home(const World *world, const Foe *foe) {
    const Entity *entity = foe_entity(world, foe);
    return feet_in_cell(entity->x, entity->y);
}

void foes_place(World *world) {
    Foe *foe = world->foes;
    for (int32_t i = 0; i < world->level->entity_count; i++) {
        if (entity_is_foe(&world->level->entities[i])) {
            *foe = (Foe){.entity = i, .facing = -1, .carried = NO_MEMBER};
            foe->feet = foe_home(world, foe);
            if (type_is_boss(foe_entity(world, foe)->type)) {
                *boss_of(world, foe) =
                    (Boss){.foe = (int32_t)(foe - world->foes), .strike = foe->feet};
            }
            foe++;
        }
    }
}

void foe_set_mood(Foe *foe, FoeMood mood) {
    if (foe->mood != (int32_t)mood) {
        foe->mood = (int32_t)mood;
        foe->mood_ticks = 0;
    }
}

static void tell(World *world, const Foe *foe, EventKind event, MemberId hen) {
    emit(world, event, hen, foe->feet, (int32_t)(foe - world->foes));
}

void foe_announce(World *world, Foe *foe, FoeMood mood, EventKind event) {
    foe_set_mood(foe, mood);
    tell(world, foe, event, NO_MEMBER);
}

void foe_face(Foe *foe, int32_t across) {
    foe->facing = across != 0 ? sign(across) : foe->facing;
}

int32_t foe_sight(const World *world, int32_t in_clear_air) {
    return world_weather(world).sight > 0 ? in_clear_air / 2 : in_clear_air;
}

bool foe_is_fended_off(World *world, Foe *foe) {
    bool is_safe = (world->level->assists & ASSIST_SAFE_FOLLOWERS) != 0;
    if (is_safe) {
        foe_announce(world, foe, FOE_STUNNED, EVENT_FOE_STUNNED);
    }
    return is_safe;
}

void foe_snatch(World *world, Foe *foe, MemberId hen) {
    if (foe_is_fended_off(world, foe)) {
        return;
    }
    world->hens.gait[hen] = GAIT_CARRIED;
    member_behaviour(world, hen)->become_inactive(world, hen);
    foe->carried = hen;
    foe_set_mood(foe, FOE_CARRYING);
    tell(world, foe, EVENT_HEN_SNATCHED, hen);
}

void foe_get_away(World *world, Foe *foe) {
    world->hens.feet[foe->carried] = foe->feet;
    member_behaviour(world, foe->carried)->free_member(world, foe->carried, HAZARD_FOE);
    foe->carried = NO_MEMBER;
    foe->rest_ticks = FOE_FED_TICKS;
    foe_set_mood(foe, FOE_PATROLLING);
}

/* She joins the flock if there is one that can take her. */
static void let_go(World *world, Foe *foe, Flock *flock) {
    MemberId hen = foe->carried;
    if (hen == NO_MEMBER) {
        return;
    }
    foe->carried = NO_MEMBER;
    world->hens.gait[hen] = GAIT_SINKING;
    tell(world, foe, EVENT_HEN_RESCUED, hen);
    /* Under a hawk there may be no ground to leave her on. */
    if (flock &&
        (!rules_of(world, foe)->walks ||
         (form_of(flock)->collects && terrain_in_reach(world, foe->feet, flock->body.feet)))) {
        recruit_hen(world, flock, hen);
    } else {
        sleepers_put_to_bed(world, hen);
    }
}

void foe_rout(World *world, Foe *foe) {
    let_go(world, foe, NULL);
    foe_announce(world, foe, FOE_GONE, EVENT_FOE_ROUTED);
}

void foe_stun_or_rout(World *world, Foe *foe, bool hard) {
    if (hard) {
        foe_rout(world, foe);
    } else {
        foe_announce(world, foe, FOE_STUNNED, EVENT_FOE_STUNNED);
        foe->mood_ticks = 0;
    }
}

bool foe_can_be_pecked(const World *world, const Foe *foe) {
    const FoeRules *rules = rules_of(world, foe);
    return foe->mood != FOE_GONE && rules->pecked &&
           (!rules->can_be_pecked || rules->can_be_pecked(world, foe));
}

void foe_pecked(World *world, Foe *foe, Flock *flock, bool hard) {
    if (foe_can_be_pecked(world, foe)) {
        let_go(world, foe, flock);
        rules_of(world, foe)->pecked(world, foe, hard);
    }
}

/* By its leader or by the last of its line, whichever is nearer. */
static Flock *nearest_flock(const World *world, const Foe *foe) {
    Flock *nearest = NULL;
    int64_t least_distance = (int64_t)HAWK_TERRITORY * HAWK_TERRITORY;
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        Flock *flock = hive_mind_flock(world, i);
        MemberId ends[] = {flock->leader, line_hindmost(world, flock)};
        for (int32_t end = 0; end < 2 && flock->regroup_ticks == 0; end++) {
            int64_t distance = distance_squared(foe->feet, world->hens.feet[ends[end]]);
            if (distance < least_distance) {
                least_distance = distance;
                nearest = flock;
            }
        }
    }
    return nearest;
}

static bool is_near(const Foe *foe, const Flock *flock, int32_t margin) {
    Hull hull = form_hull(flock);
    Point from = offset_between(flock->body.feet, foe->feet);
    return abs(from.x) < hull.half_width + margin && from.y < HEN_HEIGHT + margin / 2 &&
           from.y > -hull.height - margin / 2;
}

static void react(World *world, Foe *foe, Flock *flock) {
    const FormRules *form = form_of(flock);
    if (form->flattens_foes && flock->shape.built && is_near(foe, flock, HEN_HALF_WIDTH)) {
        foe_pecked(world, foe, flock, true);
        return;
    }
    Reaction reaction = rules_of(world, foe)->walks ? form->fox : form->hawk;
    int32_t range = flock->shape.roar_ticks > 0 ? 2 * FOE_SCARE_RANGE : FOE_SCARE_RANGE;
    if (reaction == REACTION_FLEES && foe->mood != FOE_STUNNED && is_near(foe, flock, range)) {
        let_go(world, foe, flock);
        if (foe->mood != FOE_FLEEING) {
            foe_announce(world, foe, FOE_FLEEING, EVENT_FOE_SCARED);
        }
        foe->rest_ticks = FOE_FLEE_TICKS;
        foe->watched = flock->form;
        foe_face(foe, foe->feet.x - flock->body.feet.x);
    }
}

static void count_time(const World *world, Foe *foe) {
    foe->mood_ticks++;
    foe->rest_ticks = count_down(foe->rest_ticks);
    /* Any hive event may reach the hen that he holds. */
    bool has_hen = foe->carried != NO_MEMBER && world->hens.gait[foe->carried] == GAIT_CARRIED &&
                   member_kind(world, foe->carried) == BEHAVIOUR_INACTIVE;
    if ((foe->mood == FOE_CARRYING && !has_hen) ||
        (foe->mood == FOE_FLEEING && foe->rest_ticks == 0) ||
        (foe->mood == FOE_STUNNED && foe->mood_ticks >= FOE_STUN_TICKS)) {
        foe->carried = NO_MEMBER;
        foe_set_mood(foe, FOE_PATROLLING);
    }
}

static Flock *focus_flock(const World *world) {
    MemberId focus = hive_mind(world)->focus;
    Flock *flock = focus != NO_MEMBER ? member_flock(world, focus) : NULL;
    return flock && flock->regroup_ticks == 0 ? flock : NULL;
}

static void foe_step(World *world, Foe *foe) {
    EntityType type = foe_entity(world, foe)->type;
    Point from = foe->feet;
    Flock *near = type_is_boss(type) ? focus_flock(world) : nearest_flock(world, foe);
    count_time(world, foe);
    if (near && !type_is_boss(type)) {
        react(world, foe, near);
    }
    if (foe->mood != FOE_GONE) {
        rules_of(world, foe)->step(world, foe, near);
    }
    foe->velocity = offset_between(from, foe->feet);
    if (foe->carried != NO_MEMBER) {
        world->hens.feet[foe->carried] = foe->feet;
    }
}

void foes_step(World *world) {
    for (int32_t i = 0; i < world->capacity.foes; i++) {
        Foe *foe = &world->foes[i];
        bool is_awake =
            foe->carried != NO_MEMBER || type_is_boss(foe_entity(world, foe)->type) ||
            within(foe->feet, world->totals->firefly, FOE_AWAKE_ACROSS, FOE_AWAKE_UP_OR_DOWN);
        if (foe->mood == FOE_GONE) {
            foe->mood_ticks++;
        } else if (is_awake) {
            foe_step(world, foe);
        }
    }
}

int32_t world_foe_count(const World *world) {
    return world->capacity.foes;
}

FoeInfo foe_info(const World *world, int32_t foe) {
    const Foe *he = &world->foes[foe];
    const Entity *entity = foe_entity(world, he);
    FoeInfo info = {
        .type = entity->type,
        .id = world->capacity.hens + foe,
        .mood = (FoeMood)he->mood,
        .mood_ticks = he->mood_ticks,
        .feet = he->feet,
        .velocity = he->velocity,
        .home = foe_home(world, he),
        .facing = he->facing,
        .watched = (Form)he->watched,
        .carried = he->carried,
    };
    if (type_is_boss(entity->type)) {
        const Boss *boss = boss_of(world, he);
        info.roused = boss->is_roused;
        info.full_lives = entity->count;
        info.lives = entity->count - boss->lives_lost;
        info.strike = boss->strike;
    }
    if (rules_of(world, he)->describe) {
        rules_of(world, he)->describe(world, he, &info);
    }
    return info;
}
