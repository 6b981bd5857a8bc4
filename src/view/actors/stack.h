/* Shows a tower: the queue and the hops into it, the width of its rows, its sway and strain. */
#pragma once
#include "view/actors/actor.h"

/* One flock's tower on one tick. */
typedef struct {
    const Room *room;
    const FlockInfo *flock;
    Vec2 base;
    int32_t facing;
    float seconds;
    float lean;
    float width;
    float heave; /* all in it jump this high, to let the next hen under */
} Stack;

/* Also sets the role of its leader. */
Stack stack_measure(const Room *room, const FlockInfo *flock, Actor *leader, float seconds);
/* Sets the role and the drawing order of a hopping or stacked follower. */
void stack_arrange(const Stack *stack, Actor *hen);
/* Spaces out a short line that waits to hop, so that each hop is seen. They come in line order. */
void stack_queue(const Stack *stack, Actor *const *hens, int32_t count);
