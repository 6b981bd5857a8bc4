#include "view/actors/playbill.h"

bool playbill_init(Playbill *playbill, int32_t hens) {
    /* The last beat's are kept while this one's are engaged. */
    size_t most = (size_t)SDL_min(hens, 2 * MOST_ACTORS) + 1;
    *playbill = (Playbill){.places = SDL_calloc((size_t)hens + 1, sizeof(int32_t)),
                           .actors = SDL_calloc(most, sizeof(Actor)),
                           .vacant = SDL_calloc(most, sizeof(int32_t))};
    return playbill->places && playbill->actors && playbill->vacant;
}

void playbill_free(Playbill *playbill) {
    SDL_free(playbill->places);
    SDL_free(playbill->actors);
    SDL_free(playbill->vacant);
}

void playbill_clear_out(Playbill *playbill, Beat beat) {
    for (int32_t place = 0; place < playbill->used; place++) {
        Actor *actor = &playbill->actors[place];
        if (actor->id != NO_MEMBER && actor->shown_on < beat.number - 1) {
            playbill->places[actor->id] = 0;
            playbill->vacant[playbill->vacant_count++] = place;
            actor->id = NO_MEMBER;
        }
    }
}

Actor *playbill_engage(Playbill *playbill, MemberId hen) {
    if (playbill->places[hen] == 0) {
        int32_t place = playbill->vacant_count > 0 ? playbill->vacant[--playbill->vacant_count]
                                                   : playbill->used++;
        playbill->actors[place] = (Actor){.id = hen};
        playbill->places[hen] = place + 1;
    }
    return playbill_find(playbill, hen);
}

Actor *playbill_find(const Playbill *playbill, MemberId hen) {
    return hen == NO_MEMBER || playbill->places[hen] == 0
               ? NULL
               : &playbill->actors[playbill->places[hen] - 1];
}
