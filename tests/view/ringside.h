/* A brawl with its camera, troupe and markers, ticked together as a scene does it. */
#pragma once
#include "support/yard.h"
#include "view/brawl/markers.h"
#include "view/film.h"

typedef struct {
    World *world;
    Camera camera;
    Troupe troupe;
    Markers markers;
    Particles particles;
} Ringside;

/* It takes over the level, and pins every hen who is not a player's. */
Ringside *ringside_open(Level *level);
void ringside_close(Ringside *ringside);

void ringside_step(Ringside *ringside, Inputs inputs);
/* The first player holds these buttons. */
void ringside_play(Ringside *ringside, unsigned buttons, int32_t ticks);
/* The first player pecks until a hen has changed team. */
void ringside_capture(Ringside *ringside);

/* She must be shown. */
const Brawler *ringside_hen(const Ringside *ringside, MemberId hen);
Point ringside_feet(const Ringside *ringside, int32_t player);
int32_t ringside_particles(const Ringside *ringside, ParticleKind kind);
