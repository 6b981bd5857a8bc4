/* The game's one window, and the renderer that draws in it. */
#pragma once
#include "pecking/view/geometry.h"
#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool vsync; /* as last asked for: a driver may not heed it */
} Window;

/* Starts SDL's video. False on failure, with the cause in SDL_GetError; close it even so. */
bool window_open(Window *window, const char *assets_folder);
void window_close(Window *window);

/* Puts the level's name before the game's in the title bar; NULL takes it away. */
void window_show_level_name(Window *window, const char *name);

bool window_is_full_screen(const Window *window);
/* Neither does anything when it is so already. */
void window_set_full_screen(Window *window, bool full_screen);
void window_set_vsync(Window *window, bool vsync);

/* The most frames a second that are worth drawing on the window's display. */
int window_frame_rate(const Window *window);

/* Where the pointer is on a picture of this size that fills the window. */
Vec2 window_pointer(const Window *window, int x, int y, Vec2 picture_size);
