#include "app/screens/settings/option_rows.h"

#define FROM_THE_START " It counts from the next start or restart of a level."

const OptionRow option_rows[OPTION_COUNT] = {
    [OPTION_MASTER_VOLUME] = {"Volume", "How loud everything is. Nothing is told by sound alone."},
    [OPTION_MUSIC_VOLUME] = {"Music", "How loud the tunes are."},
    [OPTION_EFFECTS_VOLUME] = {"Effects", "How loud the clucks, pecks and thunder are."},
    [OPTION_FULL_SCREEN] = {"Full screen", "F11 and Alt+Enter also do this, at any time."},
    [OPTION_VSYNC] = {"Vsync", "Draws in step with the display, so the picture does not tear. "
                               "A browser always does."},
    [OPTION_DETAIL] = {"Detail", "Low has less finery, and is quicker. Automatic is low with no "
                                 "graphics card. F3 shows the times."},
    [OPTION_GHOST] = {"Ghost", "Your quickest win of a level runs beside you."},
    [OPTION_RUMBLE] = {"Rumble", "The pad shakes at blows and heavy landings."},
    [OPTION_DEAD_ZONE] = {"Dead zone", "How far off centre a stick may rest. Raise it if the hens "
                                       "walk by themselves."},
    [OPTION_GAME_SPEED] = {"Game speed", "Slows all play alike. Jumps reach as far, and the clock "
                                         "slows too."},
    [OPTION_SAFE_FOLLOWERS] = {"Safe followers", "No foe takes a hen." FROM_THE_START},
    [OPTION_NO_HAZARDS] = {"No hazards", "A leader who slips flutters back." FROM_THE_START},
    [OPTION_TOGGLES] = {"Toggle, not hold",
                        "Press once to start a peck, drop, rewind or retry, and "
                        "again to end it. A tap jumps full height."},
    [OPTION_SHAKE] = {"Screen shake", "Heavy things jolt the picture."},
    [OPTION_FLASHES] = {"Flashes", "Lightning lights up the sky, and blows flash."},
    [OPTION_HIGH_CONTRAST] = {"High contrast", "Darkens the backdrop and lights the night, so that "
                                               "ground, hens and dangers stand out."},
    [OPTION_LARGE_TEXT] = {"Larger text", "Small lettering grows on signs, counters and menus."},
};
