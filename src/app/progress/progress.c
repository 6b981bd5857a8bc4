#include "app/progress/progress.h"
#include <SDL.h>

enum { NOT_IN_CAMPAIGN = -1, UNWON_LEVELS_ALLOWED = 1 };

void progress_open(Progress *progress, const char *folder, const CourseList *campaign,
                   Toasts *toasts) {
    *progress = (Progress){.campaign = campaign};
    for (int i = 0; i < SLOT_COUNT; i++) {
        slot_open(&progress->slots[i], folder, i + 1, toasts);
    }
}

void progress_close(Progress *progress) {
    for (int i = 0; i < SLOT_COUNT; i++) {
        slot_close(&progress->slots[i]);
    }
}

void progress_tend(Progress *progress, int64_t now, bool busy) {
    for (int i = 0; i < SLOT_COUNT; i++) {
        if (keeper_is_due_unless(&progress->slots[i].keeper, now, busy)) {
            slot_write(&progress->slots[i]);
        }
    }
}

Medals medals_offered(const Course *course) {
    Score full = course->full;
    return (Medals)(full.hens > 0) << MEDAL_HENS | (Medals)(full.owlets > 0) << MEDAL_OWLETS |
           (Medals)(full.corn > 0) << MEDAL_CORN | (Medals)(full.ticks > 0) << MEDAL_PAR;
}

Medals medals_earned(const Course *course, Score score) {
    Score full = course->full;
    return medals_offered(course) & ((Medals)(score.hens >= full.hens) << MEDAL_HENS |
                                     (Medals)(score.owlets >= full.owlets) << MEDAL_OWLETS |
                                     (Medals)(score.corn >= full.corn) << MEDAL_CORN |
                                     (Medals)score_beats_par(score, full) << MEDAL_PAR);
}

int32_t medals_count(Medals medals) {
    int32_t count = 0;
    for (; medals; medals &= medals - 1) {
        count++;
    }
    return count;
}

static int32_t index_of(const Progress *progress, const Course *course) {
    for (int32_t i = 0; i < progress->campaign->count; i++) {
        if (&progress->campaign->items[i] == course) {
            return i;
        }
    }
    return NOT_IN_CAMPAIGN;
}

typedef struct {
    int32_t world;
    const char *path;
} Listing;

static Listing listing_at(const Progress *progress, int32_t index) {
    const CampaignWorld *worlds = progress->campaign->campaign->worlds;
    int32_t world = 0;
    for (; index >= worlds[world].level_count; world++) {
        index -= worlds[world].level_count;
    }
    return (Listing){world, worlds[world].levels[index]};
}

static const SavedLevel *saved_at(const Progress *progress, int slot, int32_t index) {
    return save_find(slot_save(&progress->slots[slot]), listing_at(progress, index).path);
}

/* The unlocked levels are always the first so many. */
static int32_t unlocked_count(const Progress *progress, int slot) {
    int32_t count = 0;
    int32_t unwon = 0;
    for (int32_t i = 0; i < progress->campaign->count; i++) {
        bool won = saved_at(progress, slot, i) != NULL;
        bool is_open = i < count || won || unwon <= UNWON_LEVELS_ALLOWED;
        bool is_broken = !progress->campaign->items[i].level;
        count = is_open ? i + 1 + (won || is_broken) : count;
        unwon += !won && !is_broken;
    }
    return SDL_min(count, progress->campaign->count);
}

static Score best_of(const SavedLevel *saved) {
    return (Score){
        .hens = saved->hens, .owlets = saved->owlets, .corn = saved->corn, .ticks = saved->ticks};
}

Standing progress_standing(const Progress *progress, const Course *course) {
    int32_t index = index_of(progress, course);
    if (index == NOT_IN_CAMPAIGN) {
        return (Standing){0};
    }
    const SavedLevel *saved = saved_at(progress, progress->current, index);
    if (!saved) {
        return (Standing){.unlocked = index < unlocked_count(progress, progress->current)};
    }
    return (Standing){true, true, saved->medals & medals_offered(course), best_of(saved),
                      saved->assisted};
}

static void add_level(Totals *totals, const Course *course, const SavedLevel *saved) {
    Score full = course->full;
    totals->levels++;
    totals->medals_offered += medals_count(medals_offered(course));
    totals->all_hens += full.hens;
    totals->all_owlets += full.owlets;
    totals->all_corn += full.corn;
    if (saved) {
        /* The level may hold less than it did when it was won. */
        totals->levels_won++;
        totals->medals += medals_count(saved->medals & medals_offered(course));
        totals->hens += SDL_min(saved->hens, full.hens);
        totals->owlets += SDL_min(saved->owlets, full.owlets);
        totals->corn += SDL_min(saved->corn, full.corn);
    }
}

