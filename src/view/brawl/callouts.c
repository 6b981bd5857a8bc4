#include "view/brawl/callouts.h"
#include "pecking/view/palette.h"
#include "pecking/view/teams.h"
#include "view/actors/bursts.h"

/* In screen units, so that words clear the marker at any zoom. */
static const float marker_height = 20;

static const struct {
    int32_t streak;
    const char *text;
} cheers[] = {
    {3, "Peckish!"},     {5, "Fowl play!"}, {8, "Egg-cellent!"},
    {12, "Impeccable!"}, {16, "Hen-sane!"}, {20, "Poultry in motion!"},
};

/* One blow can hit several hens, and so pass a mark without landing on it. */
static void cheer_streak(Labels *labels, const Brawler *hen, Vec2 at) {
    if (hen->info.streak <= hen->was.streak || hen->info.streak < 2) {
        return;
    }
    char text[sizeof labels->items[0].text];
    SDL_snprintf(text, sizeof text, "%d in a row", (int)hen->info.streak);
    labels_say(labels, LABEL_NOTICE, text, COLOUR_CORN, at);
    for (size_t i = 0; i < SDL_arraysize(cheers); i++) {
        if (hen->was.streak < cheers[i].streak && hen->info.streak >= cheers[i].streak) {
            labels_say(labels, LABEL_CHEER, cheers[i].text, player_colour(hen->info.player), at);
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
    } else if (event.kind == EVENT_TOOK_OVER) {
        labels_say(labels, LABEL_NOTICE, "Your new hen", player_colour(event.amount), at);
    } else if (event.kind == EVENT_TOWER_SLAMMED) {
        labels_say(labels, LABEL_CHEER, "Slam!", COLOUR_FIREFLY, at);
    }
}

static void call_out(Labels *labels, const Brawler *hen, const World *world, float span) {
    Vec2 at = above(hen->actor.now.feet, brawler_height(hen) + 5 + marker_height * span);
    if (hen->info.score > hen->was.score) {
        labels_count(labels, hen->info.score - hen->was.score, at);
    }
    if (hen->info.captures > hen->was.captures) {
        labels_say(labels, LABEL_CHEER, "Got her!", team_colour(hen->info.team), at);
    }
    cheer_streak(labels, hen, at);
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].hen == hen->actor.id) {
            answer_event(labels, events.items[i], at);
        }
    }
}

void callouts_tick(Markers *markers, const Troupe *troupe, float span) {
    for (int32_t player = 0; player < markers->count; player++) {
        const Brawler *hen = troupe_find(troupe, markers->of[player].hen);
        if (hen) {
            call_out(&markers->of[player].labels, hen, troupe->world, span);
        }
    }
}
