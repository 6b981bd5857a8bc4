#include "pecking/view/sign_keys.h"
#include "view/hud/state.h"

#define GAUGE_SLIDE_PER_TICK 0.1F

static int32_t focus_flock_size(const World *world) {
    MemberId focus = world_info(world).focus;
    return focus == NO_MEMBER ? 0 : flock_info_of(world, focus).follower_count + 1;
}

static void open_rescue(Hud *hud) {
    const World *world = hud->world;
    hud->total_corn = level_count_tiles(world_level(world), TILE_CORN);
    hud->total_owlets = level_count_entities(world_level(world), ENTITY_OWLET);
    hud->hens = (Counter){focus_flock_size(world), LONG_AGO, false};
    hud->corn = (Counter){world_info(world).corn, LONG_AGO, false};
    hud->owlets = (Counter){world_info(world).owlets, LONG_AGO, false};
    form_bar_follow(hud);
    for (FormSlot *slot = hud->slots; slot < hud->slots + FORM_COUNT; slot++) {
        slot->changed_at = slot->unlocked_at = slot->refused_at = LONG_AGO;
    }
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
                 .toast.shown_at = LONG_AGO};
    if (world_level(world)->mode == MODE_RESCUE) {
        open_rescue(hud);
    } else if (!brawl_hud_open(hud)) {
        hud_destroy(hud);
        SDL_OutOfMemory();
        return NULL;
    }
    return hud;
}

void hud_destroy(Hud *hud) {
    if (hud) {
        SDL_free(hud->brawl);
        SDL_free(hud);
    }
}

void hud_announce(Hud *hud, const char *text) {
    hud->toast = (Toast){.shown_at = hud->now};
    SDL_utf8strlcpy(hud->toast.text, text, sizeof hud->toast.text);
}

void hud_count(const Hud *hud, Counter *counter, int32_t value) {
    if (value != counter->value) {
        *counter = (Counter){value, hud->now, value < counter->value};
    }
}

static void follow_world(Hud *hud, bool rewinding) {
    WorldInfo info = world_info(hud->world);
    hud->now++;
    hud_count(hud, &hud->hens, focus_flock_size(hud->world));
    hud_count(hud, &hud->corn, info.corn);
    hud_count(hud, &hud->owlets, info.owlets);
    form_bar_follow(hud);
    boss_bar_follow(hud);
    bool stuck = info.status == STATUS_LOST || info.goal_out_of_reach;
    hud->stuck_ticks = stuck ? hud->stuck_ticks + 1 : 0;
    float slid = hud->gauge.presence + (rewinding ? GAUGE_SLIDE_PER_TICK : -GAUGE_SLIDE_PER_TICK);
    hud->gauge.presence = SDL_clamp(slid, 0.0F, 1.0F);
    hud->gauge.running = rewinding;
}

void hud_tick(Hud *hud) {
    if (hud->brawl) {
        hud->now++;
        brawl_hud_tick(hud);
        return;
    }
    follow_world(hud, false);
    EventList events = world_events(hud->world);
    for (int32_t i = 0; i < events.count; i++) {
        hud_note_event(hud, events.items[i]);
    }
}

void hud_rewound(Hud *hud, int32_t reach) {
    RewindGauge *gauge = &hud->gauge;
    gauge->full = gauge->running ? gauge->full : reach;
    gauge->left = reach;
    gauge->at_start = world_info(hud->world).tick == 0;
    hud->toast.shown_at = LONG_AGO;
    follow_world(hud, true);
}

KeyCap hud_key_for(const HudCues *cues, unsigned button) {
    const KeyCap *forms[] = {[FORM_TOWER] = &cues->tower,
                             [FORM_BRIDGE] = &cues->bridge,
                             [FORM_BALL] = &cues->ball,
                             [FORM_KITE] = &cues->kite,
                             [FORM_GIANT] = &cues->giant};
    _Static_assert(SDL_arraysize(forms) == FORM_COUNT,
                   "each form has a key in HudCues and in SignKeys");
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (form_button(form) == button) {
            return *forms[form];
        }
    }
    return cues->peck;
}

static HudCues usual_cues(void) {
    const SignKeys *keys = &usual_sign_keys;
    return (HudCues){.tower = keys->tower,
                     .bridge = keys->bridge,
                     .ball = keys->ball,
                     .kite = keys->kite,
                     .giant = keys->giant,
                     .peck = keys->peck,
                     .switch_flock = keys->switch_flock,
                     .rewind = keys->rewind,
                     .retry = keys->retry,
                     .pause.name = "Esc"};
}

void hud_draw(Hud *hud, const HudCues *cues, float blend) {
    const HudCues usual = usual_cues();
    cues = cues ? cues : &usual;
    canvas_use_screen(hud->painter.canvas);
    if (hud->brawl) {
        hud->cards_room = brawl_hud_draw(hud, cues, blend);
    } else {
        hud_draw_counters(hud, cues, blend);
        boss_bar_draw(hud, cues, blend);
    }
    hud_draw_notices(hud, cues, blend);
}
