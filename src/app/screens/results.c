/* The flock is counted into the coop, the medals are stamped one by one, and then the ways on are
 * offered. */
#include "app/game.h"
#include "app/screens/medal_facts.h"
#include "app/screens/roll_call.h"
#include <math.h>

enum { STAMP_TICKS = 22, STAMP_FALL_TICKS = 9, STAMP_SPARKS = 8 };

typedef struct {
    Screen screen;
    RollCall call;
    WinNews news;
    Medal medals[MEDAL_COUNT]; /* those on offer, and the time in any case */
    int medal_count;
    int32_t ticks; /* of the show, which a skip moves on */
    int32_t menu_age;
} Results;

/* When the nth medal lands. The one after the last is the end of the show. */
static int32_t stamp_tick(const Results *results, int nth) {
    return roll_call_length(results->call) + STAMP_TICKS * (nth + 1);
}

static bool results_open(Screen *screen) {
    Results *results = (Results *)screen;
    const Course *course = screen->course;
    results->call = (RollCall){course->level->theme, course->last.hens, course->last.owlets};
    results->news = screen->game->quest.news;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medal == MEDAL_PAR || medals_offered(course) >> medal & 1) {
            results->medals[results->medal_count++] = medal;
        }
    }
    return true;
}

static void offer_menu(Results *results) {
    Screen *screen = &results->screen;
    Menu *menu = &screen->menu;
    bool in_campaign = screen->course->world_name != NULL;
    results->ticks = stamp_tick(results, results->medal_count);
    if ((!in_campaign || menu_add(menu, quest_way_on(screen), quest_go_on)) &&
        menu_add(menu, "Again", choose_restart) &&
        menu_add(menu, way_back(screen), choose_level_select) &&
        (in_campaign || offer_quit(screen))) {
        screens_narrate(&screen->game->screens);
    } else {
        game_fail(screen->game);
    }
}

static bool results_hear(Screen *screen, const SDL_Event *event) {
    bool skips = screen_hears_skip(screen, event);
    if (skips) {
        offer_menu((Results *)screen);
    }
    return skips;
}

static void results_tick(Screen *screen) {
    Results *results = (Results *)screen;
    Audio *audio = screen->game->audio;
    int32_t counted = roll_call_count(results->call, (float)results->ticks++);
    if (roll_call_count(results->call, (float)results->ticks) > counted) {
        audio_play_rising_cue(audio, CUE_COUNT_HEN, counted, results->call.hens);
    }
    for (int i = 0; i < results->medal_count; i++) {
        bool earned = results->news.earned >> results->medals[i] & 1;
        if (results->ticks == stamp_tick(results, i)) {
            audio_play_rising_cue(audio, earned ? CUE_MEDAL : CUE_TALLY, i, MEDAL_COUNT);
        }
    }
    if (screen->menu.count > 0) {
        results->menu_age++;
    } else if (results->ticks == stamp_tick(results, results->medal_count)) {
        offer_menu(results);
    }
}

static Box panel_box(const Screen *screen, Vec2 canvas, float blend) {
    float unsettled = 1 - ease_spring(screen_seconds(screen, blend) / 0.4F);
    return box_around((Vec2){canvas.x / 2, canvas.y / 2 - 22 + 60 * unsettled},
                      ROLL_CALL_WIDTH + 32, 256);
}

static void results_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = panel_box(screen, canvas, blend);
    float sunk = 1 - ease_spring(((float)((Results *)screen)->menu_age + blend) / 14);
    menu_lay_out_row(&screen->menu, (Vec2){canvas.x / 2, panel.y + panel.h + 23 + 12 * sunk});
}

static void draw_count(const Results *results, Box picture, float ticks) {
    const Painter *painter = &results->screen.game->painter;
    const Course *course = results->screen.course;
    Caption figure = caption_number(roll_call_count(results->call, ticks));
    float room = text_width(painter->font, caption_number(results->call.hens).text, 14);
    Box pill = {picture.x + 7, picture.y + 7, room + 44, 27};
    paint_pill(painter, pill);
    paint_icon(painter, ICON_HEN, (Vec2){pill.x + 16, box_centre(pill).y}, 1.15F);
    text_draw(painter->font, figure.text, (Vec2){pill.x + 31, box_centre(pill).y},
              (TextStyle){14, COLOUR_CREAM, ALIGN_LEFT, 0});
    if (course->last.on_plates > 0) {
        char note[48];
        SDL_snprintf(note, sizeof note, "with %d left on %s", course->last.on_plates,
                     course->last.on_plates == 1 ? "a plate" : "plates");
        text_draw(painter->font, note, (Vec2){pill.x + pill.w + 5, box_centre(pill).y},
                  (TextStyle){7, COLOUR_CREAM, ALIGN_LEFT, 0});
    }
}

