/* The game's sound effects, and how each may be played. */
#pragma once
#include <stdbool.h>

typedef enum {
    EFFECT_JUMP,
    EFFECT_LAND,
    EFFECT_THUD,
    EFFECT_PATTER,
    EFFECT_MURMUR,
    EFFECT_CLUCK,
    EFFECT_FLURRY,
    EFFECT_SQUAWK,
    EFFECT_SPLASH,
    EFFECT_FALL,
    EFFECT_PROMOTE,
    EFFECT_SLEEP,
    EFFECT_REFUSE,
    EFFECT_RALLY,
    EFFECT_STACK,
    EFFECT_TUMBLE,
    EFFECT_CORN,
    EFFECT_HOOT,
    EFFECT_TEMPT,
    EFFECT_PECK,
    EFFECT_CHECKPOINT,
    EFFECT_SWITCH,
    EFFECT_RETRY,
    EFFECT_KNOCK,
    EFFECT_MOVE,
    EFFECT_CONFIRM,
    EFFECT_BACK,
    EFFECT_COUNT_HEN,
    /* Of jingles that start together, the last one here is heard. */
    EFFECT_UNLOCK,
    EFFECT_LOSE,
    EFFECT_WIN,
    EFFECTS,
} Effect;

enum { MAX_VARIANTS = 10 };

typedef enum {
    ROLE_AMBIENT, /* dropped when every voice is busy */
    ROLE_PLACED,  /* comes from a place in the world */
    ROLE_NOTICE,  /* is heard the same from anywhere */
    ROLE_JINGLE,  /* a notice that turns the music down; one at a time */
} Role;

typedef struct {
    const char *name; /* its files are sound/effects/NAME-1.wav and up */
    int variants;     /* from the lowest pitch to the highest */
    int rest_ticks;   /* the least time between two copies */
    Role role;
} EffectInfo;

extern const EffectInfo effect_info[EFFECTS];

typedef struct {
    int variant;  /* from 0 */
    float volume; /* 0 to 1 */
    float pan;    /* -1 is left, 1 right */
} Play;
