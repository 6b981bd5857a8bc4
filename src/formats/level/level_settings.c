/* The keys of a level as a whole. */
#include "formats/level/parts.h"
#include "pecking/formats/replay.h"

#define KEPT_IN(member) .offset = offsetof(Level, member)

/* Each list of choices is in the order of its enum. */
static const char *const themes[] = {"farm", "orchard", "forest", "factory", NULL};
static const char *const weathers[] = {"clear", "wind", "rain", "fog", "storm", NULL};
static const char *const modes[] = {"rescue", "brawl", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};
static const char *const forms[] = {"line", "tower", "bridge", "ball", "kite", "giant", NULL};

_Static_assert(sizeof(Theme) == sizeof(int32_t) && sizeof(Weather) == sizeof(int32_t) &&
                   sizeof(Mode) == sizeof(int32_t) && sizeof(Difficulty) == sizeof(int32_t),
               "a choice is kept as an int32_t");

/* clang-format off */
const Property level_settings[] = {
    {"name", VALUE_TEXT, "Shown to the player.", KEPT_IN(name)},
    {"theme", VALUE_CHOICE, "How the level looks.",
     .choices = themes, KEPT_IN(theme)},
    {"weather", VALUE_CHOICE,
     "Wind pushes jumps and kites, rain is slippery, fog limits sight, and a storm is rain and gusts.",
     .choices = weathers, KEPT_IN(weather)},
    {"wind", VALUE_NUMBER, "Its strength in wind and storm. Negative blows to the left.",
     .usual = -1, .least = -(double)LEVEL_MAX_WIND / FACTOR_ONE,
     .most = (double)LEVEL_MAX_WIND / FACTOR_ONE, .scale = FACTOR_ONE, KEPT_IN(wind)},
    {"mode", VALUE_CHOICE, "A rescue has a leader and a coop. A brawl has two teams.",
     .choices = modes, KEPT_IN(mode)},
    {"goal.hens", VALUE_WHOLE, "The hens that a leader must bring to the coop, counting herself.",
     .usual = 1, .least = 1, .most = LEVEL_MAX_HENS, .idle_in = IN_BRAWL, KEPT_IN(goal_hens)},
    {"forms", VALUE_SET, "The forms that are allowed. The line always is.",
     .usual = ALL_FORMS, .least = 1 << FORM_LINE, .choices = forms, .idle_in = IN_BRAWL,
     KEPT_IN(forms)},
    {"par", VALUE_NUMBER, "A good time, in seconds, or 0 for none.",
     .most = (double)REPLAY_MAX_TICKS / TICKS_PER_SECOND, .scale = TICKS_PER_SECOND,
     .idle_in = IN_BRAWL, KEPT_IN(par_ticks)},
    {"leash", VALUE_NUMBER,
     "Scales how far a leader may stray from the firefly before she sleeps; 0 is any distance.",
     .usual = 1, .most = (double)LEVEL_MAX_LEASH / FACTOR_ONE, .scale = FACTOR_ONE,
     .idle_in = IN_BRAWL, KEPT_IN(leash)},
    {"seconds", VALUE_NUMBER, "How long a brawl's round lasts.",
     .usual = (double)BRAWL_USUAL_TICKS / TICKS_PER_SECOND, .least = 1,
     .most = (double)BRAWL_MAX_TICKS / TICKS_PER_SECOND, .scale = TICKS_PER_SECOND,
     .idle_in = IN_RESCUE, KEPT_IN(round_ticks)},
    {"difficulty", VALUE_CHOICE, "How sharp the hens are who fight a player in a brawl.",
     .usual = DIFFICULTY_NORMAL, .choices = difficulties, .idle_in = IN_RESCUE, KEPT_IN(difficulty)},
    {"weather_changes", VALUE_TRUTH, "Whether a brawl's weather changes during the round.",
     .idle_in = IN_RESCUE, KEPT_IN(weather_changes)},
    {0},
};
/* clang-format on */

_Static_assert(sizeof level_settings / sizeof level_settings[0] <= MAX_SETTINGS + 1,
               "there is room for their keys");
