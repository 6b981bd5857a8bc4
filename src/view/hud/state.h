/* What the HUD remembers from tick to tick. hud.c keeps it, and the files here draw it. */
#pragma once
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/view/hud.h"
#include "view/hud/boss_bar.h"

#define ICON_ROOM 25.0F

enum { TOAST_TICKS = 3 * TICKS_PER_SECOND, LONG_AGO = -60 * TICKS_PER_SECOND };

/* A number that swells for a moment when it changes. */
typedef struct {
    int32_t value;
    int32_t changed_at;
    bool fell;
} Counter;

typedef struct {
    char text[80];
    unsigned button; /* named after the text, or 0 */
    int32_t shown_at;
    bool is_checkpoint;
} Toast;

typedef enum { SLOT_LOCKED, SLOT_NEXT, SLOT_READY, SLOT_ACTIVE } SlotState;

/* One form's place in the form bar. */
typedef struct {
    SlotState state;
    int32_t pips; /* of the next: tenths of the way from the form before */
    int32_t changed_at, unlocked_at, refused_at;
} FormSlot;

typedef struct {
    bool running;
    bool at_start;      /* of the level */
    int32_t left, full; /* the ticks that can be rewound: now, and when this rewind began */
    float presence;     /* from 0 to 1, as it slides in and out */
} RewindGauge;

typedef struct BrawlHud BrawlHud;

struct Hud {
    Painter painter;
    const World *world;
    const char *number;
    int32_t total_corn, total_owlets;
    int32_t now; /* ticks seen; the times above and below are on this clock */
    Counter hens, corn, owlets;
    Toast toast;
    RewindGauge gauge;
    BossBar boss_bar;
    FormSlot slots[FORM_COUNT];
    Form named_form;          /* there is room for one name: the form in use, else the newest */
    uint32_t forms_announced; /* bit 1 << Form */
    int32_t stuck_ticks;      /* for how long the level has been impossible to win */
    BrawlHud *brawl;  /* NULL in a rescue. With one, only the clock and the toast above are used */
    float cards_room; /* at the bottom edge, which notices keep clear of */
};

static inline float hud_seconds_since(const Hud *hud, int32_t tick, float blend) {
    return ((float)(hud->now - tick) + blend) / TICKS_PER_SECOND;
}

/* 1 at the moment of a change, dying away to 0. */
static inline float hud_excitement(const Hud *hud, Counter counter, float blend) {
    float left = SDL_max(1 - hud_seconds_since(hud, counter.changed_at, blend) / 0.4F, 0);
    return left * left;
}

static inline bool hud_allows(const Hud *hud, Form form) {
    return world_level(hud->world)->forms & 1U << form;
}

/* By the flock under the firefly. */
static inline Form hud_form_in_use(const Hud *hud) {
    MemberId focus = world_info(hud->world).focus;
    return focus == NO_MEMBER ? FORM_LINE : flock_info_of(hud->world, focus).form;
}

/* Gives the counter its value for this tick. */
void hud_count(const Hud *hud, Counter *counter, int32_t value);

/* The cue for a form's button, or for peck. */
KeyCap hud_key_for(const HudCues *cues, unsigned button);

/* Puts up a toast, or shakes a slot, if the event calls for it. */
void hud_note_event(Hud *hud, Event event);
/* Brings the slots up to date with the hen counter and the form in use. */
void form_bar_follow(Hud *hud);

/* False when out of memory. */
bool brawl_hud_open(Hud *hud);
void brawl_hud_tick(Hud *hud);
/* Returns the room that the players' cards take. */
float brawl_hud_draw(const Hud *hud, const HudCues *cues, float blend);

void hud_draw_counters(const Hud *hud, const HudCues *cues, float blend);
void hud_draw_form_bar(const Hud *hud, const HudCues *cues, Vec2 corner, float blend);
void hud_draw_notices(const Hud *hud, const HudCues *cues, float blend);
void hud_draw_rewind_gauge(const Hud *hud);
/* A pill that rises from the bottom edge as `risen` goes from 0 to 1. */
Box hud_draw_bottom_pill(const Hud *hud, float width, float risen);
