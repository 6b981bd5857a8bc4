/* The achievements, and how far the player has come with each. They belong to no slot. */
#pragma once
#include "app/progress/store.h"
#include "app/shell/toasts.h"

typedef enum {
    ACHIEVEMENT_HOME_TO_ROOST,
    ACHIEVEMENT_FREE_RANGE,
    ACHIEVEMENT_DOODLE_DONE,
    ACHIEVEMENT_GRADE_A,
    ACHIEVEMENT_MEDAL_DETECTOR,
    ACHIEVEMENT_GOLDEN_EGG,
    ACHIEVEMENT_PARLIAMENT,
    ACHIEVEMENT_COUNT_YOUR_CHICKENS,
    ACHIEVEMENT_POULTRY_IN_MOTION,
    ACHIEVEMENT_HIGH_AND_MIGHTY,
    ACHIEVEMENT_OTHER_SIDE,
    ACHIEVEMENT_OMELETTE,
    ACHIEVEMENT_CHICKEN_SOUP,
    ACHIEVEMENT_FREQUENT_FLYER,
    ACHIEVEMENT_FEE_FI_FO_FOWL,
    ACHIEVEMENT_CORN_FED,
    ACHIEVEMENT_NOT_ON_THE_MENU,
    ACHIEVEMENT_OUTFOXED,
    ACHIEVEMENT_HOT_AIR,
    ACHIEVEMENT_PLUCKED,
    ACHIEVEMENT_SCRAMBLED,
    ACHIEVEMENT_SUCCESSION,
    ACHIEVEMENT_UNFRIED,
    ACHIEVEMENT_ONE_SHORT,
    ACHIEVEMENT_RULE_THE_ROOST,
    ACHIEVEMENT_TOUGH_OLD_BIRD,
    ACHIEVEMENT_PECKING_ORDER,
    ACHIEVEMENT_POPULAR_VOTE,
    ACHIEVEMENT_TURNCOATS,
    ACHIEVEMENT_LOOK_OUT_BELOW,
    ACHIEVEMENT_CLEAN_SWEEP,
    ACHIEVEMENT_HEN_PARTY,
} Achievement;
enum { ACHIEVEMENT_COUNT = ACHIEVEMENT_HEN_PARTY + 1 };

typedef struct {
    const char *id; /* in a store, and the name of its icon in assets/sprites/achievements */
    const char *name, *line;
    int32_t goal;
    bool in_percent; /* of something whose size depends on the campaign */
} AchievementInfo;

const AchievementInfo *achievement_info(Achievement achievement);

typedef struct {
    AchievementStore store;
    Toasts *toasts;
    AchievementState states[ACHIEVEMENT_COUNT];
} Achievements;

Achievements achievements_recall(AchievementStore store, Toasts *toasts);
int32_t achievements_earned(const Achievements *achievements);

/* Progress is the most that was ever reached, or the sum of all that was added. At its goal an
 * achievement is earned, with a toast. */
void achievements_reach(Achievements *achievements, Achievement achievement, int32_t progress);
void achievements_add(Achievements *achievements, Achievement achievement, int32_t more);