Totals progress_totals_of_slot(const Progress *progress, int slot, int32_t world) {
    Totals totals = {.seconds_played = slot_save(&progress->slots[slot])->seconds_played};
    for (int32_t i = 0; i < progress->campaign->count; i++) {
        bool is_asked = world == ALL_WORLDS || listing_at(progress, i).world == world;
        if (is_asked && progress->campaign->items[i].level) {
            add_level(&totals, &progress->campaign->items[i], saved_at(progress, slot, i));
        }
    }
    return totals;
}

Totals progress_totals(const Progress *progress, int32_t world) {
    return progress_totals_of_slot(progress, progress->current, world);
}

static void improve(SavedLevel *saved, const WinNews *news, Score score, bool assisted) {
    saved->hens = SDL_max(news->to_beat.hens, score.hens);
    saved->owlets = SDL_max(news->to_beat.owlets, score.owlets);
    saved->corn = SDL_max(news->to_beat.corn, score.corn);
    saved->ticks = SDL_min(news->to_beat.ticks, score.ticks);
    saved->medals |= news->earned;
    saved->assisted = assisted && (news->first_win || saved->assisted);
    saved->assisted_medals = assisted ? saved->assisted_medals | news->new_medals
                                      : saved->assisted_medals & ~news->earned;
}

static bool beats_ghost(const Progress *progress, const Course *course, const Replay *run) {
    Replay *ghost = progress_load_ghost(progress, course);
    bool beats = !ghost || playback_start(run).length < playback_start(ghost).length;
    replay_destroy(ghost);
    return beats;
}

WinNews progress_record_win(Progress *progress, const Course *course, Score score,
                            const Replay *run, bool assisted) {
    WinNews news = {.earned = medals_earned(course, score), .to_beat = score};
    int32_t index = index_of(progress, course);
    Slot *slot = &progress->slots[progress->current];
    if (index == NOT_IN_CAMPAIGN || !slot_begin(slot)) {
        return news;
    }
    const char *path = listing_at(progress, index).path;
    int32_t unlocked_before = unlocked_count(progress, progress->current);
    news.new_ghost = run && beats_ghost(progress, course, run);
    SavedLevel *saved = save_find(slot->save, path);
    news.first_win = !saved;
    news.to_beat = saved ? best_of(saved) : score;
    saved = saved ? saved : save_add(slot->save, path);
    if (saved) {
        news.new_medals = news.earned & ~saved->medals;
        improve(saved, &news, score, assisted);
        news.newly_unlocked = unlocked_count(progress, progress->current) - unlocked_before;
        news.new_ghost = news.new_ghost && ghosts_keep(&slot->ghosts, path, run);
        slot_write(slot);
    }
    return news;
}

Replay *progress_load_ghost(const Progress *progress, const Course *course) {
    if (!course->level || !progress_standing(progress, course).won) {
        return NULL;
    }
    return ghosts_load(&progress->slots[progress->current].ghosts,
                       listing_at(progress, index_of(progress, course)).path, course->level);
}

Course *progress_place_of_slot(const Progress *progress, int slot) {
    const char *at = slot_save(&progress->slots[slot])->at;
    int32_t unlocked = unlocked_count(progress, slot);
    int32_t after_wins = 0;
    for (int32_t i = 0; i < unlocked; i++) {
        if (at && SDL_strcmp(listing_at(progress, i).path, at) == 0) {
            return &progress->campaign->items[i];
        }
        after_wins = saved_at(progress, slot, i) ? SDL_min(i + 1, unlocked - 1) : after_wins;
    }
    return unlocked > 0 ? &progress->campaign->items[at ? after_wins : 0] : NULL;
}

Course *progress_place(const Progress *progress) {
    return progress_place_of_slot(progress, progress->current);
}

void progress_stand_at(Progress *progress, const Course *course) {
    int32_t index = index_of(progress, course);
    Slot *slot = &progress->slots[progress->current];
    if (index != NOT_IN_CAMPAIGN && slot_begin(slot) &&
        save_stand_at(slot->save, listing_at(progress, index).path)) {
        keeper_note_change(&slot->keeper);
    }
}

bool progress_has_seen(const Progress *progress, StoryPart part) {
    const Save *save = slot_save(&progress->slots[progress->current]);
    return part == STORY_OPENING ? save->opening_seen : save->ending_seen;
}

void progress_note_seen(Progress *progress, StoryPart part) {
    Slot *slot = &progress->slots[progress->current];
    if (!progress_has_seen(progress, part) && slot_begin(slot)) {
        *(part == STORY_OPENING ? &slot->save->opening_seen : &slot->save->ending_seen) = true;
        slot_write(slot);
    }
}
