/* Says in lines of text what the game is doing, so that a script can wait for it. */
#pragma once
#include "app/play/lobby.h"
#include <stdio.h>

/* Each line begins with the name of its topic. */
typedef enum {
    TOPIC_WINDOW,
    TOPIC_FOCUS,
    TOPIC_OVERLAY,
    TOPIC_SCREEN,
    TOPIC_SELECT,
    TOPIC_LEVEL,
    TOPIC_STATUS,
    TOPIC_INPUT,
    TOPIC_TICK,
    TOPIC_RESULT,
    TOPIC_LOOK,
    TOPIC_TARGET,
    TOPIC_PECK,
    TOPIC_FORM,
    TOPIC_EVENT,
    TOPIC_REWIND,
    TOPIC_BUTTON,
    TOPIC_VIEW,
    TOPIC_CURSOR,
    TOPIC_TOOL,
    TOPIC_REACH,
    TOPIC_TYPING,
    TOPIC_DOCUMENT,
    TOPIC_NOTICE,
    TOPIC_RELOAD,
    TOPIC_CHOICES,
    TOPIC_PARTY,
    TOPIC_SEED,
    TOPIC_TEAMS,
    TOPIC_TOAST,
    TOPIC_STAMPEDE,
    TOPIC_CLOCK,
    TOPIC_PLAYER, /* the first's; the others' follow */
    TOPIC_COUNT = TOPIC_PLAYER + MAX_PLAYERS,
} Topic;

enum { NARRATOR_LINE_SIZE = 200 };

typedef struct {
    FILE *out; /* NULL for silence */
    char said[TOPIC_COUNT][NARRATOR_LINE_SIZE];
} Narrator;

/* Prints and flushes one line, unless it is the last thing said on this topic. */
__attribute__((format(printf, 3, 4))) void narrate(Narrator *narrator, Topic topic,
                                                   const char *format, ...);
/* Lets the last line on this topic be said again. */
void narrator_forget(Narrator *narrator, Topic topic);
/* For a new screen: lets every topic but the window, its focus and the overlay be said again. */
void narrator_begin_screen(Narrator *narrator);

/* Call after each step of a level, with that step's input. */
void narrate_play(Narrator *narrator, const Course *course, const World *world, Input input);
/* Call in its place on each tick of rewinding. It is spent when it could go no further back. */
void narrate_rewind(Narrator *narrator, const World *world, bool spent);

void narrate_lobby(Narrator *narrator, const Lobby *lobby);
void narrate_countdown(Narrator *narrator, const Course *course, const World *world,
                       int32_t ticks_left);
/* As narrate_play, for a brawl. */
void narrate_brawl(Narrator *narrator, const Course *course, const World *world, Inputs inputs);
/* What both modes tell: the first player's input and hen, the events and the status. */
void narrate_step(Narrator *narrator, const World *world, Input input);
