#include "app/input/fingers/touch_screen.h"
#include "app/game.h"
#include "pecking/sim/observe.h"
#include <math.h>

/* A swipe this long is one notch of the wheel. */
#define SWIPE_STEP 22.0F

static ThumbBoard board_now(const Game *game) {
    Vec2 size = canvas_size(game->painter.canvas);
    const Screen *top = screens_top(&game->screens);
    const World *world = top ? play_world(top) : NULL;
    if (world) {
        return thumb_board_for_play(world, size);
    }
    bool has_way_back = top && top->kind->back && top->menu.count > 0;
    return has_way_back ? thumb_board_for_menu(size) : (ThumbBoard){.size = size};
}

static SDL_Point in_window(const Game *game, Vec2 share) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(game->window.handle, &width, &height);
    return (SDL_Point){(int)(share.x * (float)width), (int)(share.y * (float)height)};
}

static SDL_Event as_mouse(const Game *game, const SDL_TouchFingerEvent *finger) {
    SDL_Point at = in_window(game, (Vec2){finger->x, finger->y});
    if (finger->type == SDL_FINGERMOTION) {
        return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                      .which = SDL_TOUCH_MOUSEID,
                                      .state = SDL_BUTTON_LMASK,
                                      .x = at.x,
                                      .y = at.y}};
    }
    bool down = finger->type == SDL_FINGERDOWN;
    return (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = down ? SDL_PRESSED : SDL_RELEASED,
                                  .clicks = 1,
                                  .x = at.x,
                                  .y = at.y}};
}

static bool is_beside_a_menu(const Screen *top, Vec2 place) {
    Menu trial = top ? top->menu : (Menu){0};
    return trial.count > 0 && !menu_point(&trial, place);
}

/* What is dragged up or to the left brings on what comes after it. */
static int take_notches(TouchScreen *screen, Vec2 place) {
    Vec2 moved = {place.x - screen->swiped_from.x, place.y - screen->swiped_from.y};
    int notches = (int)((fabsf(moved.x) > fabsf(moved.y) ? moved.x : moved.y) / SWIPE_STEP);
    screen->swiped_from = notches != 0 ? place : screen->swiped_from;
    return notches;
}

void touch_screen_translate(Game *game, SDL_Event *event) {
    if (!is_finger_event(event)) {
        return;
    }
    TouchScreen *screen = &game->touch_screen;
    Fingers *fingers = &game->controller.devices.fingers;
    SDL_TouchFingerEvent finger = event->tfinger;
    fingers->board = board_now(game);
    if (!fingers_point(fingers, &finger)) {
        return;
    }
    Vec2 place = {finger.x * fingers->board.size.x, finger.y * fingers->board.size.y};
    if (finger.type == SDL_FINGERDOWN) {
        screen->swiping = is_beside_a_menu(screens_top(&game->screens), place);
        screen->swiped_from = place;
    }
    if (finger.type == SDL_FINGERMOTION && screen->swiping) {
        *event = (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                       .which = SDL_TOUCH_MOUSEID,
                                       .y = take_notches(screen, place)}};
    } else {
        *event = as_mouse(game, &finger);
    }
}

static void narrate_place(Game *game, const char *name, Vec2 at) {
    Vec2 size = canvas_size(game->painter.canvas);
    SDL_Point point = in_window(game, (Vec2){at.x / size.x, at.y / size.y});
    narrate(&game->narrator, TOPIC_BUTTON, "%s %d %d", name, point.x, point.y);
}

/* Tells a script where it can tap: on the board's buttons, and on the selected entry. */
static void narrate_buttons(Game *game, const ThumbBoard *board) {
    const Screen *top = screens_top(&game->screens);
    const MenuEntry *entry = top->menu.count > 0 ? &top->menu.entries[top->menu.selected] : NULL;
    uint32_t mark = SDL_crc32(0, board->buttons, sizeof board->buttons);
    mark = entry ? SDL_crc32(mark, &entry->box, sizeof entry->box) : mark;
    if (mark == game->touch_screen.narrated) {
        return;
    }
    game->touch_screen.narrated = mark;
    for (int i = 0; i < board->count; i++) {
        narrate_place(game, thumb_key_cap(board->buttons[i].control).name, board->buttons[i].at);
    }
    if (entry) {
        narrate_place(game, entry->label, box_centre(entry->box));
    }
}

void touch_screen_draw(Game *game) {
    if (!game->controller.habit.by_finger) {
        return;
    }
    ThumbBoard board = board_now(game);
    thumb_board_draw(&board, &game->painter, fingers_held(&game->controller.devices.fingers));
    if (game->narrator.out) {
        narrate_buttons(game, &board);
    }
}

float touch_screen_right_margin(const Game *game) {
    ThumbBoard board = game->controller.habit.by_finger ? board_now(game) : (ThumbBoard){0};
    return thumb_board_right_margin(&board);
}
