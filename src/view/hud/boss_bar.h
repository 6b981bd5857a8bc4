/* A roused boss's name, his lives or the state of the chase, and what to do about him. */
#pragma once
#include "pecking/view/hud.h"

/* Starts as all zeros. */
typedef struct {
    int32_t foe;    /* the last boss that there was to show */
    float presence; /* from 0 to 1, as it slides in and out */
} BossBar;

/* Once a tick, whichever way time runs. */
void boss_bar_follow(Hud *hud);
void boss_bar_draw(const Hud *hud, const HudCues *cues, float blend);
