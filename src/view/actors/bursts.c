#include "view/actors/bursts.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/figures.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

static const SDL_Color lilac = RGB_INIT(0xD9BFF2);
static const SDL_Color party[] = {RGB_INIT(0xEE4444), RGB_INIT(0xFFC83D), RGB_INIT(0x7FD0F0),
                                  RGB_INIT(0xC9E866), RGB_INIT(0xFFF8E7)};
static const SDL_Color soil = RGB_INIT(0xA9683F);
static const Vec2 still = {0, 0};

void puff_both_ways(Particles *particles, Vec2 feet, int32_t count, float speed) {
    for (int way = -1; way <= 1; way += 2) {
        Vec2 drift = {(float)way * speed, -0.12F};
        particles_emit(particles, (Burst){PARTICLE_DUST, count, above(feet, 1.5F), drift,
                                          speed * 0.35F, 0.55F + speed * 0.2F, DUST_COLOUR});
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

void throw_confetti(Particles *particles, Vec2 at, int32_t of_each, float force) {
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

static void poof(Particles *particles, Vec2 feet, MemberId hen) {
    Vec2 at = above(feet, 7);
    particles_emit(particles, (Burst){PARTICLE_DUST, 7, at, still, 1.3F, 1.3F, COLOUR_WHITE});
    particles_emit(particles,
                   (Burst){PARTICLE_FEATHER, 3, at, {0, -1}, 2, 0.8F, breed_colour(breed_of(hen))});
}

static void burst_into_feathers(Particles *particles, Vec2 base, Form form) {
    Vec2 box = vec2_from_point(form_size(form));
    Vec2 at = above(base, box.y * 0.6F);
    int32_t of_each = (int32_t)(box.x / 14);
    particles_emit(particles,
                   (Burst){PARTICLE_DUST, 3 * of_each, at, still, box.x / 18, 2.6F, COLOUR_WHITE});
    for (int breed = 0; breed < BREED_COUNT; breed++) {
        particles_emit(particles, (Burst){PARTICLE_FEATHER,
                                          of_each,
                                          at,
                                          {0, -1.5F},
                                          box.x / 9,
                                          1.1F,
                                          breed_colour((Breed)breed)});
    }
}

static void splash(Particles *particles, Vec2 at, float force) {
    for (int way = -1; way <= 1; way += 2) {
        Vec2 side = {at.x + (float)way * 17, at.y};
        particles_emit(particles, (Burst){PARTICLE_DROP,
                                          6 + (int32_t)(force * 12),
                                          side,
                                          {(float)way * 1.1F, -2.6F - force * 2.2F},
                                          1.5F,
                                          1.4F,
                                          COLOUR_WHITE});
        particles_emit(
            particles,
            (Burst){
                PARTICLE_RIPPLE, 1, above(side, -3), {(float)way * 2, 0}, 0, 1.1F, COLOUR_WHITE});
    }
}

void quake(Particles *particles, Vec2 at, float force) {
    for (int32_t wave = 1; wave <= (int32_t)(2 * force); wave++) {
        for (int way = -1; way <= 1; way += 2) {
            float out = (float)(way * wave);
            particles_emit(particles, (Burst){PARTICLE_DUST,
                                              2,
                                              {at.x + out * 6, at.y - 3},
                                              {out * 0.9F, -0.3F},
                                              0.6F,
                                              1.1F + 0.25F * force,
                                              DUST_COLOUR});
        }
    }
    particles_emit(particles, (Burst){PARTICLE_RUBBLE,
                                      (int32_t)(3 * force),
                                      above(at, 3),
                                      {0, -1.6F - 0.5F * force},
                                      force,
                                      0.45F,
                                      soil});
}

static void shatter(Particles *particles, const World *world, Event event) {
    static const SDL_Color colours[] = {[TILE_CRACKED] = RGB_INIT(0xD9A066),
                                        [TILE_STONE] = RGB_INIT(0x8F9CC2),
                                        [TILE_CRUMBLING] = RGB_INIT(0xE0B880)};
    Vec2 at = above(vec2_from_point(event.at), TILE_UNITS / 2);
    SDL_Color colour = colours[event.amount];
    /* A floor that crumbles only drops. A block that is smashed flies on ahead of the blow. */
    bool smashed = event.amount != TILE_CRUMBLING;
    float way = 0;
    if (smashed && event.hen != NO_MEMBER) {
        way = clamped((at.x - vec2_from_point(member_info(world, event.hen).feet).x) / 24, -1, 1);
    }
    Vec2 drift = {way * 3.2F, smashed ? -2.4F : 0};
    float scatter = smashed ? 2.4F : 0.8F;
    particles_emit(particles, (Burst){PARTICLE_RUBBLE, 3, at, drift, scatter, 1.35F, colour});
    particles_emit(particles,
                   (Burst){PARTICLE_RUBBLE, 4, at, drift, scatter * 1.4F, 0.65F, colour});
    particles_emit(particles, (Burst){PARTICLE_DUST, 4, at, {way, 0}, 1.2F, 1.8F, DUST_COLOUR});
}

static void bursts_of_form(Particles *particles, const World *world, Event event) {
    Vec2 at = vec2_from_point(event.at);
    switch (event.kind) {
    case EVENT_FORM_UNLOCKED:
        sparkle(particles, above(at, 10), 20, COLOUR_GLOW);
        throw_confetti(particles, above(at, 40), 2 + 2 * event.amount,
                       3.4F + 0.3F * (float)event.amount);
        break;
    case EVENT_FORM_ENDED:
        burst_into_feathers(particles, at, (Form)event.amount);
        break;
    case EVENT_SPLASHED:
        splash(particles, at, (float)event.amount / FALL_SPEED_CAP);
        break;
    case EVENT_KITE_FLEW:
        puff_both_ways(particles, at, 3, 1.2F);
        break;
    case EVENT_GIANT_STEPPED:
        quake(particles, at, 1);
        break;
    case EVENT_GIANT_STOMPED:
        quake(particles, at, 3);
        break;
    case EVENT_TILE_BROKEN:
        shatter(particles, world, event);
        break;
    default:
        break;
    }
}

void bursts_of_event(Particles *particles, const World *world, Event event) {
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
    case EVENT_HEN_WHISKED:
        poof(particles, at, event.hen);
        poof(particles, vec2_from_point(member_info(world, event.hen).feet), event.hen);
        break;
    case EVENT_SLIP_FORGIVEN:
        poof(particles, at, event.hen);
        sparkle(particles, above(at, 10), 6, COLOUR_CREAM);
        break;
    case EVENT_PECK_CHARGED:
        sparkle(particles, above(at, 13), 6, COLOUR_CREAM);
        break;
    case EVENT_PECKED:
        puff_both_ways(particles, at, 2, 0.6F + (float)event.amount / FACTOR_ONE);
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
        bursts_of_form(particles, world, event);
        break;
    }
}
