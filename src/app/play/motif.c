#include "app/play/motif.h"
#include "pecking/sim/observe.h"

enum { CROWD_HENS = 200 };

static uint32_t motifs_in(const Level *level) {
    int32_t hens = level_hen_count(level);
    uint32_t motifs =
        1U << MOTIF_STROLL | (uint32_t)(level_count_tiles(level, TILE_SPIKES) > 0) << MOTIF_SPIKES |
        (uint32_t)(hens >= CROWD_HENS) << MOTIF_CROWD |
        (uint32_t)(level_count_entities(level, ENTITY_LEADER) > 1) << MOTIF_TWO_FLOCKS;
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (form_is_available(level, form, hens - 1)) {
            motifs |= 1U << (MOTIF_FORM + form);
        }
    }
    return motifs;
}

Motif motif_of(const Level *level, uint32_t *seen) {
    uint32_t motifs = motifs_in(level);
    uint32_t fresh = motifs & ~*seen;
    *seen |= motifs;
    for (int motif = MOTIF_FORM + FORM_COUNT - 1; motif >= 0; motif--) {
        if (fresh & 1U << motif) {
            return (Motif)motif;
        }
    }
    uint32_t forms = motifs >> MOTIF_FORM;
    return forms & (forms - 1) ? MOTIF_FORM : MOTIF_LEAP;
}
