#include "app/game.h"
#include "pecking/sim/observe.h"

void quest_begin(Screen *screen) {
    Game *game = screen->game;
    Place map = {&map_screen, NULL, NULL};
    game->quest = (Quest){0};
    if (progress_has_seen(&game->progress, STORY_OPENING)) {
        screens_fade_to(&game->screens, map);
    } else {
        progress_note_seen(&game->progress, STORY_OPENING);
        show_opening(game, map);
    }
}

void quest_note_win(Game *game, Course *course, Take *take) {
    Quest *quest = &game->quest;
    course_note_win(course, take_score(take));
    quest->news = progress_record_win(&game->progress, course, course->last, take_whole_run(take),
                                      world_level(take->world)->assists != 0);
    quest->stops_unseen += quest->news.newly_unlocked;
    if (!course->world_name) {
        quest->news.to_beat = course->to_beat;
    }
}

static Feats feats_of(const Progress *progress) {
    Totals totals = progress_totals(progress, ALL_WORLDS);
    int32_t seconds = SDL_min(totals.seconds_played, INT32_MAX / TICKS_PER_SECOND);
    return (Feats){.hens = {totals.hens, totals.all_hens},
                   .owlets = {totals.owlets, totals.all_owlets},
                   .corn = {totals.corn, totals.all_corn},
                   .medals = {totals.medals, totals.medals_offered},
                   .ticks = seconds * TICKS_PER_SECOND};
}

void quest_go_on(Screen *screen) {
    Game *game = screen->game;
    Course *next = course_after(&game->campaign, screen->course);
    progress_stand_at(&game->progress, next ? next : screen->course);
    if (!next) {
        progress_note_seen(&game->progress, STORY_ENDING);
        show_ending(game, feats_of(&game->progress), (Place){&map_screen, NULL, screen->course});
    } else if (next->world == screen->course->world) {
        screens_fade_to(&game->screens, (Place){&play_screen, NULL, next});
    } else {
        game->quest.heads_for = next;
        screens_fade_to(&game->screens, (Place){&map_screen, NULL, screen->course});
    }
}

const char *quest_way_on(const Screen *screen) {
    const Course *next = course_after(&screen->game->campaign, screen->course);
    if (!next) {
        return "Finish";
    }
    return next->world == screen->course->world ? "Next level" : "Next world";
}

Music quest_music_for(const Course *course) {
    return course->is_set_piece ? MUSIC_SET_PIECE : music_for_level(course->level);
}
