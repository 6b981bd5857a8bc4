#include "view/actors/effects.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

static const SDL_Color dust = {0xFF, 0xF3, 0xDC, 220};
static const SDL_Color lilac = RGB_INIT(0xD9BFF2);
static const SDL_Color party[] = {RGB_INIT(0xEE4444), RGB_INIT(0xFFC83D), RGB_INIT(0x7FD0F0),
                                  RGB_INIT(0xC9E866), RGB_INIT(0xFFF8E7)};
static const Vec2 still = {0, 0};

enum { SNORE_TICKS = 48, PARTY_TICKS = 100, PARTY_BEAT_TICKS = 24 };

static Vec2 above(Vec2 place, float height) {
    return (Vec2){place.x, place.y - height};
}

static void puff_both_ways(Particles *particles, Vec2 feet, int32_t count, float speed) {
    for (int way = -1; way <= 1; way += 2) {
        Vec2 drift = {(float)way * speed, -0.12F};
        particles_emit(particles, (Burst){PARTICLE_DUST, count, above(feet, 1.5F), drift,
                                          speed * 0.35F, 0.55F + speed * 0.2F, dust});
    }
}

static void sparkle(Particles *particles, Vec2 at, int32_t count, SDL_Color colour) {
    float reach = sqrtf((float)count);
    particles_emit(particles, (Burst){PARTICLE_RING, 1, at, still, 0, reach * 0.08F, colour});
    particles_emit(particles,
                   (Burst){PARTICLE_SPARK, count, at, {0, -0.3F}, reach * 0.7F, 1.1F, colour});
    particles_emit(particles,
                   (Burst){PARTICLE_SPARK, count / 2, at, still, reach * 0.5F, 0.9F, COLOUR_WHITE});
}

static void throw_confetti(Particles *particles, Vec2 at, int32_t of_each, float force) {
    for (size_t i = 0; i < SDL_arraysize(party); i++) {
        particles_emit(
            particles,
            (Burst){PARTICLE_CONFETTI, of_each, at, {0, -force}, force * 0.9F, 1, party[i]});
    }
}

static void lose_hen(Particles *particles, Event event) {
    Vec2 at = above(vec2_from_point(event.at), 7);
    SDL_Color plumage = breed_colour(breed_of(event.hen));
    /* From a pit the feathers must fly high enough to be seen. */
    Vec2 drift = {0, event.amount == HAZARD_PIT ? -8.0F : -1.6F};
    particles_emit(particles, (Burst){PARTICLE_FEATHER, 14, at, drift, 3.2F, 1.1F, plumage});
    if (event.amount == HAZARD_WATER) {
        particles_emit(particles,
                       (Burst){PARTICLE_DROP, 18, at, {0, -3}, 1.8F, 1.1F, COLOUR_WHITE});
    } else {
        particles_emit(particles, (Burst){PARTICLE_DUST, 8, at, still, 1.6F, 1.5F, COLOUR_WHITE});
    }
}

void effects_of_event(Particles *particles, const World *world, Event event) {
    Vec2 at = vec2_from_point(event.at);
    float force = (float)event.amount / FALL_SPEED_CAP;
    switch (event.kind) {
    case EVENT_JUMPED:
        puff_both_ways(particles, at, 2, 0.6F);
        break;
    case EVENT_LANDED:
        puff_both_ways(particles, at, (int32_t)(force * 3.5F), 0.5F + force);
        break;
    case EVENT_HENS_JOINED:
        particles_emit(particles, (Burst){PARTICLE_HEART,
                                          SDL_min(1 + event.amount / 3, 9),
                                          above(at, 16),
                                          {0, -0.9F},
                                          fminf(0.5F + (float)event.amount * 0.12F, 3),
                                          1,
                                          COLOUR_WHITE});
        break;
    case EVENT_HEN_FREED:
        lose_hen(particles, event);
        break;
    case EVENT_PROMOTED:
    case EVENT_SWITCHED:
        sparkle(particles, above(vec2_from_point(member_info(world, event.hen).feet), 10), 10,
                COLOUR_GLOW);
        break;
    case EVENT_FORM_UNLOCKED:
        sparkle(particles, above(at, 10), 20, COLOUR_GLOW);
        break;
    case EVENT_CORN_TAKEN:
        sparkle(particles, above(at, 8), 6, COLOUR_GLOW);
        break;
    case EVENT_OWLET_JOINED:
        sparkle(particles, above(at, 7), 16, lilac);
        particles_emit(
            particles,
            (Burst){PARTICLE_HEART, 3, above(at, 14), {0, -0.8F}, 1.2F, 1, COLOUR_WHITE});
        break;
    case EVENT_CHECKPOINT:
        throw_confetti(particles, above(at, 24), 5, 2.6F);
        break;
    default:
        break;
    }
}

