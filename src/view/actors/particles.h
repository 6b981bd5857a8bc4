/* Short-lived bits of dust, feather and glitter. They have a random stream of their own. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/canvas.h"

typedef enum {
    PARTICLE_DUST,
    PARTICLE_FEATHER,
    PARTICLE_DROP,
    PARTICLE_SPARK,
    PARTICLE_CONFETTI,
    PARTICLE_HEART,
    PARTICLE_SNORE,
    PARTICLE_RING,
    PARTICLE_RUBBLE,
    PARTICLE_SOUND, /* an arc that travels the way it bulges */
    PARTICLE_RIPPLE,
    PARTICLE_IMPACT,
    PARTICLE_STAR,
    PARTICLE_NOTE,
    PARTICLE_BONNET,
    PARTICLE_HAT,
    PARTICLE_COB, /* swells, and settles into the one that has just grown there */
    PARTICLE_KIND_COUNT,
} ParticleKind;

#define DUST_COLOUR ((SDL_Color){0xFF, 0xF3, 0xDC, 220})

/* Speeds are units a tick. */
typedef struct {
    ParticleKind kind;
    int32_t count;
    Vec2 at;
    Vec2 drift;    /* the speed that all share */
    float scatter; /* each adds up to this much, in any direction */
    float size;    /* 1 is the drawing's own */
    SDL_Color colour;
} Burst;

typedef struct {
    ParticleKind kind;
    Vec2 before, at, speed;
    float size, phase;
    int32_t age, life;
    SDL_Color colour;
    bool landed;
} Particle;

enum { MOST_PARTICLES = 768 };

typedef struct {
    Canvas *canvas;
    SpriteId sprites[PARTICLE_KIND_COUNT];
    Particle items[MOST_PARTICLES];
    int32_t count;
    uint32_t random;
} Particles;

void particles_init(Particles *particles, Canvas *canvas);
/* What does not fit is left out. */
void particles_emit(Particles *particles, Burst burst);
/* What falls comes to rest on the ground or on water. */
void particles_tick(Particles *particles, const World *world);
/* In place of a tick: those in flight go back the way they came, and the others fade. */
void particles_rewind(Particles *particles, int32_t ticks);
/* Dust belongs behind the hens, and all else in front of them. */
void particles_draw(const Particles *particles, bool in_front, float blend);
