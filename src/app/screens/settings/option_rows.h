/* How the settings screen words each option. */
#pragma once
#include "pecking/formats/settings.h"

enum { FIRST_ASSIST = OPTION_GAME_SPEED };

typedef struct {
    const char *label, *explanation;
} OptionRow;

/* By Option: a page of general settings, and then one of assists. */
extern const OptionRow option_rows[OPTION_COUNT];
