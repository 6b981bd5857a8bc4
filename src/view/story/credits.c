#include "view/story/credits.h"

enum { TURN_TICKS = 30, COUNTING_FROM = 30, COUNTING_TICKS = 90 };
static const float card_width = 400, card_top = 22, line_height = 15;

typedef struct {
    const char *heading;
    const char *lines[3];
} Card;

static const Card cards[PARADE_ACTS] = {
    {"Pecking Order", {"One firefly, one hive mind,", "and a great many hens"}},
    {"Made for this game",
     {"The code, the levels and the drawings,", "the lettering, the music and every cluck"}},
    {"Built with",
     {"SDL2, SDL2_image and SDL2_mixer", "cJSON, Expat, zlib and Zstandard",
      "and tested with cmocka"}},
    {"Free to share",
     {"Pecking Order is under the MIT licence:", "play it, study it, change it and pass it on"}},
    {"Starring",
     {"The Tower, the Bridge, the Ball, the Kite", "and the Giant Chicken",
      "No hen was harmed. Some foxes were."}},
};

bool credits_open(Credits *credits, const Painter *painter, Feats feats) {
    credits->painter = painter;
    credits->feats = feats;
    for (int32_t number = 0; number < PARADE_ACTS; number++) {
        if (!act_open(&credits->acts[number], painter->canvas, painter->font, number)) {
            return false;
        }
    }
    return true;
}

void credits_close(Credits *credits) {
    for (int32_t number = 0; number < PARADE_ACTS; number++) {
        act_close(&credits->acts[number]);
    }
}

static int32_t act_at(int32_t tick) {
    return SDL_min(tick / ACT_TICKS, PARADE_ACTS - 1);
}

/* While the page turns, the act before plays on under it. */
static bool is_turning(int32_t tick) {
    return act_at(tick) > 0 && tick - act_at(tick) * ACT_TICKS < TURN_TICKS;
}

void credits_tick(Credits *credits, int32_t tick, Audio *audio) {
    act_tick(&credits->acts[act_at(tick)], audio);
    if (is_turning(tick)) {
        act_tick(&credits->acts[act_at(tick) - 1], NULL);
    }
    int32_t counted = tick - PARADE_ACTS * ACT_TICKS - COUNTING_FROM;
    if (counted >= 0 && counted < COUNTING_TICKS && counted % 6 == 0) {
        audio_play_rising_cue(audio, CUE_TALLY, counted, COUNTING_TICKS);
    }
}

static void draw_parade(Credits *credits, int32_t tick, float blend) {
    Canvas *canvas = credits->painter->canvas;
    Vec2 screen = canvas_size(canvas);
    act_draw(&credits->acts[act_at(tick)], blend);
    if (is_turning(tick)) {
        float edge = screen.x * ramp((float)(tick % ACT_TICKS) + blend, TURN_TICKS, 0);
        canvas_clip(canvas, &(Box){0, 0, edge, screen.y});
        act_draw(&credits->acts[act_at(tick) - 1], blend);
        canvas_clip(canvas, NULL);
        gutter_draw(canvas, edge);
    }
    canvas_use_screen(canvas);
}

/* It drops in, and is drawn up again at `leaves`. */
static Box card_box(const Painter *painter, float height, float age, float leaves) {
    float down = ease_spring((age - 12) / 30) - ramp(age, leaves - 20, leaves);
    return (Box){(canvas_size(painter->canvas).x - card_width) / 2,
                 mix(-height - 20, card_top, down), card_width, height};
}

static void draw_card(const Painter *painter, const Card *card, float age) {
    int lines = card->lines[2] ? 3 : 2;
    Box box = card_box(painter, 30 + line_height * (float)lines, age, ACT_TICKS);
    paint_panel(painter, box, card->heading);
    for (int line = 0; line < lines; line++) {
        text_draw(painter->font, card->lines[line],
                  (Vec2){box_centre(box).x, box.y + 27 + line_height * (float)line},
                  (TextStyle){8.5F, COLOUR_CREAM, ALIGN_CENTRE, box.w - 30});
    }
}

typedef struct {
    Icon icon;
    char text[32];
} Figure;

enum { MOST_FIGURES = 5 };

/* As far as they have been counted up, from 0 to 1. Returns how many there are. */
static int list_figures(const Feats *feats, float counted, Figure figures[MOST_FIGURES]) {
    const Haul hauls[] = {feats->hens, feats->owlets, feats->corn, feats->medals};
    static const Icon icons[] = {ICON_HEN, ICON_OWLET, ICON_CORN, ICON_STAR};
    int count = 0;
    for (size_t i = 0; i < SDL_arraysize(hauls); i++) {
        if (hauls[i].all > 0) {
            figures[count].icon = icons[i];
            SDL_snprintf(figures[count++].text, sizeof figures->text, "%d/%d",
                         (int)((double)hauls[i].found * counted), (int)hauls[i].all);
        }
    }
    if (feats->ticks > 0) {
        int seconds = (int)((double)feats->ticks * counted) / TICKS_PER_SECOND;
        figures[count].icon = ICON_CLOCK;
        SDL_snprintf(figures[count++].text, sizeof figures->text, "%d:%02d:%02d", seconds / 3600,
                     seconds / 60 % 60, seconds % 60);
    }
    return count;
}

static void draw_feats(const Painter *painter, const Feats *feats, float age) {
    const float pitch = 74;
    Figure figures[MOST_FIGURES];
    int count = list_figures(feats, ramp(age - COUNTING_FROM, 0, COUNTING_TICKS), figures);
    Box box = card_box(painter, 84, age, 2 * ACT_TICKS);
    paint_panel(painter, box, "Thank you for playing");
    for (int i = 0; i < count; i++) {
        float x = box_centre(box).x + pitch * ((float)i - (float)(count - 1) / 2);
        paint_icon(painter, figures[i].icon, (Vec2){x, box.y + 29}, 1.15F);
        text_draw(painter->font, figures[i].text, (Vec2){x, box.y + 48},
                  (TextStyle){8, COLOUR_CORN, ALIGN_CENTRE, pitch - 4});
    }
    bool everyone =
        feats->hens.found == feats->hens.all && feats->owlets.found == feats->owlets.all;
    text_draw(painter->font,
              everyone ? "Not one beak is missing." : "A few friends are still out there.",
              (Vec2){box_centre(box).x, box.y + 66},
              (TextStyle){8.5F, COLOUR_CREAM, ALIGN_CENTRE, box.w - 30});
}

void credits_draw(Credits *credits, int32_t tick, float blend) {
    draw_parade(credits, tick, blend);
    int32_t card = SDL_min(tick / ACT_TICKS, PARADE_ACTS);
    float age = (float)(tick - card * ACT_TICKS) + blend;
    if (card < PARADE_ACTS) {
        draw_card(credits->painter, &cards[card], age);
    } else {
        draw_feats(credits->painter, &credits->feats, age);
    }
}
