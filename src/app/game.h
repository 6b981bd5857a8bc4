/* The running game: a window, its sound and input, and the screens that share them. */
#pragma once
#include "app/commands.h"
#include "app/input/fingers/touch_screen.h"
#include "app/input/hive_controller.h"
#include "app/narrator/narrator.h"
#include "app/overlay/overlay.h"
#include "app/play/course.h"
#include "app/play/lobby.h"
#include "app/progress/achievements.h"
#include "app/progress/local_store.h"
#include "app/progress/progress.h"
#include "app/screens/quest.h"
#include "app/screens/screen_stack.h"
#include "app/screens/story_screens.h"
#include "app/shell/coarse_picture.h"
#include "app/shell/pacer.h"
#include "app/shell/window.h"
#include "app/stampede/drive.h"
#include "pecking/formats/settings.h"
#include "pecking/view/audio.h"
#include "pecking/view/sign_keys.h"

typedef struct Editor Editor;

struct Game {
    char *assets_folder, *shipped_campaign, *shipped_arenas;
    const char *campaign_path, *arenas_path;
    Settings settings;
    Keeper settings_keeper;
    char *preference_folder; /* ends in a slash; NULL when none can be had */
    Toasts toasts;
    Progress progress;
    LocalStore local_store;
    Achievements achievements;
    Window window;
    CoarsePicture coarse_picture;
    Painter painter; /* the game owns its canvas and font */
    Audio *audio;    /* NULL plays in silence */
    HiveController controller;
    TouchScreen touch_screen;
    Crew *crew; /* lent to every world, for brawls and long lines */
    uint32_t last_seed;
    Narrator narrator;
    Pacer pacer;
    Overlay overlay;
    int frame_rate;
    ScreenStack screens;
    Showing showing;
    Quest quest;
    Drive drive;
    CourseList campaign; /* read when a screen first needs it */
    Lobby lobby;         /* likewise */
    Course named;        /* the level on the command line */
    Course own;          /* the player's own level that was last played */
    Editor *editor;      /* NULL unless a level is being edited */
    bool in_page;        /* as in PlayOptions */
    bool running;
    ExitCode exit_code;
};

/* Starts SDL and opens the first screen. The options' text must outlive the game.
 * On failure it says why and returns NULL. */
Game *game_open(const PlayOptions *options, Clock clock);
/* Writes any recording, and stops SDL. */
ExitCode game_close(Game *game);

/* Hears the events, runs the ticks that are due, and draws. It never sleeps, so a browser can call
 * it for each frame of the display. */
void game_step(Game *game);
/* The same without the picture. Returns how many ticks were due. */
int game_advance(Game *game);
/* A step, and then the wait for the next frame. */
void game_frame(Game *game);
/* Once a frame, with the nanoseconds since the last: time played, saves that are due, toasts. */
void game_upkeep(Game *game, int64_t elapsed);

/* Reads the player's settings from the preference folder, if she has any. */
void game_read_settings(Game *game);
/* Brings the window, the picture and the sound into line with them. */
void game_apply_settings(Game *game);
/* Call after changing any: it applies them, and saves them. */
void game_settings_changed(Game *game);
/* Call each frame: tries again a save that failed. */
void game_tend_settings(Game *game);
void game_close_settings(Game *game);

/* Reads the campaign, unless that is done. False when it has printed what is wrong with it. */
bool game_read_campaign(Game *game);
/* Reads the arenas, unless that is done. False on failure, with the cause in SDL_GetError. */
bool game_open_lobby(Game *game);
/* Another on every call, and in every sitting. */
uint32_t game_new_seed(Game *game);

/* The player wants to stop. Unsaved work in the editor is asked about first. */
void game_quit(Game *game);
/* Makes this frame the last. */
void game_stop(Game *game, ExitCode exit_code);
/* The same, and prints SDL_GetError as the reason unless the game has stopped already. */
void game_fail(Game *game);

static inline KeyCap game_key_cap(const Game *game, Controls control) {
    return habit_key_cap(game->controller.habit, &game->settings.bindings, GRIP_ALL, control);
}

SignKeys game_sign_keys(const Game *game);

/* For a control that a screen hears, rather than a hen. */
static inline KeyCap game_menu_key_cap(const Game *game, Controls control) {
    return habit_menu_key_cap(game->controller.habit, &game->settings.bindings, GRIP_ALL, control);
}
