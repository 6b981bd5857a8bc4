/* The times of ticks and frames, which F3 shows over any screen. */
#pragma once
#include "app/overlay/frame_log.h"
#include <SDL.h>
#include <stdbool.h>

typedef struct Game Game;

/* Hidden when zeroed. It keeps its log even then, so F3 can show a stutter that has just passed. */
typedef struct {
    bool shown;
    FrameCost frame; /* the one under way */
    FrameLog log;
    FrameSummary summary; /* renewed only a few times a second, so that it can be read */
    int64_t summed_at;
} Overlay;

/* Call once the controller has had the event. F3 is left alone if the player has bound it. */
void overlay_hear(Game *game, const SDL_Event *event);

/* A frame calls these in this order: after its ticks, last in its picture, and before showing it.
 */
void overlay_note_ticks(Game *game, int ticks);
void overlay_draw(Game *game);
void overlay_note_drawn(Game *game);
