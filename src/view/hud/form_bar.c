/* The row of forms under the hen counter: a slot for each that the level allows. */
#include "view/hud/state.h"
#include <math.h>

#define SLOT_GAP 4.0F
#define PIP_PITCH 6.0F
#define NEED_TEXT 7.0F
#define FLOURISH_SECONDS 1.1F
#define SHAKE_SECONDS 0.4F

enum { PIPS = 10, FLOURISH_STARS = 7 };

static void set_state(const Hud *hud, FormSlot *slot, SlotState state) {
    if (state != slot->state) {
        slot->state = state;
        slot->changed_at = hud->now;
    }
}

/* Forms come in the order of their numbers, so the first one short of hens is the next. */
void form_bar_follow(Hud *hud) {
    int32_t followers = SDL_max(hud->hens.value - 1, 0);
    Form in_use = hud_form_in_use(hud);
    Form newest = FORM_LINE;
    bool next_found = false;
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        int32_t needed = form_followers_needed(form);
        FormSlot *slot = &hud->slots[form];
        if (!hud_allows(hud, form)) {
            continue;
        }
        if (followers >= needed) {
            set_state(hud, slot, form == in_use ? SLOT_ACTIVE : SLOT_READY);
            newest = form;
            continue;
        }
        int32_t from = form_followers_needed(newest);
        slot->pips = (followers - from) * PIPS / (needed - from);
        set_state(hud, slot, next_found ? SLOT_LOCKED : SLOT_NEXT);
        next_found = true;
    }
    hud->named_form = in_use == FORM_LINE ? newest : in_use;
}

static const char *label_of(const Hud *hud, Form form, KeyCap key) {
    if (hud->slots[form].state == SLOT_ACTIVE) {
        return form == FORM_TOWER ? "Climb down" : "Let go";
    }
    /* A touch screen's button is named after its form already. */
    bool named_by_key = SDL_strlen(key.name) > 3 && SDL_strstr(form_title(form), key.name);
    return form == hud->named_form && !named_by_key ? form_title(form) : "";
}

static Caption need_of(Form form) {
    return caption_number(form_followers_needed(form));
}

static float pips_width(const FormSlot *slot) {
    return slot->state == SLOT_NEXT ? PIP_PITCH * PIPS + 3 : 0;
}

static float slot_width(const Hud *hud, Form form, KeyCap key) {
    const FormSlot *slot = &hud->slots[form];
    if (slot->state >= SLOT_READY) {
        const char *label = label_of(hud, form, key);
        return ICON_ROOM + prompt_width(&hud->painter, key, label) + (*label ? 9.0F : 3.0F);
    }
    return ICON_ROOM + pips_width(slot) +
           text_width(hud->painter.font, need_of(form).text, NEED_TEXT) + 8;
}

static void draw_pips(const Hud *hud, Vec2 first, int32_t filled, float blend) {
    for (int32_t i = 0; i < PIPS; i++) {
        float size = 4.4F + (i == filled - 1 ? 3 * hud_excitement(hud, hud->hens, blend) : 0);
        Box egg = box_around((Vec2){first.x + PIP_PITCH * (float)i, first.y}, size, size * 1.35F);
        canvas_fill_round(hud->painter.canvas, egg, size / 2,
                          i < filled ? COLOUR_CORN : colour_faded(COLOUR_CREAM, 0.25F));
    }
}

/* 1 at this tick, and down to 0 after so many seconds. */
static float dying_away(const Hud *hud, int32_t tick, float seconds, float blend) {
    return fmaxf(1 - hud_seconds_since(hud, tick, blend) / seconds, 0);
}

static void draw_unready(const Hud *hud, Form form, Box pill, float refusal, float blend) {
    const FormSlot *slot = &hud->slots[form];
    Vec2 at = {pill.x + ICON_ROOM, box_centre(pill).y};
    SDL_Color calm = slot->state == SLOT_NEXT ? COLOUR_CREAM : COLOUR_MIST;
    if (slot->state == SLOT_NEXT) {
        draw_pips(hud, (Vec2){at.x + 2.5F, at.y}, slot->pips, blend);
    }
    text_draw(hud->painter.font, need_of(form).text, (Vec2){at.x + pips_width(slot), at.y - 0.3F},
              (TextStyle){NEED_TEXT, colour_mix(calm, COLOUR_COMB, 3 * refusal), ALIGN_LEFT, 0});
}

static void draw_backing(const Hud *hud, const FormSlot *slot, Box pill, float flourish) {
    Canvas *canvas = hud->painter.canvas;
    if (flourish > 0) {
        Box ring = box_grown(pill, 1 + 7 * (1 - flourish * flourish));
        canvas_fill_round(canvas, ring, ring.h / 2, colour_faded(COLOUR_GLOW, flourish));
    }
    if (slot->state == SLOT_ACTIVE) {
        canvas_fill_round(canvas, box_grown(pill, 1), pill.h / 2 + 1, COLOUR_CREAM);
        canvas_fill_round(canvas, pill, pill.h / 2, COLOUR_GRASS);
    } else {
        paint_pill(&hud->painter, pill);
    }
}

static void draw_stars(const Hud *hud, Vec2 centre, float flourish) {
    float flown = 1 - flourish * flourish * flourish;
    for (int i = 0; i < FLOURISH_STARS && flourish > 0; i++) {
        float angle = FULL_TURN * (float)i / FLOURISH_STARS + flown;
        float distance = (i % 2 ? 22.0F : 30.0F) * flown;
        Vec2 at = {centre.x + cosf(angle) * distance, centre.y + sinf(angle) * distance};
        paint_icon(&hud->painter, ICON_STAR, at, 0.7F * fminf(flourish * 2, 1));
    }
}

static void draw_slot(const Hud *hud, Form form, KeyCap key, Box pill, float blend) {
    const FormSlot *slot = &hud->slots[form];
    bool ready = slot->state >= SLOT_READY;
    float flourish = ready ? dying_away(hud, slot->unlocked_at, FLOURISH_SECONDS, blend) : 0;
    float refusal = dying_away(hud, slot->refused_at, SHAKE_SECONDS, blend);
    float bump = dying_away(hud, slot->changed_at, 0.25F, blend);
    pill.x += 3 * refusal * sinf(refusal * 3 * FULL_TURN);
    Vec2 icon = {pill.x + 13, box_centre(pill).y};
    draw_backing(hud, slot, pill, flourish);
    if (ready) {
        paint_prompt(&hud->painter, key, label_of(hud, form, key),
                     (Vec2){pill.x + ICON_ROOM, icon.y});
    } else {
        draw_unready(hud, form, pill, refusal, blend);
    }
    draw_stars(hud, icon, flourish);
    float swell = fmaxf(0.8F * sinf(flourish * flourish * FULL_TURN / 2), 0.25F * bump);
    paint_form_icon(&hud->painter, form, icon, 0.86F + swell, slot->state == SLOT_LOCKED);
}

void hud_draw_form_bar(const Hud *hud, const HudCues *cues, Vec2 corner, float blend) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (hud_allows(hud, form)) {
            KeyCap key = hud_key_for(cues, form_button(form));
            Box pill = {corner.x, corner.y, slot_width(hud, form, key), PILL_HEIGHT};
            draw_slot(hud, form, key, pill, blend);
            corner.x += pill.w + SLOT_GAP;
        }
    }
}
