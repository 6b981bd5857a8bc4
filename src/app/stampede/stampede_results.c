/* The end of a Stampede: the flock is counted, the bonus is added, and the best is shown. */
#include "app/game.h"
#include "app/screens/roll_call.h"
#include "app/stampede/dashboard.h"
#include "pecking/formats/words.h"
#include <inttypes.h>

#define PANEL_SIZE ((Vec2){ROLL_CALL_WIDTH + 32, 252})

enum { BEAT_TICKS = 20 };

typedef struct {
    Screen screen;
    RollCall call;
    int32_t ticks; /* of the show, which a skip moves on */
} Tally;

/* The count ends, then the bonus is shown, and a beat later the verdict and the menu. */
static int32_t show_length(const Tally *tally) {
    return roll_call_length(tally->call) + 2 * BEAT_TICKS;
}

/* A run that never began beats nothing. */
static bool is_new_best(const Drive *drive) {
    return drive->run.ticks_run > 0 && stampede_score(&drive->run) > drive_to_beat(drive).score;
}

static bool tally_open(Screen *screen) {
    ((Tally *)screen)->call =
        (RollCall){screen->course->level->theme, stampede_hens(&screen->game->drive.run), 0};
    return true;
}

static void offer_menu(Tally *tally) {
    Game *game = tally->screen.game;
    Menu *menu = &tally->screen.menu;
    const Drive *drive = &game->drive;
    tally->ticks = show_length(tally);
    if (!menu_add(menu, "New run", choose_new_stampede) ||
        !menu_add(menu, "Same seed", choose_same_stampede) ||
        !menu_add(menu, "Title", choose_title)) {
        game_fail(game);
        return;
    }
    audio_play_cue(game->audio, is_new_best(drive) ? CUE_MVP : CUE_TALLY);
    screens_narrate(&game->screens);
    narrate(&game->narrator, TOPIC_RESULT, "score %d hens %d bonus %d ticks %d%s%s",
            stampede_score(&drive->run), stampede_hens(&drive->run), stampede_bonus(&drive->run),
            drive->run.ticks_run, drive->assisted ? " assisted" : "",
            is_new_best(drive) ? " new-best" : "");
}

static bool tally_hear(Screen *screen, const SDL_Event *event) {
    bool skips = screen_hears_skip(screen, event);
    if (skips) {
        offer_menu((Tally *)screen);
    }
    return skips;
}

static void tally_tick(Screen *screen) {
    Tally *tally = (Tally *)screen;
    int32_t counting = roll_call_length(tally->call);
    int32_t before = roll_call_count(tally->call, (float)tally->ticks++);
    if (roll_call_count(tally->call, (float)tally->ticks) > before) {
        audio_play_rising_cue(screen->game->audio, CUE_COUNT_HEN, tally->ticks, counting + 1);
    }
    if (screen->menu.count == 0 && tally->ticks == show_length(tally)) {
        offer_menu(tally);
    }
}

static Box panel_box(const Screen *screen, Vec2 canvas, float blend) {
    return box_moved(screen_panel_box(screen, canvas, PANEL_SIZE, blend), 0, -22);
}

static void tally_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = panel_box(screen, canvas, blend);
    menu_lay_out_row(&screen->menu, (Vec2){canvas.x / 2, panel.y + panel.h + 23});
}

/* The hens and the bonus are two lines of a sum. */
static void draw_term(const Painter *painter, Box line, Icon icon, const char *label,
                      int32_t points) {
    float middle = box_centre(line).y;
    paint_icon(painter, icon, (Vec2){line.x + 16, middle}, 1);
    text_draw(painter->font, label, (Vec2){line.x + 30, middle},
              (TextStyle){7, COLOUR_MIST, ALIGN_LEFT, line.w - 104});
    text_draw(painter->font, grouped(points).text, (Vec2){line.x + line.w - 10, middle},
              (TextStyle){10, points > 0 ? COLOUR_CREAM : COLOUR_MIST, ALIGN_RIGHT, 60});
}

static void draw_sum(const Painter *painter, const Stampede *run, Box card, int32_t hens,
                     bool with_bonus, float seconds) {
    Box line = {card.x, card.y + 4, card.w, 22};
    canvas_fill_round(painter->canvas, card, 9, colour_faded(COLOUR_INK, 0.5F));
    draw_term(painter, line, ICON_HEN, "Hens", hens);
    if (with_bonus) {
        Phrase label = {"No home bonus"};
        if (run->phase == STAMPEDE_HOME) {
            SDL_snprintf(label.text, sizeof label.text, "Home in %s",
                         caption_time(run->ticks_run).text);
        }
        draw_term(painter, box_moved(line, 0, line.h), ICON_CLOCK, label.text, stampede_bonus(run));
    }
    road_draw(painter, (Box){card.x + 10, card.y + card.h - 17, card.w - 20, 8}, SDL_max(hens, 1),
              seconds);
}

