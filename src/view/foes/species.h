/* All that differs between the look of a fox and that of a hawk. */
#pragma once
#include "pecking/sim/surroundings.h"
#include "view/foes/kit.h"

typedef struct {
    /* The pose that his mood calls for. Its phase is how far that should advance in this tick. */
    FoePose (*pose)(const FoeInfo *info);
    /* Where his head is, and where a hen in his grip has her feet, when he is placed so. */
    Placement (*head)(const FoePose *pose, Placement feet);
    Placement (*grip)(const FoePose *pose, Placement feet);
    void (*draw)(const FoeKit *kit, const FoePose *pose, Placement feet);
    FoePart home;
    float middle;    /* the height of his body's centre */
    SDL_Color fluff; /* what a peck knocks out of him */
} Species;

extern const Species fox_species, hawk_species;

static inline const Species *species_of(const FoeInfo *info) {
    return info->type == ENTITY_HAWK ? &hawk_species : &fox_species;
}
