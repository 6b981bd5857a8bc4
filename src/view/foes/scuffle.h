/* What flies when hens and foes meet: dust, fur, feathers, and the flash of a peck that lands. */
#pragma once
#include "view/actors/particles.h"
#include "view/foes/foe.h"

typedef struct {
    Particles particles;
    struct {
        Vec2 at;
        float size;
        int32_t ticks_left;
    } flash;
} Scuffle;

void scuffle_init(Scuffle *scuffle, Canvas *canvas);
void scuffle_clear(Scuffle *scuffle);
void scuffle_tick(Scuffle *scuffle, const World *world);
void scuffle_rewind(Scuffle *scuffle, int32_t ticks);
/* Answers the last tick's events and moves, and tells a routed foe which way to fly. */
void scuffle_answer(Scuffle *scuffle, const World *world, Foe *foes, int32_t foe_count);
/* All but the dust, which belongs behind the foes. */
void scuffle_draw(const Scuffle *scuffle, const FoeKit *kit, float blend);
