/* The parade behind the credits: a real flock, played by the rules, shows one form in each act. */
#pragma once
#include "pecking/view/audio.h"
#include "view/life.h"
#include "view/story/set.h"

enum { PARADE_ACTS = 5, ACT_TICKS = 8 * TICKS_PER_SECOND };

/* Closed when zeroed. It must not be moved once it is open. */
typedef struct {
    int32_t number;
    Set set;
    Life life;
    int32_t ticks;
    bool has_formed;
    Vec2 camera_before, camera;
} Act;

/* False on failure, with the cause in SDL_GetError. Close it either way. */
bool act_open(Act *act, Canvas *canvas, Font *font, int32_t number);
void act_close(Act *act);

/* The flock runs on for as long as it is ticked, up to the end of its level. */
void act_tick(Act *act, Audio *audio);
/* Paints the whole screen, and leaves the canvas in the level's space. */
void act_draw(Act *act, float blend);
