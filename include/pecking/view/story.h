/* The opening, the ending and the credits: short films, acted by the game's own figures. */
#pragma once
#include "pecking/view/audio.h"
#include "pecking/view/painter.h"

typedef struct Story Story;
typedef enum { TALE_OPENING, TALE_ENDING, TALE_CREDITS, TALE_COUNT } Tale;

typedef struct {
    int32_t found, all;
} Haul;

/* What the credits say of the player. A haul whose `all` is 0 is left out, as is a time of 0. */
typedef struct {
    Haul hens, owlets, corn, medals;
    int32_t ticks;
} Feats;

/* The painter must outlive it. NULL on failure, with the cause in SDL_GetError. */
Story *story_create(const Painter *painter, Tale tale, Feats feats);
void story_destroy(Story *story);

/* Moves it on, and plays the sounds of that tick. The audio may be NULL. */
void story_tick(Story *story, Audio *audio);
/* It then holds its last picture, however long it is ticked. */
bool story_is_over(const Story *story);

/* Paints the whole screen. Blend 0 is the older tick, 1 the newer. */
void story_draw(Story *story, float blend);