/* `age` is in ticks from its landing. */
static void draw_stamp(const Painter *painter, Icon icon, Vec2 centre, float age) {
    float height = SDL_clamp(-age / STAMP_FALL_TICKS, 0.0F, 1.0F);
    float shudder = age > 0 ? 0.2F * expf(-age / 5) * sinf(age * 0.9F) : 0;
    float burst = age / STAMP_TICKS;
    for (int i = 0; i < STAMP_SPARKS && burst > 0 && burst < 1; i++) {
        float angle = FULL_TURN * (float)i / STAMP_SPARKS;
        float reach = 16 + 22 * sqrtf(burst);
        paint_icon(painter, ICON_STAR,
                   (Vec2){centre.x + reach * cosf(angle), centre.y + reach * sinf(angle)},
                   0.6F * (1 - burst));
    }
    if (height < 1) {
        paint_medal(painter, icon, centre, 1.5F + 1.8F * sqrtf(height) - shudder, true);
    }
}

static void draw_verdict(const Results *results, Medal medal, Box card, float age) {
    const Painter *painter = &results->screen.game->painter;
    const Course *course = results->screen.course;
    bool earned = results->news.earned >> medal & 1;
    float x = box_centre(card).x;
    Remark shortfall = medal_shortfall(course, medal, course->last);
    Remark news = medal_news(medal, course->last, &results->news);
    text_draw(painter->font, medal_figure(course, medal, course->last).text, (Vec2){x, card.y + 62},
              (TextStyle){10, earned ? COLOUR_CORN : COLOUR_CREAM, ALIGN_CENTRE, card.w - 8});
    text_draw(painter->font, shortfall.text, (Vec2){x, card.y + 75},
              (TextStyle){6, COLOUR_FAULT, ALIGN_CENTRE, card.w - 4});
    if (*news.text) {
        Vec2 tag = {x,
                    card.y + (*shortfall.text ? 90.0F : 83.0F) - 5 * (1 - ease_spring(age / 12))};
        paint_slab(painter, box_around(tag, card.w - 6, 15), COLOUR_GRASS);
        text_draw(painter->font, news.text, (Vec2){x, tag.y - 1},
                  (TextStyle){6, COLOUR_CREAM, ALIGN_CENTRE, card.w - 10});
    }
}

static void draw_medal(const Results *results, int nth, Box card, float ticks) {
    const Painter *painter = &results->screen.game->painter;
    Medal medal = results->medals[nth];
    float age = ticks - (float)stamp_tick(results, nth);
    Vec2 centre = {box_centre(card).x, card.y + 35};
    canvas_fill_round(painter->canvas, card, 9, colour_faded(COLOUR_INK, 0.5F));
    text_draw(painter->font, medal_title(results->screen.course, medal).text,
              (Vec2){centre.x, card.y + 9}, (TextStyle){6.5F, COLOUR_MIST, ALIGN_CENTRE, card.w});
    paint_medal(painter, medal_icon(medal), centre, 1.5F, false);
    if (results->news.earned >> medal & 1) {
        draw_stamp(painter, medal_icon(medal), centre, age);
    }
    if (age >= 0) {
        draw_verdict(results, medal, card, age);
    }
}

static const char *heading(const Results *results, float ticks) {
    Medals earned = results->news.earned;
    bool all_stamped = ticks >= (float)stamp_tick(results, results->medal_count - 1);
    if (all_stamped && earned == medals_offered(results->screen.course)) {
        return "Perfect!";
    }
    bool all_in = ticks >= (float)roll_call_length(results->call);
    return all_in && earned >> MEDAL_HENS & 1 ? "All home!" : "Home safe!";
}

static void results_draw(Screen *screen, float blend) {
    const Results *results = (Results *)screen;
    const Painter *painter = &screen->game->painter;
    float ticks = (float)results->ticks + blend;
    Box panel = panel_box(screen, canvas_size(painter->canvas), blend);
    Box picture = {panel.x + 16, panel.y + 34, ROLL_CALL_WIDTH, ROLL_CALL_HEIGHT};
    paint_shade(painter, fminf(screen_seconds(screen, blend) * 2, 0.35F));
    paint_panel(painter, panel, heading(results, ticks));
    text_draw(painter->font, screen->course->name, (Vec2){box_centre(panel).x, panel.y + 24.5F},
              (TextStyle){8, COLOUR_CORN, ALIGN_CENTRE, panel.w - 40});
    roll_call_draw(painter, results->call, box_centre(picture), ticks);
    draw_count(results, picture, ticks);
    float pitch = (picture.w + 5) / MEDAL_COUNT;
    float left = picture.x + pitch * (float)(MEDAL_COUNT - results->medal_count) / 2;
    for (int i = 0; i < results->medal_count; i++) {
        Box card = {left + pitch * (float)i, picture.y + picture.h + 6, pitch - 5, 96};
        draw_medal(results, i, card, ticks);
    }
    if (screen->menu.count > 0) {
        menu_draw(&screen->menu, painter, screen_seconds(screen, blend));
        screen_draw_footer(screen);
    } else {
        screen_draw_prompt(screen, CONTROL_CONFIRM, "Skip");
    }
}

const ScreenKind results_screen = {
    .name = "results",
    .size = sizeof(Results),
    .open = results_open,
    .back = choose_level_select,
    .hear = results_hear,
    .tick = results_tick,
    .lay_out = results_lay_out,
    .draw = results_draw,
};
