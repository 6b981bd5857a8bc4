#include "view/foes/species.h"

const Species *species_of_type(EntityType type) {
    static const Species *const kinds[ENTITY_TYPE_COUNT] = {
        [ENTITY_FOX] = &fox_species,         [ENTITY_HAWK] = &hawk_species,
        [ENTITY_AIRSHIP] = &airship_species, [ENTITY_GREAT_HAWK] = &great_hawk_species,
        [ENTITY_MACHINE] = &machine_species,
    };
    return kinds[type];
}
