/* Levels as the player meets them: numbered, named, and with the best results of this sitting. */
#pragma once
#include "app/files/level_source.h"
#include "app/play/motif.h"
#include "pecking/formats/campaign.h"
#include "pecking/formats/replay.h"

typedef struct {
    int32_t hens, owlets, corn;
    int32_t ticks;
    int32_t on_plates; /* of those hens, the ones left holding a plate down */
} Score;

/* Where a level was chosen, and so where the player goes back to. */
typedef enum { ORIGIN_GAME, ORIGIN_SHELF, ORIGIN_EDITOR, ORIGIN_SET_UP, ORIGIN_STAMPEDE } Origin;

typedef struct {
    Level *level; /* NULL for one of the campaign that cannot be read; its source says why */
    Origin origin;
    char *name;             /* the level's own, else its file's */
    char number[24];        /* such as "1-2"; empty outside the campaign */
    const char *world_name; /* NULL outside the campaign */
    int32_t world;
    bool is_set_piece; /* the last of its world */
    Motif motif;       /* for its card */
    Score full;        /* all there is to find, and the par time or 0 */
    bool won;
    Score last, best; /* once won; each best figure stands by itself */
    Score to_beat;    /* the best before the last win, or that win if it was the first */
    LevelSource source;
    BrawlSetup setup; /* of an arena of the set-up screen, for its next round */
    /* Only the level named on the command line has these, and its arena the last. */
    Replay *replay;
    const char *replay_path, *record_path;
} Course;

typedef struct {
    Campaign *campaign;
    Course *items; /* in playing order */
    int32_t count;
} CourseList;

/* Both start from zeroed memory and print what is wrong with the files. Close them even so.
 * A campaign opens if any of its levels does. */
bool course_open(Course *course, const char *level_path);
bool course_list_open(CourseList *list, const char *campaign_path);
/* As course_open, for a level that is in memory. The course owns it from here on. */
bool course_adopt(Course *course, Level *level, const char *level_path);
void course_close(Course *course);
void course_list_close(CourseList *list);

/* Takes over a newer level from its source, and forgets the results of the old one. */
bool course_renew(Course *course, Level *level);
/* Renews it if its file has been changed since it was last played. False when out of memory. */
bool course_catch_up(Course *course, int64_t now);

static inline bool score_beats_par(Score score, Score full) {
    /* In whole seconds, as times are shown. */
    return full.ticks > 0 && score.ticks / TICKS_PER_SECOND <= full.ticks / TICKS_PER_SECOND;
}

void course_note_win(Course *course, Score score);

/* The next that can be played. NULL after the last, and for a level outside the campaign. */
Course *course_after(const CourseList *list, const Course *course);
