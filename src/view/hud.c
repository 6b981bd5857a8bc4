#include "pecking/sim/events.h"
#include "view/hud/state.h"

enum { LONG_AGO = -60 * TICKS_PER_SECOND };

static int32_t focus_flock_size(const World *world) {
    MemberId focus = world_info(world).focus;
    return focus == NO_MEMBER ? 0 : flock_info_of(world, focus).follower_count + 1;
}

Hud *hud_create(Canvas *canvas, Font *font, const World *world, const char *number) {
    Hud *hud = SDL_malloc(sizeof *hud);
    if (!hud) {
        SDL_OutOfMemory();
        return NULL;
    }
    *hud = (Hud){.painter = painter_for(canvas, font),
                 .world = world,
                 .number = number,
                 .total_corn = level_count_tiles(world_level(world), TILE_CORN),
                 .total_owlets = level_count_entities(world_level(world), ENTITY_OWLET),
                 .hens = {focus_flock_size(world), LONG_AGO, false},
                 .corn = {world_info(world).corn, LONG_AGO, false},
                 .owlets = {world_info(world).owlets, LONG_AGO, false},
                 .toast.shown_at = LONG_AGO};
    return hud;
}

void hud_destroy(Hud *hud) {
    SDL_free(hud);
}

void hud_announce(Hud *hud, const char *text) {
    hud->toast = (Toast){.shown_at = hud->now};
    SDL_utf8strlcpy(hud->toast.text, text, sizeof hud->toast.text);
}

static void announce_unlock(Hud *hud, Form form) {
    if (!(hud->forms_announced & 1U << form)) {
        hud->forms_announced |= 1U << form;
        hud_announce(hud, "Enough hens for a tower! Press");
        hud->toast.names_tower_key = true;
    }
}

static void hear(Hud *hud, Event event) {
    char text[sizeof hud->toast.text];
    const char *hens = event.amount == 1 ? "hen" : "hens";
    switch (event.kind) {
    case EVENT_FORM_UNLOCKED:
        announce_unlock(hud, (Form)event.amount);
        break;
    case EVENT_FLOCK_SLEPT:
        SDL_snprintf(text, sizeof text, "%d %s fell asleep, too far from the firefly", event.amount,
                     hens);
        hud_announce(hud, text);
        break;
    case EVENT_CHECKPOINT:
        hud_announce(hud, "Checkpoint");
        break;
    case EVENT_FORM_STARTED:
    case EVENT_RETRIED:
    case EVENT_WON:
        hud->toast.shown_at = LONG_AGO;
        break;
    default:
        break;
    }
}

static void count(const Hud *hud, Counter *counter, int32_t value) {
    if (value != counter->value) {
        *counter = (Counter){value, hud->now, value < counter->value};
    }
}

void hud_tick(Hud *hud) {
    WorldInfo info = world_info(hud->world);
    EventList events = world_events(hud->world);
    hud->now++;
    count(hud, &hud->hens, focus_flock_size(hud->world));
    count(hud, &hud->corn, info.corn);
    count(hud, &hud->owlets, info.owlets);
    bool stuck = info.status == STATUS_LOST || info.goal_out_of_reach;
    hud->stuck_ticks = stuck ? hud->stuck_ticks + 1 : 0;
    for (int32_t i = 0; i < events.count; i++) {
        hear(hud, events.items[i]);
    }
}

void hud_draw(Hud *hud, const HudCues *cues, float blend) {
    static const HudCues qwerty = {
        .tower.name = "X", .switch_flock.name = "Tab", .retry.name = "R", .pause.name = "Esc"};
    canvas_use_screen(hud->painter.canvas);
    hud_draw_counters(hud, cues ? cues : &qwerty, blend);
    hud_draw_notices(hud, cues ? cues : &qwerty, blend);
}
