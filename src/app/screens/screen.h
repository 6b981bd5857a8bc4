/* One screen of the game. A kind that keeps more begins its own struct with a Screen. */
#pragma once
#include "app/play/course.h"
#include "app/screens/menu.h"

typedef struct Game Game;

/* Only `name`, `size`, `open` and `draw` must be filled in. */
typedef struct {
    const char *name; /* as --narrate says it */
    size_t size;      /* of its struct, which starts zeroed */
    /* False on failure, with the cause in SDL_GetError. It is closed even so. */
    bool (*open)(Screen *screen);
    void (*close)(Screen *screen);

    /* The top screen hears these, and they may close it. */
    void (*back)(Screen *screen);
    void (*pause)(Screen *screen);
    void (*interrupt)(Screen *screen);           /* the player has lost the window or the pad */
    void (*click)(Screen *screen, Vec2 pointer); /* beside its menu */
    void (*move)(Screen *screen, Controls direction); /* in place of menu_move */
    /* Any event, before the others. True keeps it from them and from the menu. */
    bool (*hear)(Screen *screen, const SDL_Event *event);

    /* Every screen in the stack gets these, from the bottom up. `lay_out` places the menu's entries
     * before each `draw`, and `blend` is how far that frame is past the last tick, from 0 to 1. */
    void (*tick)(Screen *screen);
    void (*lay_out)(Screen *screen, Vec2 canvas, float blend);
    void (*draw)(Screen *screen, float blend);
    void (*draw_on_top)(Screen *screen); /* after every screen has been drawn */
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    Game *game;
    Course *course; /* the level it is about, or NULL */
    Menu menu;      /* may be empty */
    int32_t age;    /* in ticks */
    bool covered;   /* another screen is on top */
};

/* These fill the picture, and are reached by screens_fade_to. */
extern const ScreenKind title_screen, map_screen, play_screen, editor_screen;
/* These are drawn over another screen, and are opened by screens_push. */
extern const ScreenKind slots_screen, erase_screen, set_up_screen, stampede_screen,
    own_levels_screen, achievements_screen, settings_screen, pause_screen, results_screen,
    ceremony_screen, stampede_results_screen, unsaved_screen;

static inline float screen_seconds(const Screen *screen, float blend) {
    return ((float)screen->age + blend) / TICKS_PER_SECOND;
}

/* The world of a play screen; NULL for any other. */
const World *play_world(const Screen *screen);
/* The world behind a title screen; NULL for any other. */
const World *title_world(const Screen *screen);
/* Where a play screen's camera is after the last tick. */
Viewpoint play_viewpoint(const Screen *screen);

/* What several menus offer. */
void choose_back(Screen *screen);
void choose_restart(Screen *screen);
/* Goes back to where the level was chosen, which way_back names. */
void choose_level_select(Screen *screen);
const char *way_back(const Screen *screen);
void choose_title(Screen *screen);
void choose_settings(Screen *screen);
void choose_quit(Screen *screen);
/* Adds Quit, unless the game is in a page, which has nothing to quit to. As menu_add. */
bool offer_quit(Screen *screen);

/* For `hear`, on a screen that puts on a show before its menu: whether this event cuts it short. */
bool screen_hears_skip(const Screen *screen, const SDL_Event *event);

/* A line along the bottom that names the buttons of a menu. */
void screen_draw_footer(const Screen *screen);
/* One prompt in its place. */
void screen_draw_prompt(const Screen *screen, Controls control, const char *action);
/* A panel of this size in the middle, which drops into place as the screen opens. */
Box screen_panel_box(const Screen *screen, Vec2 canvas, Vec2 size, float blend);
