/* What comes and goes: the level's name, toasts, the retry hold, and the way out when stuck. */
#include "view/hud/state.h"
#include <math.h>

#define NAME_SECONDS 4.0F
#define SLIDE_SECONDS 0.3F

/* 0 while hidden and 1 while in place, for something that stays for so many seconds. */
static float presence(float seconds, float stay) {
    return ease_spring(fminf(seconds, stay - seconds) / SLIDE_SECONDS);
}

static void draw_name(const Hud *hud, float blend) {
    const char *name = world_level(hud->world)->name;
    float seconds = hud_seconds_since(hud, 0, blend);
    if (!name || seconds > NAME_SECONDS) {
        return;
    }
    char line[256];
    SDL_snprintf(line, sizeof line, "%s%s%s", hud->number, *hud->number ? "  " : "", name);
    Vec2 canvas = canvas_size(hud->painter.canvas);
    SDL_Color colour = colour_faded(COLOUR_CREAM, (NAME_SECONDS - seconds) * 2);
    text_draw(hud->painter.font, line, (Vec2){canvas.x / 2, 21},
              (TextStyle){13, colour, ALIGN_CENTRE, canvas.x - 370});
}

Box hud_draw_bottom_pill(const Hud *hud, float width, float risen) {
    Vec2 canvas = canvas_size(hud->painter.canvas);
    Box pill =
        box_around((Vec2){canvas.x / 2, canvas.y + 14 - (42 + hud->cards_room) * risen}, width, 26);
    canvas_fill_round(hud->painter.canvas, box_grown(pill, 1), 14, COLOUR_CREAM);
    canvas_fill_round(hud->painter.canvas, pill, 13, COLOUR_PLUM);
    return pill;
}

static void draw_toast(const Hud *hud, const HudCues *cues, float blend) {
    const Painter *painter = &hud->painter;
    const Toast *toast = &hud->toast;
    float stay = (toast->button ? 2.0F : 1.0F) * TOAST_TICKS / TICKS_PER_SECOND;
    float risen = presence(hud_seconds_since(hud, toast->shown_at, blend), stay);
    if (risen <= 0 || (toast->is_checkpoint && cues->hides_checkpoints)) {
        return;
    }
    TextStyle style = {8, toast->button ? COLOUR_CORN : COLOUR_CREAM, ALIGN_LEFT, 0};
    float text = text_width(painter->font, toast->text, style.size);
    float key = toast->button ? prompt_width(painter, hud_key_for(cues, toast->button), "") + 2 : 0;
    Box pill = hud_draw_bottom_pill(hud, text + key + 26, risen);
    Vec2 at = {pill.x + 13, box_centre(pill).y};
    text_draw(painter->font, toast->text, at, style);
    if (toast->button) {
        paint_prompt(painter, hud_key_for(cues, toast->button), "", (Vec2){at.x + text + 7, at.y});
    }
}

static void draw_retry_hold(const Hud *hud, const HudCues *cues) {
    const char *action = "Keep holding to retry";
    Box pill = hud_draw_bottom_pill(hud, prompt_width(&hud->painter, cues->retry, action) + 26, 1);
    Box filled = box_grown(pill, -1.5F);
    filled.w = filled.h + (filled.w - filled.h) * cues->retry_progress;
    canvas_fill_round(hud->painter.canvas, filled, filled.h / 2, COLOUR_GRASS);
    paint_prompt(&hud->painter, cues->retry, action, (Vec2){pill.x + 13, box_centre(pill).y});
}

static void draw_ways_out(const Painter *painter, const HudCues *cues, Vec2 middle) {
    const float gap = 16;
    const struct {
        KeyCap key;
        const char *action;
    } ways[] = {{cues->rewind, "Hold to rewind"}, {cues->retry, "Retry"}, {cues->pause, "Menu"}};
    Vec2 at = {middle.x + gap / 2, middle.y};
    for (size_t i = 0; i < SDL_arraysize(ways); i++) {
        at.x -= (prompt_width(painter, ways[i].key, ways[i].action) + gap) / 2;
    }
    for (size_t i = 0; i < SDL_arraysize(ways); i++) {
        paint_prompt(painter, ways[i].key, ways[i].action, at);
        at.x += prompt_width(painter, ways[i].key, ways[i].action) + gap;
    }
}

static void draw_stuck(const Hud *hud, const HudCues *cues, float blend) {
    const Painter *painter = &hud->painter;
    bool lost = world_info(hud->world).status == STATUS_LOST;
    float seconds = ((float)hud->stuck_ticks + blend) / TICKS_PER_SECOND;
    float drop = ease_spring(seconds / (1.5F * SLIDE_SECONDS));
    Vec2 middle = {canvas_size(painter->canvas).x / 2, -45 + 156 * drop};
    paint_panel(painter, box_around(middle, 300, 72), lost ? "Oh, feathers!" : "Too few hens");
    text_draw(painter->font, lost ? "No hen is left to lead." : "The coop cannot be filled now.",
              (Vec2){middle.x, middle.y - 8}, (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, 0});
    draw_ways_out(painter, cues, (Vec2){middle.x, middle.y + 13});
}

static void draw_replay_mark(const Hud *hud) {
    float bottom = canvas_size(hud->painter.canvas).y - hud->cards_room;
    Box pill = {10, bottom - 10 - PILL_HEIGHT, 58, PILL_HEIGHT};
    paint_pill(&hud->painter, pill);
    text_draw(hud->painter.font, "Replay", box_centre(pill),
              (TextStyle){8, COLOUR_CORN, ALIGN_CENTRE, 0});
}

void hud_draw_notices(const Hud *hud, const HudCues *cues, float blend) {
    if (hud->stuck_ticks > 0) {
        draw_stuck(hud, cues, blend);
    } else if (!cues->hides_name && !hud->brawl && hud->boss_bar.presence <= 0) {
        draw_name(hud, blend);
    }
    if (hud->gauge.presence > 0) {
        hud_draw_rewind_gauge(hud);
    } else if (cues->retry_progress > 0) {
        draw_retry_hold(hud, cues);
    } else {
        draw_toast(hud, cues, blend);
    }
    if (cues->replaying) {
        draw_replay_mark(hud);
    }
}
