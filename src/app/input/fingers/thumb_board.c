#include "app/input/fingers/thumb_board.h"
#include "pecking/sim/observe.h"
#include <math.h>

#define SMALL_RADIUS 19.0F
#define COLUMN_PITCH 42.0F
/* A thumb is not looked at while it plays. */
#define SLACK 14.0F
#define STEERING_WIDTH 230.0F
#define STEERING_HEIGHT 142.0F
#define RUN_DEAD_ZONE 7.0F
/* Far enough that a thumb which rolls as it runs does not drop the flock through a plank. */
#define LOOK_DEAD_ZONE 22.0F

static Vec2 steering_centre(Vec2 size) {
    return (Vec2){82, size.y - 68};
}

static ThumbButton *add(ThumbBoard *board, Controls control, float x, float y, float radius) {
    board->buttons[board->count] = (ThumbButton){.control = control, {x, y}, radius};
    return &board->buttons[board->count++];
}

static void add_steering(ThumbBoard *board) {
    Vec2 centre = steering_centre(board->size);
    add(board, BUTTON_LEFT, centre.x - 42, centre.y, 28);
    add(board, BUTTON_RIGHT, centre.x + 42, centre.y, 28);
    add(board, BUTTON_UP, centre.x, centre.y - 42, 17);
    add(board, BUTTON_DOWN, centre.x, centre.y + 42, 17);
}

/* Up the right edge from the jump button, in the order in which they are earned. */
static void add_forms(ThumbBoard *board, const World *world) {
    const Level *level = world_level(world);
    MemberId focus = world_info(world).focus;
    FlockInfo flock = focus == NO_MEMBER ? (FlockInfo){0} : flock_info_of(world, focus);
    float y = board->size.y - 112;
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (level->forms & 1U << form) {
            ThumbButton *button =
                add(board, form_button(form), board->size.x - 28, y, SMALL_RADIUS);
            button->form = form;
            if (flock.form == form) {
                button->state = THUMB_IN_USE;
            } else if (!form_is_available(level, form, flock.follower_count)) {
                button->state = THUMB_SHORT_OF_HENS;
            }
            y -= COLUMN_PITCH;
        }
    }
}

static void add_rescue(ThumbBoard *board, const World *world) {
    Vec2 size = board->size;
    add(board, CONTROL_REWIND, 28, size.y - 178, SMALL_RADIUS);
    add(board, BUTTON_RETRY, 28, size.y - 226, SMALL_RADIUS);
    add(board, BUTTON_DROP, size.x - 112, size.y - 96, SMALL_RADIUS);
    if (world_info(world).leaders > 1) {
        add(board, BUTTON_SWITCH, size.x - 76, size.y - 130, SMALL_RADIUS);
    }
    add_forms(board, world);
}

ThumbBoard thumb_board_for_play(const World *world, Vec2 size) {
    ThumbBoard board = {.size = size, .steers = true};
    add_steering(&board);
    add(&board, BUTTON_JUMP, size.x - 52, size.y - 48, 34);
    add(&board, BUTTON_PECK, size.x - 124, size.y - 38, 24);
    if (world_level(world)->mode == MODE_BRAWL) {
        add(&board, BUTTON_TOWER, size.x - 112, size.y - 96, 22)->form = FORM_TOWER;
        add(&board, CONTROL_PAUSE, 28, size.y - 178, SMALL_RADIUS);
    } else {
        add(&board, CONTROL_PAUSE, 28, size.y - 274, SMALL_RADIUS);
        add_rescue(&board, world);
    }
    return board;
}

ThumbBoard thumb_board_for_menu(Vec2 size) {
    ThumbBoard board = {.size = size};
    add(&board, CONTROL_BACK, size.x - 24, size.y - 22, SMALL_RADIUS);
    return board;
}

float thumb_board_right_margin(const ThumbBoard *board) {
    float margin = 0;
    for (int i = 0; i < board->count; i++) {
        const ThumbButton *button = &board->buttons[i];
        if (button->at.x > board->size.x / 2 && button->at.y < board->size.y / 2) {
            margin = fmaxf(margin, board->size.x - button->at.x + button->radius);
        }
    }
    return margin;
}

Controls thumb_board_at(const ThumbBoard *board, Vec2 place) {
    if (board->steers && place.x < STEERING_WIDTH && place.y > board->size.y - STEERING_HEIGHT) {
        return CONTROL_DIRECTIONS;
    }
    Controls nearest = 0;
    /* Beside a menu's button there may be another. */
    float least_gap = board->steers ? SLACK : SLACK / 3;
    for (const ThumbButton *button = board->buttons; button < board->buttons + board->count;
         button++) {
        float gap = hypotf(place.x - button->at.x, place.y - button->at.y) - button->radius;
        if (gap < least_gap && !(button->control & CONTROL_DIRECTIONS)) {
            least_gap = gap;
            nearest = button->control;
        }
    }
    return nearest;
}

Controls thumb_board_steer(const ThumbBoard *board, Vec2 place) {
    Vec2 centre = steering_centre(board->size);
    float across = place.x - centre.x;
    float down = place.y - centre.y;
    if (fabsf(down) > fmaxf(LOOK_DEAD_ZONE, 1.5F * fabsf(across))) {
        return down > 0 ? BUTTON_DOWN : BUTTON_UP;
    }
    return across > RUN_DEAD_ZONE ? BUTTON_RIGHT : across < -RUN_DEAD_ZONE ? BUTTON_LEFT : 0;
}

KeyCap thumb_key_cap(Controls control) {
    static const struct {
        Controls control;
        const char *name;
    } names[] = {
        {BUTTON_LEFT, "←"},        {BUTTON_RIGHT, "→"},       {BUTTON_UP, "↑"},
        {BUTTON_DOWN, "↓"},        {BUTTON_JUMP, "Jump"},     {BUTTON_PECK, "Peck"},
        {BUTTON_DROP, "Drop"},     {BUTTON_SWITCH, "Switch"}, {BUTTON_TOWER, "Tower"},
        {BUTTON_BRIDGE, "Bridge"}, {BUTTON_BALL, "Ball"},     {BUTTON_KITE, "Kite"},
        {BUTTON_GIANT, "Giant"},   {BUTTON_RETRY, "Retry"},   {CONTROL_REWIND, "Rewind"},
        {CONTROL_PAUSE, "Pause"},  {CONTROL_BACK, "Back"},    {CONTROL_AIM, "← →"},
    };
    KeyCap cap = {.name = "Tap", .on_pad = true};
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        if (names[i].control == control) {
            SDL_strlcpy(cap.name, names[i].name, sizeof cap.name);
        }
    }
    return cap;
}
