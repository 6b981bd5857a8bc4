/* All that differs between the looks of the kinds of foe. */
#pragma once
#include "pecking/sim/surroundings.h"
#include "view/foes/kit.h"

typedef struct BossArt BossArt;

typedef struct {
    /* The pose that his mood calls for. Its phase is how far that should advance in this tick. */
    FoePose (*pose)(const FoeInfo *info);
    /* Where his head is, and where a hen in his grip has her feet, when he is placed so. */
    Placement (*head)(const FoePose *pose, Placement feet);
    Placement (*grip)(const FoePose *pose, Placement feet);
    void (*draw)(const FoeKit *kit, const FoePose *pose, Placement feet);
    FoePart home;
    const BossArt *boss; /* a boss has this in place of the last four */
    float middle;        /* the height of his body's centre */
    SDL_Color fluff;     /* what a peck knocks out of him */
} Species;

extern const Species fox_species, hawk_species;
extern const Species airship_species, great_hawk_species, machine_species;

static inline const Species *species_of(const FoeInfo *info) {
    switch (info->type) {
    case ENTITY_HAWK:
        return &hawk_species;
    case ENTITY_AIRSHIP:
        return &airship_species;
    case ENTITY_GREAT_HAWK:
        return &great_hawk_species;
    case ENTITY_MACHINE:
        return &machine_species;
    default:
        return &fox_species;
    }
}
