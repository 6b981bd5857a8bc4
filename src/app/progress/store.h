/* Where achievements are kept: all that a shop's service would have to implement. Ids never
 * change. Neither call may keep the game waiting, and a store deals with its own failures. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t progress; /* toward its goal */
    bool earned;
} AchievementState;

typedef struct {
    /* Asked once for each, at the start. All zero for one that it has never heard of. */
    AchievementState (*recall)(void *context, const char *id);
    /* Progress only rises, and nothing more is said of one that has been earned. */
    void (*record)(void *context, const char *id, AchievementState state);
    void *context;
} AchievementStore;