static void draw_verdict(const Painter *painter, const Drive *drive, Box card, float age) {
    int32_t best = drive_to_beat(drive).score;
    Vec2 at = {box_centre(card).x, card.y + 57};
    if (is_new_best(drive)) {
        Box tag = box_around((Vec2){at.x, at.y - 6 * (1 - ease_spring(age / 12))}, card.w - 20, 21);
        paint_slab(painter, tag, COLOUR_GRASS);
        paint_icon(painter, ICON_CROWN, (Vec2){tag.x + 15, box_centre(tag).y - 1}, 0.9F);
        text_draw(painter->font, "New best!", (Vec2){at.x + 8, box_centre(tag).y - 1},
                  (TextStyle){9, COLOUR_CREAM, ALIGN_CENTRE, tag.w - 34});
        at.y += 22;
    }
    if (best > 0) {
        Phrase line;
        SDL_snprintf(line.text, sizeof line.text, "%s %s", is_new_best(drive) ? "Was" : "Best",
                     grouped(best).text);
        text_draw(painter->font, line.text, at,
                  (TextStyle){7.5F, COLOUR_MIST, ALIGN_CENTRE, card.w - 12});
    }
}

static void draw_score(const Painter *painter, const Drive *drive, Box card, int32_t score) {
    float x = box_centre(card).x;
    canvas_fill_round(painter->canvas, card, 9, colour_faded(COLOUR_INK, 0.5F));
    text_draw(painter->font, drive->assisted ? "Score, with assists" : "Score",
              (Vec2){x, card.y + 11}, (TextStyle){7, COLOUR_MIST, ALIGN_CENTRE, card.w - 8});
    text_draw(painter->font, grouped(score).text, (Vec2){x, card.y + 30},
              (TextStyle){18, COLOUR_CORN, ALIGN_CENTRE, card.w - 10});
}

static void draw_frame(const Painter *painter, const Stampede *run, Box panel) {
    const char *cut_short = run->phase == STAMPEDE_OUT_OF_TIME ? "Out of time" : "Run ended";
    char line[64];
    SDL_snprintf(line, sizeof line, "Stage %d of seed %" PRIu32, run->stage, run->seed);
    paint_panel(painter, panel, run->phase == STAMPEDE_HOME ? "All home!" : cut_short);
    text_draw(painter->font, line, (Vec2){box_centre(panel).x, panel.y + 24.5F},
              (TextStyle){8, COLOUR_CORN, ALIGN_CENTRE, panel.w - 40});
}

static void tally_draw(Screen *screen, float blend) {
    const Tally *tally = (Tally *)screen;
    const Painter *painter = &screen->game->painter;
    const Drive *drive = &screen->game->drive;
    float seconds = screen_seconds(screen, blend);
    float ticks = (float)tally->ticks + blend;
    int32_t hens = roll_call_count(tally->call, ticks);
    bool with_bonus = tally->ticks >= show_length(tally) - BEAT_TICKS;
    Box panel = panel_box(screen, canvas_size(painter->canvas), blend);
    Box picture = {panel.x + 16, panel.y + 34, ROLL_CALL_WIDTH, ROLL_CALL_HEIGHT};
    Box sum = {picture.x, picture.y + picture.h + 6, 210, 92};
    Box score = {sum.x + sum.w + 5, sum.y, picture.w - sum.w - 5, sum.h};
    paint_shade(painter, SDL_min(seconds * 2, 0.35F));
    if (drive->run.phase == STAMPEDE_HOME) {
        confetti_draw(painter, seconds);
    }
    draw_frame(painter, &drive->run, panel);
    roll_call_draw(painter, tally->call, box_centre(picture), ticks);
    draw_sum(painter, &drive->run, sum, hens, with_bonus, seconds);
    draw_score(painter, drive, score, with_bonus ? stampede_score(&drive->run) : hens);
    if (screen->menu.count == 0) {
        screen_draw_prompt(screen, CONTROL_CONFIRM, "Skip");
        return;
    }
    draw_verdict(painter, drive, score, ticks - (float)show_length(tally));
    menu_draw(&screen->menu, painter, seconds);
    screen_draw_footer(screen);
}

const ScreenKind stampede_results_screen = {
    .name = "stampede-results",
    .size = sizeof(Tally),
    .open = tally_open,
    .back = choose_title,
    .hear = tally_hear,
    .tick = tally_tick,
    .lay_out = tally_lay_out,
    .draw = tally_draw,
};
