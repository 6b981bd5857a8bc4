#include "view/audio/foe_foley.h"
#include "view/showdown.h"

/* What has no row here has the sound that foley.c gives its event, which is a fox's. */
static const struct {
    EntityType foe;
    EventKind kind;
    Effect effect;
} voices[] = {
    {ENTITY_HAWK, EVENT_FOE_WARNED, EFFECT_SCREECH},
    {ENTITY_HAWK, EVENT_FOE_ATTACKED, EFFECT_DIVE},
    {ENTITY_HAWK, EVENT_FOE_SCARED, EFFECT_CHITTER},
    {ENTITY_HAWK, EVENT_FOE_ROUTED, EFFECT_HAWK_ROUTED},
    {ENTITY_AIRSHIP, EVENT_BOSS_ROUSED, EFFECT_AIRSHIP_HORN},
    {ENTITY_AIRSHIP, EVENT_FOE_ATTACKED, EFFECT_NET_SWING},
    {ENTITY_AIRSHIP, EVENT_FOE_ROUTED, EFFECT_AIRSHIP_BEATEN},
    {ENTITY_GREAT_HAWK, EVENT_FOE_WARNED, EFFECT_GREAT_SCREECH},
    {ENTITY_GREAT_HAWK, EVENT_FOE_ATTACKED, EFFECT_DIVE},
    {ENTITY_GREAT_HAWK, EVENT_FOE_ROUTED, EFFECT_GREAT_HAWK_BEATEN},
    {ENTITY_MACHINE, EVENT_FOE_WARNED, EFFECT_RATCHET},
    {ENTITY_MACHINE, EVENT_FOE_ATTACKED, EFFECT_POUNCE},
    {ENTITY_MACHINE, EVENT_FOE_STUNNED, EFFECT_JAM},
    {ENTITY_MACHINE, EVENT_FOE_ROUTED, EFFECT_MACHINE_BEATEN},
};

bool hear_in_own_voice(Tick *tick, Event event) {
    const World *world = tick->listener.world;
    for (size_t i = 0; world != NULL && i < sizeof voices / sizeof *voices; i++) {
        if (voices[i].kind == event.kind && voices[i].foe == foe_info(world, event.amount).type) {
            sound(tick, voices[i].effect, event.at, 0, 1);
            return true;
        }
    }
    return false;
}

void hear_showdown(Tick *tick) {
    const World *world = tick->listener.world;
    int32_t foe = world != NULL ? showdown_boss(world) : NO_FOE;
    if (foe == NO_FOE) {
        return;
    }
    FoeInfo boss = foe_info(world, foe);
    if (boss.mark_was_just_set) {
        sound(tick, EFFECT_MARK_SET, boss.strike, 0, 1);
    }
    if (boss.type != ENTITY_GREAT_HAWK && boss.mood != FOE_STUNNED && boss.mood != FOE_GONE) {
        sound(tick, EFFECT_CHUG, boss.feet, ANY_VARIANT, 1);
    }
}

/* Only a full charge reaches the highest pitch. */
void hear_lunge(Tick *tick, Event event) {
    int highest = effect_info[EFFECT_LUNGE].variants - 1;
    float volume = 0.7F + 0.3F * (float)event.amount / FACTOR_ONE;
    sound(tick, EFFECT_LUNGE, event.at, event.amount * highest / FACTOR_ONE, volume);
}
