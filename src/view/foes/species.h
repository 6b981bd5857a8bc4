/* All that differs between the looks of the kinds of foe. A kind is one file that exports one
 * Species, with a row in species.c. */
#pragma once
#include "pecking/sim/surroundings.h"
#include "view/foes/kit.h"

typedef struct BossArt BossArt;

typedef struct {
    const char *name; /* "fox", as in "The fox has a hen!" */
    /* The pose that his mood calls for. Its phase is how far that should advance in this tick. */
    FoePose (*pose)(const FoeInfo *info);
    float middle;    /* the height of his body's centre */
    SDL_Color fluff; /* what a peck knocks out of him */

    const BossArt *boss; /* a boss has this in place of all that follows */

    /* Where his head is, and where a hen in his grip has her feet, when he is placed so. */
    Placement (*head)(const FoePose *pose, Placement feet);
    Placement (*grip)(const FoePose *pose, Placement feet);
    void (*draw)(const FoeKit *kit, const FoePose *pose, Placement feet);
    FoePart home;
    float alarm_height; /* of the "!" over his feet */
    bool raises_dust;
    bool dives; /* he warns with a cry, and with arrows along the dive */
} Species;

extern const Species fox_species, hawk_species;
extern const Species airship_species, great_hawk_species, machine_species;

/* NULL for a type of entity that is no foe. */
const Species *species_of_type(EntityType type);

static inline const Species *species_of(const FoeInfo *info) {
    return species_of_type(info->type);
}
