#include "view/audio/foe_foley.h"
#include "pecking/sim/surroundings.h"

void hear_foe(Tick *tick, Event event) {
    static const struct {
        Effect fox, hawk;
    } voices[EVENT_KIND_COUNT] = {
        [EVENT_FOE_WARNED] = {EFFECT_GROWL, EFFECT_SCREECH},
        [EVENT_FOE_ATTACKED] = {EFFECT_POUNCE, EFFECT_DIVE},
        [EVENT_FOE_SCARED] = {EFFECT_YELP, EFFECT_CHITTER},
        [EVENT_FOE_ROUTED] = {EFFECT_FOX_ROUTED, EFFECT_HAWK_ROUTED},
    };
    const World *world = tick->listener.world;
    bool hawk = world != NULL && foe_info(world, event.amount).type == ENTITY_HAWK;
    sound(tick, hawk ? voices[event.kind].hawk : voices[event.kind].fox, event.at, 0, 1);
}

/* Only a full charge reaches the highest pitch. */
void hear_lunge(Tick *tick, Event event) {
    int highest = effect_info[EFFECT_LUNGE].variants - 1;
    float volume = 0.7F + 0.3F * (float)event.amount / FACTOR_ONE;
    sound(tick, EFFECT_LUNGE, event.at, event.amount * highest / FACTOR_ONE, volume);
}
