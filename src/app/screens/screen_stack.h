/* The open screens. All are drawn, from the bottom up; only the top one hears the player. */
#pragma once
#include "app/screens/screen.h"
#include "pecking/view/transition.h"

enum { MAX_SCREENS = 4 };

/* What a fade leads to. */
typedef struct {
    const ScreenKind *bottom;
    const ScreenKind *top; /* or NULL */
    Course *course;
} Place;

typedef struct {
    Game *game;
    Screen *items[MAX_SCREENS];
    int count;
    Place destination; /* its bottom is NULL unless the picture is fading out */
    Transition transition;
    bool hurried;     /* a press has cut the fade short, since the last tick */
    bool interrupted; /* while fading out: the next screen must hear of it */
} ScreenStack;

/* A screen that cannot be opened stops the game. */
void screens_push(ScreenStack *stack, const ScreenKind *kind, Course *course);
void screens_pop(ScreenStack *stack);
void screens_clear(ScreenStack *stack);
Screen *screens_top(const ScreenStack *stack);
/* Tells the narrator of the top screen and its selection. */
void screens_narrate(ScreenStack *stack);

/* Both replace every screen: at once, fading in, or after fading out. */
void screens_arrive(ScreenStack *stack, Place place);
void screens_fade_to(ScreenStack *stack, Place place);
bool screens_are_leaving(const ScreenStack *stack);
/* Call first with every event. A press ends a fade at once, so the next screen hears it. */
void screens_hurry(ScreenStack *stack, const SDL_Event *event);
/* A gust of feathers, to cover the jump in the picture. */
void screens_mark_retry(ScreenStack *stack);

/* Whether the top screen has taken this event for itself. */
bool screens_hear(ScreenStack *stack, const SDL_Event *event);
void screens_press(ScreenStack *stack, Controls pressed);
/* The pointer, in screen units, has moved or clicked. */
void screens_point(ScreenStack *stack, Vec2 pointer, bool clicked);
/* The wheel selects an entry so many further on, which reaches those on other pages. */
void screens_scroll(ScreenStack *stack, int entries);
void screens_interrupt(ScreenStack *stack);

void screens_tick(ScreenStack *stack);
void screens_draw(ScreenStack *stack, float blend);