/* In a crowd only some hens raise dust or shed feathers, or nothing else would be seen. */
static bool stands_out(const Actor *hen, const Cast *cast) {
    return trait(hen->id, TRAIT_RHYTHM) * (float)(cast->shown_count - cast->sleeper_count) < 36;
}

static void trail_follower(Particles *particles, const Actor *hen, int32_t tick) {
    Vec2 feet = hen->now.feet;
    SDL_Color plumage = breed_colour(breed_of(hen->id));
    bool hopped_in = hen->info.pose == POSE_HOPPING && hen->info.hop_ticks == TOWER_HOP_TICKS - 1;
    bool jostled = hen->role.flapping && hen->rest < 0.5F && (tick + hen->id * 7) % 150 == 0;
    if (hen->just_woke || hopped_in || jostled) {
        particles_emit(
            particles,
            (Burst){PARTICLE_FEATHER, 1, above(feet, 10), {0, -1.2F}, 2, 0.75F, plumage});
    }
    if (hopped_in) {
        puff_both_ways(particles, (Vec2){feet.x, hen->anchor.y}, 1, 1);
    }
    bool stampeding = hen->offset.y < -6 && hen->info.pose == POSE_GROUNDED && hen->rest < 0.2F &&
                      (tick + hen->id) % 24 == 0;
    if (hen->just_landed || stampeding) {
        Vec2 ground = {feet.x, hen->anchor.y - 2};
        particles_emit(particles, (Burst){PARTICLE_DUST,
                                          1,
                                          ground,
                                          {-hen->now.facing * 0.5F, -0.2F},
                                          0.3F,
                                          stampeding ? 1.5F : 0.65F,
                                          dust});
    }
}

static void trail_leader(Particles *particles, const Actor *hen, int32_t tick) {
    Vec2 feet = hen->now.feet;
    float facing = (float)hen->info.facing;
    float speed = hen->anchor_step.x * facing;
    bool on_floor = hen->info.pose == POSE_GROUNDED && !hen->role.flapping;
    if (hen->role.mood == MOOD_FEEDING && tick % 7 == 0) {
        Vec2 beak = {feet.x + facing * 8, feet.y - 3};
        particles_emit(particles,
                       (Burst){PARTICLE_SPARK, 2, beak, {0, -1.1F}, 1, 0.6F, COLOUR_GLOW});
    } else if (on_floor && speed < -0.3F) {
        particles_emit(
            particles,
            (Burst){PARTICLE_DUST, 1, above(feet, 2), {-facing * 1.1F, -0.3F}, 0.4F, 0.8F, dust});
    } else if (on_floor && speed > 1.5F && tick % 9 == 0) {
        particles_emit(particles,
                       (Burst){PARTICLE_DUST, 1, above(feet, 1.5F), {0, -0.2F}, 0.2F, 0.5F, dust});
    }
}

/* Only near the firefly: distant heaps would use up the particles unseen. */
static void snore(Particles *particles, const Cast *cast) {
    Vec2 firefly = vec2_from_point(world_info(cast->world).firefly);
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        const Actor *hen = cast->shown[i];
        Vec2 head = {hen->now.feet.x + hen->now.facing * 4, hen->now.feet.y - 18};
        if (cast->sleepers[i].snores && (cast->tick + hen->id * 17) % SNORE_TICKS == 0 &&
            fabsf(head.x - firefly.x) < VIEW_WIDTH && fabsf(head.y - firefly.y) < VIEW_HEIGHT &&
            particles->count < MOST_PARTICLES / 2) {
            particles_emit(particles,
                           (Burst){PARTICLE_SNORE, 1, head, {0.09F, -0.2F}, 0, 0.5F, COLOUR_WHITE});
        }
    }
}

void effects_of_cast(Particles *particles, const Cast *cast) {
    snore(particles, cast);
    if (cast->won_ticks > 0) {
        if (cast->won_ticks < PARTY_TICKS && cast->won_ticks % PARTY_BEAT_TICKS == 1) {
            Vec2 at = vec2_from_point(cast->win.at);
            at.x += 44 * sinf((float)(cast->won_ticks - 1) * 0.1F);
            throw_confetti(particles, above(at, 44), 9, 4.4F);
        }
        return;
    }
    for (int32_t i = cast->sleeper_count; i < cast->shown_count; i++) {
        if (i >= cast->first_leader) {
            trail_leader(particles, cast->shown[i], cast->tick);
        } else if (stands_out(cast->shown[i], cast)) {
            trail_follower(particles, cast->shown[i], cast->tick);
        }
    }
}
