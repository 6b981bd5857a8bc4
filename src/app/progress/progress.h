/* The player's way through the campaign, in the slot that is being played. Levels are known by
 * their paths in the campaign file, so reordering or adding levels loses nothing. Whatever changes
 * is saved from here, and a failure is shown and tried again: callers need do neither. */
#pragma once
#include "app/play/course.h"
#include "app/progress/slot.h"

enum { SLOT_COUNT = 3 };

typedef struct {
    const CourseList *campaign; /* may be read later; empty until then */
    Slot slots[SLOT_COUNT];
    int current;
} Progress;

/* How things stand with one level. All is zero outside the campaign. */
typedef struct {
    bool unlocked, won;
    Medals medals; /* each earned in any run */
    Score best;    /* once won; each figure stands by itself */
    bool assisted; /* it has been won only with an assist */
} Standing;

/* What one win has changed. */
typedef struct {
    bool first_win;
    Medals earned, new_medals; /* by this run; and of those, the ones not held before */
    Score to_beat;             /* the best before it, or the win itself if it was the first */
    bool new_ghost;
    int32_t newly_unlocked; /* levels */
} WinNews;

/* Over the levels of the campaign, or of one world. Those that only the save knows do not count. */
typedef struct {
    int32_t levels, levels_won;
    int32_t medals, medals_offered;
    int32_t hens, owlets, corn; /* the sums of the bests */
    int32_t all_hens, all_owlets, all_corn;
    int32_t seconds_played; /* in the whole slot */
} Totals;

enum { ALL_WORLDS = -1 };

/* Reads the slots, and makes the first current. The folder ends in a slash, or is NULL when there
 * is none; all three arguments must outlive it. */
void progress_open(Progress *progress, const char *folder, const CourseList *campaign,
                   Toasts *toasts);
/* Writes whatever is waiting. */
void progress_close(Progress *progress);
/* Each frame: writes what is due. `busy` is as for keeper_is_due_unless. */
void progress_tend(Progress *progress, int64_t now, bool busy);

/* A level is unlocked when at most one before it is unwon, or it is not past the one that follows
 * the farthest win. One that could not be loaded holds nothing up, and is in no total. */
Standing progress_standing(const Progress *progress, const Course *course);
Totals progress_totals(const Progress *progress, int32_t world);
Totals progress_totals_of_slot(const Progress *progress, int slot, int32_t world);

/* `run` is copied, and may be NULL. Outside the campaign nothing is kept, and only `earned` and
 * `to_beat` are filled in. Not for a watched replay. */
WinNews progress_record_win(Progress *progress, const Course *course, Score score,
                            const Replay *run, bool assisted);
/* The quickest win, for replay_destroy. NULL when there is none, or the level or the rules have
 * changed since. It reads a file, so keep the result. */
Replay *progress_load_ghost(const Progress *progress, const Course *course);

/* Where the player last stood, else the first level. NULL while the campaign is unread. */
Course *progress_place(const Progress *progress);
Course *progress_place_of_slot(const Progress *progress, int slot);
/* Cheap enough for every step on the map. */
void progress_stand_at(Progress *progress, const Course *course);

typedef enum { STORY_OPENING, STORY_ENDING } StoryPart;
bool progress_has_seen(const Progress *progress, StoryPart part);
void progress_note_seen(Progress *progress, StoryPart part);

/* A level with no owlets, corn or par time has no medal for them. */
Medals medals_offered(const Course *course);
Medals medals_earned(const Course *course, Score score);
int32_t medals_count(Medals medals);
