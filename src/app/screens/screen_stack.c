#include "app/game.h"

enum { MENU_FEATHERS = 12, RETRY_FEATHERS = 90 };

static void lay_out(Screen *screen, float blend) {
    if (screen->kind->lay_out) {
        screen->kind->lay_out(screen, canvas_size(screen->game->painter.canvas), blend);
    }
}

static void destroy(Screen *screen) {
    if (screen->kind->close) {
        screen->kind->close(screen);
    }
    menu_release(&screen->menu);
    SDL_free(screen);
}

Screen *screens_top(const ScreenStack *stack) {
    return stack->count > 0 ? stack->items[stack->count - 1] : NULL;
}

void screens_narrate(ScreenStack *stack) {
    const Screen *top = screens_top(stack);
    Narrator *narrator = &stack->game->narrator;
    narrate(narrator, TOPIC_SCREEN, "%s", top->kind->name);
    if (top->menu.count > 0) {
        narrate(narrator, TOPIC_SELECT, "%s", top->menu.entries[top->menu.selected].label);
    }
}

static void uncover_top(ScreenStack *stack) {
    for (int i = 0; i < stack->count; i++) {
        stack->items[i]->covered = i < stack->count - 1;
    }
    hive_controller_resume(&stack->game->controller);
    const Screen *top = screens_top(stack);
    SDL_ShowCursor(top->menu.count > 0 || top->kind->hear ? SDL_ENABLE : SDL_DISABLE);
    narrator_begin_screen(&stack->game->narrator);
    screens_narrate(stack);
}

void screens_push(ScreenStack *stack, const ScreenKind *kind, Course *course) {
    SDL_assert_release(stack->count < MAX_SCREENS);
    Screen *screen = SDL_calloc(1, kind->size);
    if (!screen) {
        SDL_OutOfMemory();
        game_fail(stack->game);
        return;
    }
    *screen = (Screen){.kind = kind, .game = stack->game, .course = course};
    if (!kind->open(screen)) {
        game_fail(stack->game);
        destroy(screen);
        return;
    }
    lay_out(screen, 0);
    if (stack->count > 0) {
        transition_blow(&stack->transition, MENU_FEATHERS);
    }
    stack->items[stack->count++] = screen;
    uncover_top(stack);
}

void screens_pop(ScreenStack *stack) {
    destroy(stack->items[--stack->count]);
    transition_blow(&stack->transition, MENU_FEATHERS);
    uncover_top(stack);
}

void screens_clear(ScreenStack *stack) {
    while (stack->count > 0) {
        destroy(stack->items[--stack->count]);
    }
}

void screens_arrive(ScreenStack *stack, Place place) {
    if (!screens_are_leaving(stack)) {
        stack->transition = transition_from_dark();
    }
    screens_clear(stack);
    stack->destination = (Place){0};
    screens_push(stack, place.bottom, place.course);
    if (place.top && stack->game->running) {
        screens_push(stack, place.top, place.course);
    }
    if (stack->interrupted) {
        stack->interrupted = false;
        screens_interrupt(stack);
    }
}

void screens_fade_to(ScreenStack *stack, Place place) {
    audio_play_cue(stack->game->audio, CUE_TRANSITION);
    stack->destination = place;
}

bool screens_are_leaving(const ScreenStack *stack) {
    return stack->destination.bottom != NULL;
}

void screens_hurry(ScreenStack *stack, const SDL_Event *event) {
    bool is_press = (event->type == SDL_KEYDOWN && !event->key.repeat) ||
                    event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_MOUSEBUTTONDOWN;
    if (is_press && stack->game->running && screens_are_leaving(stack)) {
        screens_arrive(stack, stack->destination);
        stack->hurried = true;
    }
}

void screens_mark_retry(ScreenStack *stack) {
    transition_blow(&stack->transition, RETRY_FEATHERS);
}

static Screen *listener(const ScreenStack *stack) {
    return stack->game->running && !screens_are_leaving(stack) ? screens_top(stack) : NULL;
}

