#include "app/progress/witness.h"
#include "pecking/sim/events.h"
#include "pecking/sim/surroundings.h"
#include <SDL.h>

enum { HEIRS_IN_A_SUCCESSION = 5 };

Witness witness_start(Achievements *achievements, const Course *course) {
    bool is_real_play = course->origin != ORIGIN_EDITOR && !course->replay;
    return (Witness){.achievements = is_real_play ? achievements : NULL};
}

void witness_release(Witness *witness) {
    SDL_free(witness->log);
    *witness = (Witness){0};
}

/* False when out of memory: a deed that could not be taken back is not counted. */
static bool log_deed(Witness *witness, const World *world, Deed deed) {
    if (witness->log_count == witness->log_room) {
        int32_t room = 2 * witness->log_room + 64;
        DatedDeed *grown = SDL_realloc(witness->log, (size_t)room * sizeof *grown);
        if (!grown) {
            return false;
        }
        witness->log = grown;
        witness->log_room = room;
    }
    witness->log[witness->log_count++] = (DatedDeed){world_info(world).tick, deed};
    witness->counts[deed]++;
    return true;
}

static void count_toward(Witness *witness, const World *world, Deed deed, Achievement achievement) {
    if (log_deed(witness, world, deed) && witness->counts[deed] > witness->credited[deed]) {
        witness->credited[deed]++;
        achievements_add(witness->achievements, achievement, 1);
    }
}

static void see_rout(Witness *witness, const World *world, EntityType foe) {
    achievements_reach(witness->achievements, ACHIEVEMENT_HOT_AIR, foe == ENTITY_AIRSHIP);
    achievements_reach(witness->achievements, ACHIEVEMENT_PLUCKED, foe == ENTITY_GREAT_HAWK);
    achievements_reach(witness->achievements, ACHIEVEMENT_SCRAMBLED, foe == ENTITY_MACHINE);
    if (foe == ENTITY_FOX) {
        count_toward(witness, world, DEED_FOX, ACHIEVEMENT_OUTFOXED);
    }
}

static void see_event(Witness *witness, const World *world, const Event *event) {
    Achievements *achievements = witness->achievements;
    switch (event->kind) {
    case EVENT_CORN_TAKEN:
        count_toward(witness, world, DEED_CORN, ACHIEVEMENT_CORN_FED);
        break;
    case EVENT_TILE_BROKEN:
        if (event->amount != TILE_CRUMBLING) {
            count_toward(witness, world, DEED_BLOCK, ACHIEVEMENT_OMELETTE);
        }
        break;
    case EVENT_HEN_RESCUED:
        count_toward(witness, world, DEED_RESCUE, ACHIEVEMENT_NOT_ON_THE_MENU);
        break;
    case EVENT_FOE_ROUTED:
        see_rout(witness, world, foe_info(world, event->amount).type);
        break;
    case EVENT_PROMOTED:
        log_deed(witness, world, DEED_PROMOTION);
        break;
    case EVENT_BRIDGE_CROSSED:
        achievements_reach(achievements, ACHIEVEMENT_OTHER_SIDE, 1);
        break;
    case EVENT_SPLASHED:
        achievements_reach(achievements, ACHIEVEMENT_CHICKEN_SOUP, 1);
        break;
    case EVENT_FORM_BUILT:
        achievements_reach(achievements, ACHIEVEMENT_FEE_FI_FO_FOWL, event->amount == FORM_GIANT);
        break;
    case EVENT_COOP_WANTS_MORE:
        achievements_reach(achievements, ACHIEVEMENT_ONE_SHORT, event->amount == 1);
        break;
    case EVENT_RETRIED:
    case EVENT_SWITCHED:
        witness->gliding = false;
        break;
    default:
        break;
    }
}

static void see_glide(Witness *witness, int32_t tick, const FlockInfo *flock) {
    bool was_gliding = witness->gliding;
    witness->gliding = flock->form == FORM_KITE && flock->built && !flock->grounded;
    if (witness->gliding && was_gliding) {
        achievements_reach(witness->achievements, ACHIEVEMENT_FREQUENT_FLYER,
                           SDL_abs(flock->base.x - witness->take_off_x) / TILE);
    } else if (witness->gliding) {
        witness->take_off_tick = tick;
        witness->take_off_x = flock->base.x;
    }
}

static void see_rescue_step(Witness *witness, const World *world) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        see_event(witness, world, &events.items[i]);
    }
    WorldInfo info = world_info(world);
    witness->lost = info.status == STATUS_LOST;
    if (info.focus == NO_MEMBER) {
        return;
    }
    FlockInfo flock = flock_info_of(world, info.focus);
    achievements_reach(witness->achievements, ACHIEVEMENT_POULTRY_IN_MOTION, flock.follower_count);
    if (flock.form == FORM_TOWER) {
        achievements_reach(witness->achievements, ACHIEVEMENT_HIGH_AND_MIGHTY, flock.stacked);
    }
    see_glide(witness, info.tick, &flock);
}

void witness_step(Witness *witness, const World *world) {
    if (witness->achievements && world_level(world)->mode == MODE_BRAWL) {
        witness_brawl_step(witness->achievements, world);
    } else if (witness->achievements) {
        see_rescue_step(witness, world);
    }
}

void witness_rewound(Witness *witness, const World *world) {
    WorldInfo info = world_info(world);
    while (witness->log_count > 0 && witness->log[witness->log_count - 1].tick > info.tick) {
        witness->counts[witness->log[--witness->log_count].deed]--;
    }
    witness->gliding = witness->gliding && witness->take_off_tick <= info.tick;
    if (witness->lost && info.status == STATUS_PLAYING) {
        achievements_reach(witness->achievements, ACHIEVEMENT_UNFRIED, 1);
    }
}

/* Rounded down, so that only all of it is 100. */
static int32_t percent(int32_t part, int32_t whole) {
    return whole > 0 ? 100 * part / whole : 0;
}

static void review_campaign(Achievements *achievements, const Progress *progress) {
    Totals all = progress_totals(progress, ALL_WORLDS);
    achievements_reach(achievements, ACHIEVEMENT_HOME_TO_ROOST, all.levels_won);
    for (int32_t world = 0; world < progress->campaign->campaign->world_count; world++) {
        Totals part = progress_totals(progress, world);
        achievements_reach(achievements, ACHIEVEMENT_FREE_RANGE,
                           percent(part.levels_won, part.levels));
    }
    achievements_reach(achievements, ACHIEVEMENT_DOODLE_DONE, percent(all.levels_won, all.levels));
    achievements_reach(achievements, ACHIEVEMENT_MEDAL_DETECTOR, all.medals);
    achievements_reach(achievements, ACHIEVEMENT_GOLDEN_EGG,
                       percent(all.medals, all.medals_offered));
    achievements_reach(achievements, ACHIEVEMENT_PARLIAMENT, all.owlets);
}

void witness_win(Witness *witness, const Progress *progress, const Course *course, Score score) {
    Achievements *achievements = witness->achievements;
    if (!achievements) {
        return;
    }
    if (progress_standing(progress, course).won) {
        review_campaign(achievements, progress);
    }
    achievements_reach(achievements, ACHIEVEMENT_GRADE_A,
                       medals_count(medals_earned(course, score)) == MEDAL_COUNT);
    achievements_add(achievements, ACHIEVEMENT_COUNT_YOUR_CHICKENS, score.hens);
    achievements_reach(achievements, ACHIEVEMENT_SUCCESSION,
                       witness->counts[DEED_PROMOTION] >= HEIRS_IN_A_SUCCESSION);
}
