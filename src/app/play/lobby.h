/* The arenas on offer, and the choices of the set-up screen, which last while the game runs. */
#pragma once
#include "app/input/party.h"
#include "app/play/course.h"

typedef enum {
    CHOICE_ARENA,
    CHOICE_TEAM_SIZE,
    CHOICE_ROUND,
    CHOICE_WEATHER,
    CHOICE_DIFFICULTY,
    CHOICE_COUNT,
} Choice;

typedef struct {
    bool is_open;
    Course *arenas; /* by theme, as the campaign goes, then by file name; there may be none */
    int32_t arena_count;
    int32_t arena;
    BrawlSetup choices; /* but for its players, who are the party */
    Party party;
} Lobby;

/* Starts from zeroed memory. Reads every brawl in the folder, and leaves out with a message any
 * that has errors. The choices start as the first arena has them, or the `guest`: a brawl from the
 * command line, or NULL, which is on offer too and is still recorded. False when out of memory. */
bool lobby_open(Lobby *lobby, const char *folder, const Course *guest);
void lobby_close(Lobby *lobby);

/* These need an arena. A step is -1 or 1, and goes round past either end. */
void lobby_step(Lobby *lobby, Choice choice, int step);
const char *choice_title(Choice choice);
/* Such as "20 against 20". */
Phrase lobby_choice_text(const Lobby *lobby, Choice choice);
BrawlSetup lobby_setup(const Lobby *lobby);