static void choose(Screen *screen) {
    audio_play_cue(screen->game->audio, CUE_CONFIRM);
    screen->menu.entries[screen->menu.selected].choose(screen);
}

static void adjust(Screen *screen, int step) {
    audio_play_cue(screen->game->audio, CUE_MOVE);
    screen->menu.entries[screen->menu.selected].adjust(screen, step);
}

static void announce_move(ScreenStack *stack, int selected_before) {
    if (screens_top(stack)->menu.selected != selected_before) {
        audio_play_cue(stack->game->audio, CUE_MOVE);
        screens_narrate(stack);
    }
}

bool screens_hear(ScreenStack *stack, const SDL_Event *event) {
    Screen *top = listener(stack);
    return top && top->kind->hear && top->kind->hear(top, event);
}

void screens_press(ScreenStack *stack, Controls pressed) {
    Screen *top = listener(stack);
    if (!top) {
        return;
    }
    bool has_menu = top->menu.count > 0;
    if (pressed & CONTROL_BACK && top->kind->back) {
        audio_play_cue(stack->game->audio, CUE_BACK);
        top->kind->back(top);
    } else if (pressed & CONTROL_PAUSE && top->kind->pause) {
        audio_play_cue(stack->game->audio, CUE_BACK);
        top->kind->pause(top);
    } else if (pressed & CONTROL_CONFIRM && has_menu) {
        choose(top);
    } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT) && has_menu &&
               top->menu.entries[top->menu.selected].adjust) {
        adjust(top, pressed & BUTTON_LEFT ? -1 : 1);
    } else if (pressed & CONTROL_DIRECTIONS && has_menu) {
        int before = top->menu.selected;
        if (top->kind->move) {
            top->kind->move(top, pressed);
        } else {
            menu_move(&top->menu, pressed);
        }
        announce_move(stack, before);
    }
}

void screens_point(ScreenStack *stack, Vec2 pointer, bool clicked) {
    Screen *top = listener(stack);
    if (!top) {
        return;
    }
    int before = top->menu.selected;
    if (menu_point(&top->menu, pointer)) {
        announce_move(stack, before);
        const MenuEntry *entry = &top->menu.entries[top->menu.selected];
        if (clicked && entry->adjust) {
            adjust(top, menu_dial_side(entry, pointer));
        } else if (clicked) {
            choose(top);
        }
    } else if (clicked && top->kind->click) {
        top->kind->click(top, pointer);
    }
}

void screens_scroll(ScreenStack *stack, int entries) {
    Screen *top = listener(stack);
    if (top && top->menu.count > 0) {
        int before = top->menu.selected;
        top->menu.selected = SDL_clamp(before + entries, 0, top->menu.count - 1);
        announce_move(stack, before);
    }
}

void screens_interrupt(ScreenStack *stack) {
    Screen *top = listener(stack);
    stack->interrupted = screens_are_leaving(stack);
    if (top && top->kind->interrupt) {
        top->kind->interrupt(top);
    }
}

void screens_tick(ScreenStack *stack) {
    for (int i = 0; i < stack->count && stack->game->running; i++) {
        Screen *screen = stack->items[i];
        screen->age++;
        menu_tick(&screen->menu);
        if (screen->kind->tick) {
            screen->kind->tick(screen);
        }
    }
    stack->hurried = false;
    transition_tick(&stack->transition, screens_are_leaving(stack));
    if (screens_are_leaving(stack) && transition_is_shut(&stack->transition)) {
        screens_arrive(stack, stack->destination);
    }
}

void screens_draw(ScreenStack *stack, float blend) {
    const Painter *painter = &stack->game->painter;
    for (int i = 0; i < stack->count; i++) {
        canvas_use_screen(painter->canvas);
        lay_out(stack->items[i], blend);
        stack->items[i]->kind->draw(stack->items[i], blend);
    }
    for (int i = 0; i < stack->count; i++) {
        if (stack->items[i]->kind->draw_on_top) {
            canvas_use_screen(painter->canvas);
            stack->items[i]->kind->draw_on_top(stack->items[i]);
        }
    }
    transition_draw(&stack->transition, painter->canvas, blend);
}
