#include "view/brawl/callouts.h"
#include "pecking/view/palette.h"
#include "pecking/view/teams.h"
#include "view/actors/bursts.h"
#include <math.h>

/* In screen units, so that words clear the marker at any zoom. */
static const float marker_height = 20;
static const Vec2 words_size = {80, 24};

static const struct {
    int32_t streak;
    const char *text;
} cheers[] = {
    {3, "Peckish! x3"},      {5, "Fowl play! x5"},  {8, "Egg-cellent! x8"},
    {12, "Impeccable! x12"}, {16, "Hen-sane! x16"}, {20, "Poultry in motion! x20"},
};

/* One blow can hit several hens, and so pass a mark without landing on it. */
static void cheer_streak(Labels *labels, const Brawler *hen, Vec2 at) {
    for (size_t i = 0; i < SDL_arraysize(cheers); i++) {
        if (hen->was.streak < cheers[i].streak && hen->info.streak >= cheers[i].streak) {
            labels_say(labels, LABEL_NOTICE, cheers[i].text, player_colour(hen->info.player), at);
        }
    }
}

static void answer_event(Labels *labels, Event event, Vec2 at) {
    if (event.kind == EVENT_FORM_REFUSED && event.amount > 0) {
        char text[sizeof labels->items[0].text];
        SDL_snprintf(text, sizeof text, "Need %d loyal hens near", (int)event.amount);
        labels_say(labels, LABEL_NOTICE, text, COLOUR_CORN, at);
    } else if (event.kind == EVENT_FORM_REFUSED) {
        labels_announce(labels, event, at);
    } else if (event.kind == EVENT_TOWER_SLAMMED) {
        labels_say(labels, LABEL_NOTICE, "Slam!", COLOUR_FIREFLY, at);
    }
}

static void call_out(Labels *labels, const Brawler *hen, const World *world, float span) {
    Vec2 at = above(hen->actor.now.feet, brawler_height(hen) + 5 + marker_height * span);
    if (hen->info.score > hen->was.score) {
        labels_count(labels, hen->info.score - hen->was.score, at);
    }
    if (hen->info.captures > hen->was.captures) {
        labels_say(labels, LABEL_NOTICE, "Got her!", player_colour(hen->info.player), at);
    }
    cheer_streak(labels, hen, at);
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].hen == hen->actor.id) {
            answer_event(labels, events.items[i], at);
        }
    }
}

/* Where players stand together, the newer words would cover the older. */
static void talk_over_others(Markers *markers, int32_t speaker, float span) {
    const Label *said = &markers->of[speaker].labels.items[LABEL_NOTICE];
    for (int32_t other = 0; said->text[0] && said->age == 0 && other < markers->count; other++) {
        Label *label = &markers->of[other].labels.items[LABEL_NOTICE];
        if (other != speaker && fabsf(label->at.x - said->at.x) < words_size.x * span &&
            fabsf(label->at.y - said->at.y) < words_size.y * span) {
            *label = (Label){0};
        }
    }
}

void callouts_tick(Markers *markers, const Troupe *troupe, float span) {
    for (int32_t player = 0; player < markers->count; player++) {
        const Brawler *hen = troupe_find(troupe, markers->of[player].hen);
        if (hen) {
            call_out(&markers->of[player].labels, hen, troupe->world, span);
            talk_over_others(markers, player, span);
        }
    }
}
