#include "app/progress/achievements.h"
#include <SDL.h>

static const AchievementInfo infos[ACHIEVEMENT_COUNT] = {
    [ACHIEVEMENT_HOME_TO_ROOST] = {"home_to_roost", "Home to Roost", "Win a level of the campaign.",
                                   1, false},
    [ACHIEVEMENT_FREE_RANGE] = {"free_range", "Free Range", "Win every level of one world.", 100,
                                true},
    [ACHIEVEMENT_DOODLE_DONE] = {"doodle_done", "Cock-a-Doodle-Done",
                                 "Win every level of the campaign.", 100, true},
    [ACHIEVEMENT_GRADE_A] = {"grade_a", "Grade A", "Earn all four medals in a single run.", 1,
                             false},
    [ACHIEVEMENT_MEDAL_DETECTOR] = {"medal_detector", "Medal Detector",
                                    "Hold 40 medals in one slot.", 40, false},
    [ACHIEVEMENT_GOLDEN_EGG] = {"golden_egg", "The Golden Egg", "Hold every medal of the campaign.",
                                100, true},
    [ACHIEVEMENT_PARLIAMENT] = {"parliament", "A Parliament of Owls",
                                "Bring 30 different owlets home in one slot.", 30, false},
    [ACHIEVEMENT_COUNT_YOUR_CHICKENS] = {"count_your_chickens", "Count Your Chickens",
                                         "Bring 2,000 hens home, all told.", 2000, false},
    [ACHIEVEMENT_POULTRY_IN_MOTION] = {"poultry_in_motion", "Poultry in Motion",
                                       "Lead 500 followers at once.", 500, false},
    [ACHIEVEMENT_HIGH_AND_MIGHTY] = {"high_and_mighty", "High and Mighty",
                                     "Stand on a tower of 24 hens.", 24, false},
    [ACHIEVEMENT_OTHER_SIDE] = {"other_side", "To Get to the Other Side",
                                "Cross a bridge made of hens.", 1, false},
    [ACHIEVEMENT_OMELETTE] = {"omelette", "Making an Omelette", "Break 50 blocks.", 50, false},
    [ACHIEVEMENT_CHICKEN_SOUP] = {"chicken_soup", "Chicken Soup",
                                  "Splash the Ball down into water.", 1, false},
    [ACHIEVEMENT_FREQUENT_FLYER] = {"frequent_flyer", "Frequent Flyer",
                                    "Glide 40 tiles in one flight of the Kite.", 40, false},
    [ACHIEVEMENT_FEE_FI_FO_FOWL] = {"fee_fi_fo_fowl", "Fee-Fi-Fo-Fowl", "Build the Giant Chicken.",
                                    1, false},
    [ACHIEVEMENT_CORN_FED] = {"corn_fed", "Corn Fed", "Eat 1,000 corn, in rescues or brawls.", 1000,
                              false},
    [ACHIEVEMENT_NOT_ON_THE_MENU] = {"not_on_the_menu", "Not on the Menu",
                                     "Win 5 hens back from those who snatched them.", 5, false},
    [ACHIEVEMENT_OUTFOXED] = {"outfoxed", "Outfoxed", "Send 10 foxes packing for good.", 10, false},
    [ACHIEVEMENT_HOT_AIR] = {"hot_air", "Hot Air", "Outrun the foxes' airship.", 1, false},
    [ACHIEVEMENT_PLUCKED] = {"plucked", "Plucked", "Beat the great hawk.", 1, false},
    [ACHIEVEMENT_SCRAMBLED] = {"scrambled", "Scrambled", "Kick the foxes' machine to pieces.", 1,
                               false},
    [ACHIEVEMENT_SUCCESSION] = {"succession", "Line of Succession",
                                "Lose 5 leaders in one run, and win it anyway.", 1, false},
    [ACHIEVEMENT_UNFRIED] = {"unfried", "Unfried",
                             "Lose your last hen, and rewind until she is back.", 1, false},
    [ACHIEVEMENT_ONE_SHORT] = {"one_short", "One Egg Short",
                               "Be turned away from the coop for want of one hen.", 1, false},
    [ACHIEVEMENT_RULE_THE_ROOST] = {"rule_the_roost", "Rule the Roost", "Win a brawl.", 1, false},
    [ACHIEVEMENT_TOUGH_OLD_BIRD] = {"tough_old_bird", "Tough Old Bird",
                                    "Win a brawl on Hard, with no player on the other team.", 1,
                                    false},
    [ACHIEVEMENT_PECKING_ORDER] = {"pecking_order", "The Pecking Order",
                                   "Be first in a team of 10 or more when the bell rings.", 1,
                                   false},
    [ACHIEVEMENT_POPULAR_VOTE] = {"popular_vote", "The Popular Vote",
                                  "Be voted the MVP of a team of 10 or more.", 1, false},
    [ACHIEVEMENT_TURNCOATS] = {"turncoats", "Birds of a New Feather", "Capture 50 hens in brawls.",
                               50, false},
    [ACHIEVEMENT_LOOK_OUT_BELOW] = {"look_out_below", "Look Out Below",
                                    "Leap off a tower and slam down in a brawl.", 1, false},
    [ACHIEVEMENT_CLEAN_SWEEP] = {"clean_sweep", "Clean Sweep",
                                 "End a brawl with every hen on your team.", 1, false},
    [ACHIEVEMENT_HEN_PARTY] = {"hen_party", "Hen Party", "Finish a brawl with four players.", 1,
                               false},
};

const AchievementInfo *achievement_info(Achievement achievement) {
    return &infos[achievement];
}

Achievements achievements_recall(AchievementStore store, Toasts *toasts) {
    Achievements achievements = {.store = store, .toasts = toasts};
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        AchievementState state = store.recall(store.context, infos[i].id);
        /* Another version may have had another goal. */
        state.progress = state.earned ? infos[i].goal : SDL_min(state.progress, infos[i].goal - 1);
        achievements.states[i] = state;
    }
    return achievements;
}

int32_t achievements_earned(const Achievements *achievements) {
    int32_t count = 0;
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        count += achievements->states[i].earned;
    }
    return count;
}

void achievements_reach(Achievements *achievements, Achievement achievement, int32_t progress) {
    const AchievementInfo *info = &infos[achievement];
    AchievementState *state = &achievements->states[achievement];
    if (state->earned || progress <= state->progress) {
        return;
    }
    *state = (AchievementState){SDL_min(progress, info->goal), progress >= info->goal};
    achievements->store.record(achievements->store.context, info->id, *state);
    if (state->earned) {
        toasts_celebrate(achievements->toasts, info->id, info->name, info->line);
    }
}

void achievements_add(Achievements *achievements, Achievement achievement, int32_t more) {
    achievements_reach(achievements, achievement,
                       achievements->states[achievement].progress + more);
}
