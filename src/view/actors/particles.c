#include "view/actors/particles.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"
#include "view/flash.h"

typedef struct {
    const char *sprite;
    float life;    /* the longest, in ticks */
    float gravity; /* below 0, it floats */
    float drag;    /* the share of its speed that it keeps each tick */
    float flutter; /* how far it swings from side to side */
    float rocking, spin;
    float final_size;
} Nature;

static const Nature natures[PARTICLE_KIND_COUNT] = {
    [PARTICLE_DUST] = {"particle/dust", 26, -0.012F, 0.88F, .spin = 0.05F, .final_size = 1.3F},
    [PARTICLE_FEATHER] = {"particle/feather", 95, 0.035F, 0.9F, .flutter = 4, .rocking = 0.8F,
                          .final_size = 1},
    [PARTICLE_DROP] = {"particle/drop", 36, 0.2F, 0.99F, .final_size = 0.6F},
    [PARTICLE_SPARK] = {"particle/spark", 34, 0.008F, 0.9F, .spin = 0.06F, .final_size = 0.2F},
    [PARTICLE_CONFETTI] = {"particle/confetti", 120, 0.045F, 0.94F, .flutter = 3, .spin = 0.2F,
                           .final_size = 1},
    [PARTICLE_HEART] = {"particle/heart", 52, -0.03F, 0.92F, .flutter = 1.5F, .rocking = 0.25F,
                        .final_size = 1.1F},
    [PARTICLE_SNORE] = {"particle/snore", 120, 0, 1, .flutter = 1.5F, .rocking = 0.2F,
                        .final_size = 2},
    [PARTICLE_RING] = {"particle/ring", 20, 0, 1, .final_size = 4},
    [PARTICLE_RUBBLE] = {"particle/rubble", 70, 0.22F, 0.99F, .spin = 0.16F, .final_size = 0.9F},
    [PARTICLE_SOUND] = {"particle/sound", 30, 0, 0.96F, .final_size = 4.5F},
    [PARTICLE_RIPPLE] = {"particle/ripple", 44, 0, 0.92F, .final_size = 2.2F},
    [PARTICLE_IMPACT] = {"foe/impact", 13, 0, 1, .spin = 0.04F, .final_size = 1.2F},
    [PARTICLE_STAR] = {"icons/star", 34, 0.1F, 0.94F, .spin = 0.2F, .final_size = 0.6F},
    [PARTICLE_NOTE] = {"particle/note", 52, -0.03F, 0.92F, .flutter = 2, .rocking = 0.3F,
                       .final_size = 1.1F},
    [PARTICLE_COB] = {"things/corn", 22, 0, 1, .rocking = 0.3F, .final_size = 0.55F},
    [PARTICLE_BONNET] = {"brawl/sun_bonnet", 80, 0.11F, 0.98F, .spin = 0.2F, .final_size = 1},
    [PARTICLE_HAT] = {"brawl/moon_hat", 80, 0.11F, 0.98F, .spin = 0.2F, .final_size = 1},
};

/* From 0 to 1. */
static float chance(Particles *particles) {
    particles->random = particles->random * 1664525 + 1013904223;
    return (float)(particles->random >> 8) / (1 << 24);
}

void particles_init(Particles *particles, Canvas *canvas) {
    particles->canvas = canvas;
    particles->count = 0;
    particles->random = 1;
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++) {
        particles->sprites[kind] = canvas_sprite_detailed(canvas, natures[kind].sprite, 1.5F);
    }
}

void particles_emit(Particles *particles, Burst burst) {
    for (int32_t i = 0; i < burst.count && particles->count < MOST_PARTICLES; i++) {
        /* Each takes its own slice of the circle, so that even a small burst is round. */
        float heading = ((float)i + chance(particles)) / (float)burst.count * FULL_TURN;
        float speed = burst.scatter * mix(0.35F, 1, chance(particles));
        Particle *particle = &particles->items[particles->count++];
        *particle = (Particle){
            .kind = burst.kind,
            .before = burst.at,
            .at = burst.at,
            .speed = {burst.drift.x + cosf(heading) * speed, burst.drift.y + sinf(heading) * speed},
            .colour = burst.colour,
        };
        particle->size = burst.size * mix(0.75F, 1.1F, chance(particles));
        particle->phase = chance(particles) * FULL_TURN;
        particle->life = (int32_t)(natures[burst.kind].life * mix(0.7F, 1, chance(particles)));
    }
}

static bool has_landed(const Particle *particle, const World *world) {
    Tile tile = world_tile(world, cell_at(particle->at.x), cell_at(particle->at.y - 3));
    return particle->speed.y > 0 && natures[particle->kind].gravity != 0 &&
           (tile_is_wall(tile) || tile == TILE_WATER);
}

void particles_tick(Particles *particles, const World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        const Nature *nature = &natures[particle.kind];
        particle.speed.x *= nature->drag;
        particle.speed.y = particle.speed.y * nature->drag + nature->gravity;
        if (has_landed(&particle, world)) {
            particle.speed = (Vec2){0, 0};
            particle.age += 2;
            particle.landed = true;
        }
        particle.before = particle.at;
        particle.at = (Vec2){particle.at.x + particle.speed.x, particle.at.y + particle.speed.y};
        if (++particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

static void step_back(Particle *particle) {
    const Nature *nature = &natures[particle->kind];
    particle->age += particle->landed ? 2 : -1;
    if (!particle->landed) {
        particle->at =
            (Vec2){particle->at.x - particle->speed.x, particle->at.y - particle->speed.y};
        particle->speed = (Vec2){particle->speed.x / nature->drag,
                                 (particle->speed.y - nature->gravity) / nature->drag};
    }
}

void particles_rewind(Particles *particles, int32_t ticks) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.before = particle.at;
        for (int32_t tick = 0; tick < ticks && particle.age > 0; tick++) {
            step_back(&particle);
        }
        if (particle.age > 0 && particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

static Placement placement_of(const Particle *particle, float blend) {
    const Nature *nature = &natures[particle->kind];
    float age = fmaxf((float)particle->age - 1 + blend, 0);
    float spent = age / (float)particle->life;
    float swing = sinf(age * 0.11F + particle->phase);
    float grown = 1 - (1 - spent) * (1 - spent);
    float size = particle->size * mix(1, nature->final_size, grown) * mix(0.4F, 1, ramp(age, 0, 4));
    Placement placement = {mix_places(particle->before, particle->at, blend),
                           {size, size},
                           swing * nature->rocking + nature->spin * (age + particle->phase * 9),
                           particle->colour};
    placement.at.x += swing * nature->flutter * ramp(age, 0, 20);
    placement.tint = colour_faded(placement.tint, 1 - ramp(spent, 0.55F, 1));
    if (particle->kind == PARTICLE_DROP || particle->kind == PARTICLE_SOUND) {
        placement.angle = atan2f(particle->speed.y, particle->speed.x);
    } else if (particle->kind == PARTICLE_CONFETTI) {
        placement.scale.y *= cosf(age * 0.25F + particle->phase);
    }
    return placement;
}

void particles_draw(const Particles *particles, bool in_front, float blend) {
    for (int32_t i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        if ((particle->kind != PARTICLE_DUST) == in_front) {
            SpriteId sprite = particles->sprites[particle->kind];
            Placement placement = placement_of(particle, blend);
            if (particle->kind == PARTICLE_IMPACT) {
                flash_draw(particles->canvas, sprite, placement);
            } else {
                canvas_draw(particles->canvas, sprite, placement);
            }
        }
    }
}
