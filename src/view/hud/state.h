/* What the HUD remembers from tick to tick. hud.c keeps it, and the files here draw it. */
#pragma once
#include "pecking/sim/observe.h"
#include "pecking/view/hud.h"

enum { TOAST_TICKS = 3 * TICKS_PER_SECOND };

/* A number that swells for a moment when it changes. */
typedef struct {
    int32_t value;
    int32_t changed_at;
    bool fell;
} Counter;

typedef struct {
    char text[80];
    bool names_tower_key;
    int32_t shown_at;
} Toast;

struct Hud {
    Painter painter;
    const World *world;
    const char *number;
    int32_t total_corn, total_owlets;
    int32_t now; /* ticks seen; the times above and below are on this clock */
    Counter hens, corn, owlets;
    Toast toast;
    uint32_t forms_announced; /* bit 1 << Form */
    int32_t stuck_ticks;      /* for how long the level has been impossible to win */
};

static inline float hud_seconds_since(const Hud *hud, int32_t tick, float blend) {
    return ((float)(hud->now - tick) + blend) / TICKS_PER_SECOND;
}

void hud_draw_counters(const Hud *hud, const HudCues *cues, float blend);
void hud_draw_notices(const Hud *hud, const HudCues *cues, float blend);
