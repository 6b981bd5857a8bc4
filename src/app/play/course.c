#include "app/play/course.h"
#include "app/files/load.h"
#include "pecking/formats/system.h"
#include <SDL.h>

static bool out_of_memory(const char *path) {
    fprintf(stderr, "%s: out of memory\n", path);
    return false;
}

static bool name_course(Course *course, const char *own_name, const char *level_path) {
    const char *name = own_name && *own_name ? own_name : path_name(level_path);
    return SDL_asprintf(&course->name, "%s", name) >= 0 || out_of_memory(level_path);
}

bool course_open(Course *course, const char *level_path) {
    Level *level = level_source_open(&course->source, level_path);
    return level && course_adopt(course, level, level_path);
}

bool course_adopt(Course *course, Level *level, const char *level_path) {
    course->level = level;
    course->full = (Score){.hens = level_hen_count(level),
                           .owlets = level_count_entities(level, ENTITY_OWLET),
                           .corn = level_count_tiles(level, TILE_CORN),
                           .ticks = level->par_ticks};
    return name_course(course, level->name, level_path);
}

bool course_renew(Course *course, Level *level) {
    level_destroy(course->level);
    SDL_free(course->name);
    course->name = NULL;
    course->won = false;
    return course_adopt(course, level, course->source.path);
}

bool course_catch_up(Course *course, int64_t now) {
    Level *level = NULL;
    level_source_catch_up(&course->source, now, &level);
    if (level && !levels_are_alike(level, course->level)) {
        return course_renew(course, level);
    }
    level_destroy(level);
    return true;
}

void course_close(Course *course) {
    level_source_close(&course->source);
    level_destroy(course->level);
    replay_destroy(course->replay);
    SDL_free(course->name);
    *course = (Course){0};
}

/* A level that cannot be read leaves its course with a name and nothing else. */
static bool open_beside(Course *course, const char *campaign_path, const char *level_path) {
    char *path = NULL;
    int folder = (int)(path_name(campaign_path) - campaign_path);
    if (SDL_asprintf(&path, "%.*s%s", folder, campaign_path, level_path) < 0) {
        return out_of_memory(campaign_path);
    }
    Level *level = level_source_open(&course->source, path);
    bool named = level ? course_adopt(course, level, path) : name_course(course, NULL, path);
    SDL_free(path);
    return named;
}

bool course_list_open(CourseList *list, const char *campaign_path) {
    list->campaign = load_campaign(campaign_path);
    if (!list->campaign) {
        return false;
    }
    size_t total = (size_t)list->campaign->worlds[0].level_count;
    for (int32_t w = 1; w < list->campaign->world_count; w++) {
        total += (size_t)list->campaign->worlds[w].level_count;
    }
    list->items = SDL_calloc(total, sizeof *list->items);
    if (!list->items) {
        return out_of_memory(campaign_path);
    }
    bool any_opened = false;
    uint32_t motifs_seen = 0;
    for (int32_t w = 0; w < list->campaign->world_count; w++) {
        const CampaignWorld *world = &list->campaign->worlds[w];
        for (int32_t i = 0; i < world->level_count; i++) {
            Course *course = &list->items[list->count++];
            course->world_name = world->name;
            snprintf(course->number, sizeof course->number, "%d-%d", w + 1, i + 1);
            course->world = w;
            course->is_set_piece = i == world->level_count - 1;
            if (!open_beside(course, campaign_path, world->levels[i])) {
                return false;
            }
            any_opened |= course->level != NULL;
            course->motif = course->level ? motif_of(course->level, &motifs_seen) : MOTIF_STROLL;
        }
    }
    return any_opened;
}

void course_list_close(CourseList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        course_close(&list->items[i]);
    }
    SDL_free(list->items);
    campaign_destroy(list->campaign);
    *list = (CourseList){0};
}

void course_note_win(Course *course, Score score) {
    Score best = course->won ? course->best : score;
    course->best = (Score){.hens = SDL_max(best.hens, score.hens),
                           .owlets = SDL_max(best.owlets, score.owlets),
                           .corn = SDL_max(best.corn, score.corn),
                           .ticks = SDL_min(best.ticks, score.ticks)};
    course->to_beat = best;
    course->last = score;
    course->won = true;
}

Course *course_after(const CourseList *list, const Course *course) {
    bool passed = false;
    for (int32_t i = 0; i < list->count; i++) {
        if (passed && list->items[i].level) {
            return &list->items[i];
        }
        passed |= &list->items[i] == course;
    }
    return NULL;
}
