#include "view/foes/scuffle.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/bursts.h"
#include "view/actors/motion.h"
#include "view/flash.h"
#include "view/foes/bosses/boss.h"

enum { FLASH_TICKS = 11 };
static const float trail_range = VIEW_WIDTH;

void scuffle_init(Scuffle *scuffle, Canvas *canvas) {
    particles_init(&scuffle->particles, canvas);
    scuffle_clear(scuffle);
}

void scuffle_clear(Scuffle *scuffle) {
    scuffle->particles.count = 0;
    scuffle->flash.ticks_left = 0;
}

void scuffle_tick(Scuffle *scuffle, const World *world) {
    particles_tick(&scuffle->particles, world);
    scuffle->flash.ticks_left -= scuffle->flash.ticks_left > 0;
}

void scuffle_rewind(Scuffle *scuffle, int32_t ticks) {
    particles_rewind(&scuffle->particles, ticks);
    scuffle->flash.ticks_left = 0;
}

static void burst(Scuffle *scuffle, ParticleKind kind, int32_t count, Vec2 at, float scatter,
                  SDL_Color colour) {
    Vec2 drift = {0, -scatter / 4};
    particles_emit(&scuffle->particles, (Burst){.kind = kind,
                                                .count = count,
                                                .at = at,
                                                .drift = drift,
                                                .scatter = scatter,
                                                .size = 1,
                                                .colour = colour});
}

static Vec2 grip_of(const Foe *foe) {
    if (species_of(&foe->info)->boss) {
        return above(foe->now.feet, 8);
    }
    Vec2 feet = species_of(&foe->info)->grip(&foe->now.pose, foe_placement(foe, &foe->now)).at;
    return (Vec2){feet.x, feet.y - 8};
}

/* The firefly is over the leader, so it tells which side the blow came from. */
static void strike(Scuffle *scuffle, Foe *foe, Vec2 firefly, float force) {
    Vec2 at = foe_middle(foe, &foe->now);
    foe->thrown = at.x < firefly.x ? -1 : 1;
    at.x -= 7 * foe->thrown;
    scuffle->flash.at = at;
    scuffle->flash.size = force;
    scuffle->flash.ticks_left = FLASH_TICKS;
    burst(scuffle, PARTICLE_SPARK, (int32_t)(10 * force), at, 3.2F * force, COLOUR_FIREFLY);
    burst(scuffle, PARTICLE_FEATHER, (int32_t)(6 * force), at, 2.4F * force,
          species_of(&foe->info)->fluff);
    if (force > 1) {
        burst(scuffle, PARTICLE_RING, 1, at, 0, COLOUR_CREAM);
    }
}

static void hurt_boss(Scuffle *scuffle, const Foe *boss, int32_t force) {
    Vec2 at = foe_middle(boss, &boss->now);
    bool feathered = species_of(&boss->info)->boss->feathered;
    burst(scuffle, PARTICLE_SPARK, 12 * force, at, 5, COLOUR_FIREFLY);
    particles_emit(&scuffle->particles,
                   (Burst){.kind = feathered ? PARTICLE_FEATHER : PARTICLE_RUBBLE,
                           .count = (feathered ? 16 : 4) * force,
                           .at = at,
                           .drift = {0, -1.5F},
                           .scatter = 3 + (float)force,
                           .size = feathered ? 1.6F : 1,
                           .colour = species_of(&boss->info)->fluff});
}

