/* The badge that bursts out over the firefly when a form is unlocked. */
#pragma once
#include "pecking/view/figures.h"
#include "pecking/view/text.h"

/* Zeroed, it shows nothing. */
typedef struct {
    uint32_t forms; /* bit 1 << Form for each that it shows */
    Form newest;
    int32_t age;
} Fanfare;

/* Forms that one heap unlocks together share one fanfare. */
void fanfare_begin(Fanfare *fanfare, Form form);
void fanfare_tick(Fanfare *fanfare);
/* In place of a tick: shrinks it away at once. */
void fanfare_dismiss(Fanfare *fanfare);
/* It keeps its size on screen at any zoom, and stays inside the view. */
void fanfare_draw(const Fanfare *fanfare, const Figures *figures, Font *font, Vec2 firefly,
                  float blend);
