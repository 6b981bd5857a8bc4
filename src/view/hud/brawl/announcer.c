/* Which turns of a brawl are worth a banner, and what it says. */
#include "pecking/view/names.h"
#include "view/happenings.h"
#include "view/hud/brawl/state.h"
#include <stdarg.h>

enum {
    BANNER_TICKS = 3 * TICKS_PER_SECOND,
    /* Ranks and loyal followers come and go by the second, and good news is not told each time. */
    QUIET_TICKS = 15 * TICKS_PER_SECOND,
};

static const struct {
    const char *name, *arrival;
} weathers[] = {
    [WEATHER_CLEAR] = {"Clear skies", "The sky clears"},
    [WEATHER_WIND] = {"Wind", "Wind! It carries your jumps"},
    [WEATHER_RAIN] = {"Rain", "Rain! The ground is slippery"},
    [WEATHER_FOG] = {"Fog", "Fog! Keep your flock close"},
    [WEATHER_STORM] = {"A storm", "A storm! Mind the gusts"},
};

/* One that is showing changes its words without coming in again. */
__attribute__((format(printf, 4, 5))) static void show(const Hud *hud, Banner *banner, Icon icon,
                                                       const char *format, ...) {
    *banner = (Banner){.icon = icon,
                       .shown_at = hud->now < banner->hidden_at ? banner->shown_at : hud->now,
                       .hidden_at = hud->now + BANNER_TICKS};
    va_list values;
    va_start(values, format);
    SDL_vsnprintf(banner->text, sizeof banner->text, format, values);
    va_end(values);
}

/* In the last tick, or NULL. */
static const Event *refusal_of(const Hud *hud, MemberId hen) {
    EventList events = world_events(hud->world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_FORM_REFUSED && events.items[i].hen == hen) {
            return &events.items[i];
        }
    }
    return NULL;
}

void announce_round(Hud *hud, const BrawlInfo *before) {
    BrawlHud *brawl = hud->brawl;
    const BrawlInfo *info = &brawl->info;
    const Event *change = happened(hud->world, EVENT_WEATHER_CHANGED);
    if (info->frenzy && !before->frenzy) {
        show(hud, &brawl->frenzy, ICON_STREAK, "Frenzy! %d seconds to the bell",
             seconds_up(info->ticks_left));
        brawl->frenzy.urgent = true;
    }
    if (change) {
        show(hud, &brawl->weather, weather_icon((Weather)change->amount), "%s",
             weathers[change->amount].arrival);
    } else if (info->weather_in_ticks > 0 && info->weather_in_ticks <= BANNER_TICKS) {
        show(hud, &brawl->weather, weather_icon(info->next_weather), "%s in %d",
             weathers[info->next_weather].name, seconds_up(info->weather_in_ticks));
    }
}

static void announce_new_hen(Hud *hud, Card *card, bool captured) {
    if (card->player.hen == NO_MEMBER) {
        show(hud, &card->banner, ICON_CAPTURE, "Captured! Watching");
    } else {
        show(hud, &card->banner, captured ? ICON_CAPTURE : ICON_HEN, "%s Now %s",
             captured ? "Captured!" : "Back in!",
             hen_name(world_seed(hud->world), card->player.hen).text);
    }
    card->banner.urgent = captured;
    card->took_over_at = hud->now;
}

static void announce_refusal(Hud *hud, Card *card, int32_t needed) {
    if (needed > 0) {
        show(hud, &card->banner, ICON_TOWER, "Tower: %d of %d loyal hens",
             card->player.loyal_close_by, needed);
    } else {
        show(hud, &card->banner, ICON_TOWER, "No room for a tower");
    }
    card->refused_at = hud->now;
}

/* Good news waits until the player has had time to read whom she steers, and is dropped if it has
 * stopped being true by then. True when it is to be told now. */
static bool falls_due(const Hud *hud, const Card *card, Tidings *tidings, bool holds) {
    bool busy = hud->now - card->took_over_at < BANNER_TICKS;
    bool due = holds && !tidings->stale && !busy && hud->now - tidings->told_at >= QUIET_TICKS;
    tidings->stale = holds && (tidings->stale || !busy);
    tidings->told_at = due ? hud->now : tidings->told_at;
    return due;
}

void announce_player(Hud *hud, Card *card, MemberId hen_before) {
    MemberId hen = card->player.hen;
    const Event *refusal = hen == NO_MEMBER ? NULL : refusal_of(hud, hen);
    if (hen != hen_before) {
        announce_new_hen(hud, card, hen_before != NO_MEMBER);
    } else if (refusal) {
        announce_refusal(hud, card, refusal->amount);
    }
    if (falls_due(hud, card, &card->top_news, card->top)) {
        show(hud, &card->banner, ICON_CROWN, "Top hen of the %s!", team_name(card->player.team));
    }
    if (falls_due(hud, card, &card->tower_news, card->tower_ready)) {
        show(hud, &card->banner, ICON_TOWER, "Tower ready");
        card->banner.names_tower_key = true;
    }
    if (card->banner.names_tower_key && (card->on_tower || !card->tower_ready)) {
        card->banner.hidden_at = SDL_min(card->banner.hidden_at, hud->now + BANNER_FADE_TICKS);
    }
}
