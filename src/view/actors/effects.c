#include "view/actors/effects.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/bursts.h"
#include "view/actors/formation.h"

enum { SNORE_TICKS = 48, PARTY_TICKS = 100, PARTY_BEAT_TICKS = 24 };

/* In a crowd only some hens raise dust or shed feathers, or nothing else would be seen. */
static bool stands_out(const Actor *hen, const Cast *cast) {
    return trait(hen->id, TRAIT_RHYTHM) * (float)(cast->shown_count - cast->sleeper_count) < 36;
}

static void trail_follower(Particles *particles, const Actor *hen, int32_t tick) {
    Vec2 feet = hen->now.feet;
    SDL_Color plumage = breed_colour(breed_of(hen->id));
    bool hopped_in = !hen->seated && hen->info.pose == POSE_HOPPING &&
                     hen->info.hop_ticks == TOWER_HOP_TICKS - 1;
    bool shaken =
        hen->id % 3 == 0 && (hen->just_sat ? hen->now.size > 0 : hen->was_seated && !hen->seated);
    bool jostled = hen->role.flapping && hen->rest < 0.5F && (tick + hen->id * 7) % 150 == 0;
    if (hen->just_woke || hopped_in || shaken || jostled) {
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
                                          DUST_COLOUR});
    }
}

static void trail_leader(Particles *particles, const Actor *hen, int32_t tick) {
    Vec2 feet = hen->now.feet;
    float facing = (float)hen->info.facing;
    float speed = hen->anchor_step.x * facing;
    bool on_floor = hen->info.pose == POSE_GROUNDED && !hen->role.flapping && !hen->seated;
    if (hen->role.mood == MOOD_FEEDING && tick % 7 == 0) {
        Vec2 beak = {feet.x + facing * 8, feet.y - 3};
        particles_emit(particles,
                       (Burst){PARTICLE_SPARK, 2, beak, {0, -1.1F}, 1, 0.6F, COLOUR_GLOW});
    } else if (on_floor && speed < -0.3F) {
        particles_emit(particles, (Burst){PARTICLE_DUST,
                                          1,
                                          above(feet, 2),
                                          {-facing * 1.1F, -0.3F},
                                          0.4F,
                                          0.8F,
                                          DUST_COLOUR});
    } else if (on_floor && speed > 1.5F && tick % 9 == 0) {
        particles_emit(
            particles,
            (Burst){PARTICLE_DUST, 1, above(feet, 1.5F), {0, -0.2F}, 0.2F, 0.5F, DUST_COLOUR});
    }
}

static void trail_form(Particles *particles, const Actor *leader, int32_t tick) {
    const Formation *formation = formation_of(leader->bearing.form);
    if (formation->shed) {
        formation->shed(particles, &leader->bearing, tick);
    }
}

/* Only near the firefly: distant heaps would use up the particles unseen. */
static void snore(Particles *particles, const Cast *cast) {
    Vec2 firefly = vec2_from_point(world_info(cast->world).firefly);
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        const Actor *hen = cast->shown[i];
        Vec2 head = {hen->now.feet.x + hen->now.facing * 4, hen->now.feet.y - 18};
        if (cast->heaps->sleepers[i].snores && (cast->clock + hen->id * 17) % SNORE_TICKS == 0 &&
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
            trail_leader(particles, cast->shown[i], cast->clock);
            trail_form(particles, cast->shown[i], cast->clock);
        } else if (stands_out(cast->shown[i], cast)) {
            trail_follower(particles, cast->shown[i], cast->clock);
        }
    }
}