static void answer_event(Scuffle *scuffle, Foe *foe, Event event, Vec2 firefly) {
    const Species *species = species_of(&foe->info);
    const BossArt *boss = species->boss;
    bool was_pecked = event.kind == EVENT_FOE_STUNNED && (!boss || boss->stunned_by_pecks);
    if (boss && event.kind == EVENT_BOSS_STRUCK) {
        quake(&scuffle->particles, vec2_from_point(foe->info.strike), boss->blow_force);
    } else if (boss && (event.kind == EVENT_BOSS_HURT || event.kind == EVENT_FOE_ROUTED)) {
        hurt_boss(scuffle, foe, event.kind == EVENT_FOE_ROUTED ? 4 : 1);
    } else if (was_pecked || event.kind == EVENT_FOE_ROUTED) {
        strike(scuffle, foe, firefly, event.kind == EVENT_FOE_ROUTED ? 1.4F : 0.9F);
    } else if (event.kind == EVENT_HEN_SNATCHED) {
        burst(scuffle, PARTICLE_FEATHER, 8, grip_of(foe), 2.2F, breed_colour(breed_of(event.hen)));
    } else if (event.kind == EVENT_HEN_RESCUED) {
        burst(scuffle, PARTICLE_HEART, 3, grip_of(foe), 1.2F, COLOUR_WHITE);
    } else if (event.kind != EVENT_FOE_WARNED && species->raises_dust) {
        burst(scuffle, PARTICLE_DUST, 5, foe->now.feet, 1.3F, COLOUR_CREAM);
    }
}

/* A carried hen sheds feathers, so she is easy to follow. */
static void leave_trail(Scuffle *scuffle, const Foe *foe) {
    const FoeInfo *info = &foe->info;
    bool running =
        species_of(info)->raises_dust && info->mood == FOE_FLEEING && info->velocity.x != 0;
    if (info->carried != NO_MEMBER && info->mood_ticks % 14 == 0) {
        burst(scuffle, PARTICLE_FEATHER, 1, grip_of(foe), 1.6F,
              breed_colour(breed_of(info->carried)));
    } else if (running && info->mood_ticks % 5 == 0) {
        burst(scuffle, PARTICLE_DUST, 1, foe->now.feet, 0.5F, COLOUR_CREAM);
    } else if (info->mood == FOE_GONE && foe->now.size > 0 && info->mood_ticks % 3 == 0) {
        burst(scuffle, PARTICLE_SPARK, 1, foe_middle(foe, &foe->now), 0.4F, COLOUR_FIREFLY);
    } else if (foe->before.size > 0 && foe->now.size == 0) {
        burst(scuffle, PARTICLE_SPARK, 6, foe_middle(foe, &foe->now), 1.6F, COLOUR_CREAM);
    }
}

static void crash(Scuffle *scuffle, const World *world, const FoeInfo *boss) {
    Vec2 at = showdown_ground(world, boss);
    quake(&scuffle->particles, at, species_of(boss)->boss->crash_force);
    throw_confetti(&scuffle->particles, above(at, 40), 10, 1.5F);
}

static bool is_about_a_foe(EventKind kind) {
    return (kind >= EVENT_FOE_WARNED && kind <= EVENT_FOE_ROUTED) || kind == EVENT_BOSS_STRUCK ||
           kind == EVENT_BOSS_HURT;
}

void scuffle_answer(Scuffle *scuffle, const World *world, Foe *foes, int32_t foe_count) {
    Vec2 firefly = vec2_from_point(world_info(world).firefly);
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        if (is_about_a_foe(event.kind)) {
            answer_event(scuffle, &foes[event.amount], event, firefly);
        }
    }
    for (int32_t i = 0; i < foe_count; i++) {
        const FoeInfo *info = &foes[i].info;
        if (type_is_boss(info->type) && info->mood == FOE_GONE) {
            if (info->mood_ticks == BOSS_CRASH_TICKS) {
                crash(scuffle, world, info);
            }
        } else if (fabsf(foes[i].now.feet.x - firefly.x) < trail_range) {
            leave_trail(scuffle, &foes[i]);
        }
    }
}

void scuffle_draw(const Scuffle *scuffle, const FoeKit *kit, float blend) {
    if (scuffle->flash.ticks_left > 0) {
        float spent = 1 - ((float)scuffle->flash.ticks_left - blend) / FLASH_TICKS;
        float size =
            scuffle->flash.size * mix(0.6F, 1, ramp(spent, 0, 0.25F)) * (1 - ramp(spent, 0.45F, 1));
        flash_draw(kit->canvas, kit->parts[MARK_IMPACT],
                   (Placement){scuffle->flash.at, {size, size}, spent / 2, COLOUR_WHITE});
    }
    particles_draw(&scuffle->particles, true, blend);
}
