/* The way through the campaign: opening, map, level, results, the next level, ending, credits. */
#pragma once
#include "app/play/take.h"
#include "app/progress/progress.h"
#include "app/screens/screen.h"
#include "pecking/view/audio.h"

/* What one screen of the campaign leaves for the next. */
typedef struct {
    WinNews news;            /* of the last win, for its results */
    int32_t stops_unseen;    /* unlocked since the map was last shown */
    const Course *heads_for; /* where the firefly is to go when the map opens, or NULL */
} Quest;

/* Once a slot is chosen: the opening if it has not been seen there, and then the map. */
void quest_begin(Screen *screen);

/* On the tick of a win, in the campaign or outside it. */
void quest_note_win(Game *game, Course *course, Take *take);

/* From the results of a level of the campaign to the next level; at the end of a world to the map,
 * whose gate opens; and after the last level to the ending. quest_way_on names which. */
void quest_go_on(Screen *screen);
const char *quest_way_on(const Screen *screen);

Music quest_music_for(const Course *course);
