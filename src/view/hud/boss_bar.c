#include "view/foes/bosses/boss.h"
#include "view/hud/state.h"
#include "view/showdown.h"
#include <math.h>

#define BAR_WIDTH 250.0F
#define BAR_SHIFT 22.0F    /* to the right, since the counters on the left are the longer */
#define GAUGE_WIDTH 116.0F /* its right part; the name has the rest */
#define HINT_HEIGHT 72.0F  /* under the form bar */
#define SLIDE_PER_TICK 0.06F

enum { BREAK_TICKS = 30 };

typedef struct {
    const char *text;
    unsigned button; /* named after the text, or 0 */
} Hint;

void boss_bar_follow(Hud *hud) {
    BossBar *bar = &hud->boss_bar;
    int32_t foe = showdown_boss(hud->world);
    bool shown = foe != NO_FOE;
    float slid = bar->presence + (shown ? SLIDE_PER_TICK : -SLIDE_PER_TICK);
    *bar = (BossBar){shown ? foe : bar->foe, SDL_clamp(slid, 0.0F, 1.0F)};
}

static Hint hint_for(const FoeInfo *boss, Form form) {
    if (boss->type == ENTITY_AIRSHIP) {
        return (Hint){boss->mood == FOE_WATCHING ? "Run!" : NULL, 0};
    }
    if (!boss->exposed || boss->mood == FOE_CARRYING) {
        return (Hint){NULL, 0};
    }
    if (boss->type == ENTITY_MACHINE) {
        return form == FORM_GIANT ? (Hint){"It's jammed! Walk into it to kick it", 0}
                                  : (Hint){"It's jammed! Be the Giant", BUTTON_GIANT};
    }
    if (boss->mood == FOE_STUNNED) {
        return (Hint){"He's stuck! Peck him", BUTTON_PECK};
    }
    return form == FORM_TOWER ? (Hint){"Now peck him!", BUTTON_PECK}
                              : (Hint){"He's up high! Make a tower", BUTTON_TOWER};
}

static void draw_hint(const Hud *hud, const HudCues *cues, Hint hint, Vec2 middle) {
    const Painter *painter = &hud->painter;
    TextStyle style = {8, COLOUR_CORN, ALIGN_LEFT, 0};
    KeyCap key = hud_key_for(cues, hint.button);
    float text = text_width(painter->font, hint.text, style.size);
    Box pill = box_around(middle, text + 20 + (hint.button ? prompt_width(painter, key, "") : 0),
                          PILL_HEIGHT);
    paint_pill(painter, pill);
    text_draw(painter->font, hint.text, (Vec2){pill.x + 10, middle.y}, style);
    if (hint.button) {
        paint_prompt(painter, key, "", (Vec2){pill.x + text + 16, middle.y});
    }
}

/* The heart that he has just lost swells before it goes. */
static void draw_lives(const Painter *painter, const FoeInfo *boss, Vec2 middle, float blend) {
    float pitch = fminf(18, GAUGE_WIDTH / (float)boss->full_lives);
    bool reeling = boss->mood == FOE_FLEEING || boss->mood == FOE_GONE;
    float broken = reeling ? ((float)boss->mood_ticks + blend) / BREAK_TICKS : 1;
    for (int32_t life = 0; life < boss->full_lives; life++) {
        Vec2 at = {middle.x + pitch * ((float)life - (float)(boss->full_lives - 1) / 2), middle.y};
        if (life < boss->lives) {
            paint_icon(painter, ICON_HEART, at, 0.9F);
            continue;
        }
        canvas_fill_round(painter->canvas, box_around(at, 4, 4), 2, COLOUR_MIST);
        if (life == boss->lives && broken < 1) {
            paint_icon(painter, ICON_HEART, at, 1.8F * ease_spring(1 - broken));
        }
    }
}

static void draw_sprite(const Painter *painter, const char *name, Vec2 at, float scale) {
    canvas_draw(painter->canvas, canvas_sprite_detailed(painter->canvas, name, scale),
                (Placement){at, {scale, scale}, 0, COLOUR_WHITE});
}

static void draw_chase(const Hud *hud, const FoeInfo *ship, Vec2 middle) {
    const Painter *painter = &hud->painter;
    Box track = box_around(middle, GAUGE_WIDTH - 26, 4);
    Point firefly = world_info(hud->world).firefly;
    float run = ship->mood == FOE_GONE
                    ? 1
                    : showdown_chase_progress(hud->world, hud->boss_bar.foe, firefly);
    float flown = showdown_chase_progress(hud->world, hud->boss_bar.foe, ship->feet);
    canvas_fill_round(painter->canvas, track, 2, COLOUR_MIST);
    canvas_fill_round(painter->canvas, (Box){track.x, track.y, fmaxf(track.w * run, 4), 4}, 2,
                      COLOUR_GRASS);
    draw_sprite(painter, "things/flag", (Vec2){track.x + track.w, middle.y - 6}, 0.5F);
    draw_sprite(painter, "airship/balloon", (Vec2){track.x + track.w * flown, middle.y}, 0.13F);
    paint_icon(painter, ICON_HEN, (Vec2){track.x + track.w * run, middle.y}, 0.8F);
}

void boss_bar_draw(const Hud *hud, const HudCues *cues, float blend) {
    if (hud->boss_bar.presence <= 0) {
        return;
    }
    const Painter *painter = &hud->painter;
    FoeInfo boss = foe_info(hud->world, hud->boss_bar.foe);
    Vec2 middle = {canvas_size(painter->canvas).x / 2,
                   -14 + 34.5F * ease_spring(hud->boss_bar.presence)};
    Box bar = box_moved(box_around(middle, BAR_WIDTH, PILL_HEIGHT), BAR_SHIFT, 0);
    Vec2 gauge = {bar.x + bar.w - 8 - GAUGE_WIDTH / 2, middle.y};
    canvas_fill_round(painter->canvas, box_grown(bar, 1), bar.h / 2 + 1, COLOUR_CREAM);
    canvas_fill_round(painter->canvas, bar, bar.h / 2, COLOUR_PLUM);
    text_draw(painter->font, species_of(&boss)->boss->title, (Vec2){bar.x + 10, middle.y},
              (TextStyle){7.5F, COLOUR_CREAM, ALIGN_LEFT, BAR_WIDTH - GAUGE_WIDTH - 18});
    if (boss.type == ENTITY_AIRSHIP) {
        draw_chase(hud, &boss, gauge);
    } else {
        draw_lives(painter, &boss, gauge, blend);
    }
    Hint hint = hint_for(&boss, hud_form_in_use(hud));
    if (hint.text && hud->boss_bar.presence >= 1 && hud->stuck_ticks == 0) {
        draw_hint(hud, cues, hint, (Vec2){middle.x, HINT_HEIGHT});
    }
}
