#include "view/camera/director.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/observe.h"
#include "view/actors/motion.h"
#include <SDL.h>

enum { MOST_WITNESSES = 160, SURVEY_TICKS = 20, LEAST_HOLD_TICKS = 5 * TICKS_PER_SECOND };
/* How far from its middle a fight reaches. */
static const Vec2 reach = {16 * TILE_UNITS, 9 * TILE_UNITS};
static const float worth_leaving_for = 1.7F;

/* A fixed few of the hens stand for all, so a survey costs the same in any crowd. */
typedef struct {
    Vec2 feet[MOST_WITNESSES];
    float heat[MOST_WITNESSES];
    int32_t count;
} Survey;

static float heat_of(BrawlerInfo hen) {
    bool fighting = hen.target != NO_MEMBER || hen.stun_ticks > 0;
    return 1.0F + (fighting ? 6.0F : 0) + (hen.errand == ERRAND_ATTACKING ? 3.0F : 0) +
           2 * (float)hen.hits;
}

static void take_survey(Survey *survey, const World *world) {
    int32_t hens = world_info(world).hens;
    survey->count = SDL_min(hens, MOST_WITNESSES);
    for (int32_t i = 0; i < survey->count; i++) {
        MemberId hen = i * hens / survey->count;
        survey->feet[i] = vec2_from_point(member_info(world, hen).feet);
        survey->heat[i] = heat_of(brawler_info(world, hen));
    }
}

typedef struct {
    Vec2 middle;
    float heat;
} Fight;

static Fight fight_around(const Survey *survey, Vec2 place) {
    Fight fight = {place, 0};
    for (int32_t i = 0; i < survey->count; i++) {
        float across = (survey->feet[i].x - place.x) / reach.x;
        float down = (survey->feet[i].y - place.y) / reach.y;
        float heat = survey->heat[i] * (1 - across * across - down * down);
        if (heat > 0) {
            fight.heat += heat;
            fight.middle = mix_places(fight.middle, survey->feet[i], heat / fight.heat);
        }
    }
    return fight;
}

static Fight best_fight(const Survey *survey) {
    Fight best = {{0, 0}, 0};
    for (int32_t i = 0; i < survey->count; i++) {
        Fight fight = fight_around(survey, survey->feet[i]);
        best = fight.heat > best.heat ? fight : best;
    }
    return best;
}

Director director_begin(const World *world) {
    Survey survey;
    take_survey(&survey, world);
    return (Director){best_fight(&survey).middle, 0};
}

void director_tick(Director *director, const World *world) {
    if (++director->held_ticks % SURVEY_TICKS != 0) {
        return;
    }
    Survey survey;
    take_survey(&survey, world);
    Fight own = fight_around(&survey, director->subject);
    director->subject = own.middle;
    if (director->held_ticks >= LEAST_HOLD_TICKS || own.heat == 0) {
        Fight best = best_fight(&survey);
        if (best.heat > own.heat * worth_leaving_for) {
            *director = (Director){best.middle, 0};
        }
    }
}
