/* What came home, counted up line by line. */
#include "app/game.h"
#include <math.h>

#define PANEL_WIDTH 300.0F
#define LINE_PITCH 30.0F

enum { MAX_LINES = 4, LINE_TICKS = 32, FIRST_LINE_TICK = 16, TICKS_BETWEEN_CUES = 4 };
enum { MAX_CHEERING_HENS = 6 };

typedef struct {
    Icon icon;
    char label[48];
    int32_t value, full;
    bool starred, record;
} Line;

typedef struct {
    Screen screen;
    Line lines[MAX_LINES];
    int line_count;
} Results;

static void choose_next(Screen *screen) {
    Course *next = course_after(&screen->game->campaign, screen->course);
    screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, next});
}

static void choose_ending(Screen *screen) {
    screens_fade_to(&screen->game->screens, (Place){&title_screen, &ending_screen, NULL});
}

static Line *add_line(Results *results, Line line, const char *label) {
    SDL_strlcpy(line.label, label, sizeof line.label);
    results->lines[results->line_count] = line;
    return &results->lines[results->line_count++];
}

static Line counted(Icon icon, int32_t value, int32_t full, int32_t to_beat) {
    return (Line){icon, "", value, full, value == full, value > to_beat};
}

static void add_lines(Results *results, const Course *course) {
    Score last = course->last;
    Score full = course->full;
    Score old = course->to_beat;
    Line *hens = add_line(results, counted(ICON_HEN, last.hens, full.hens, old.hens), "Hens home");
    if (last.on_plates > 0) {
        SDL_snprintf(hens->label, sizeof hens->label, "Hens (%d on %s)", last.on_plates,
                     last.on_plates == 1 ? "a plate" : "plates");
    }
    if (full.owlets > 0) {
        add_line(results, counted(ICON_OWLET, last.owlets, full.owlets, old.owlets), "Owlets");
    }
    if (full.corn > 0) {
        add_line(results, counted(ICON_CORN, last.corn, full.corn, old.corn), "Corn");
    }
    Line *time = add_line(results,
                          (Line){.icon = ICON_CLOCK,
                                 .value = last.ticks,
                                 .full = full.ticks,
                                 .starred = score_beats_par(last, full),
                                 .record = last.ticks < old.ticks},
                          "Time");
    if (full.ticks > 0) {
        SDL_snprintf(time->label, sizeof time->label, "Time (par %s)",
                     caption_time(full.ticks).text);
    }
}

static bool results_open(Screen *screen) {
    Menu *menu = &screen->menu;
    add_lines((Results *)screen, screen->course);
    bool in_campaign = screen->course->world_name != NULL;
    bool is_last = !course_after(&screen->game->campaign, screen->course);
    return (!in_campaign || menu_add(menu, is_last ? "Finish" : "Next level",
                                     is_last ? choose_ending : choose_next)) &&
           menu_add(menu, "Again", choose_restart) &&
           menu_add(menu, way_back(screen), choose_level_select) &&
           (in_campaign || menu_add(menu, "Quit", choose_quit));
}

/* From 0 to 1 while the nth line counts, and on past 1 afterwards. */
static float line_progress(float age, int nth) {
    return (age - FIRST_LINE_TICK) / LINE_TICKS - (float)nth;
}

static int32_t counted_so_far(const Line *line, float progress) {
    return (int32_t)ceil(line->value * (double)SDL_clamp(progress * 1.25F, 0.0F, 1.0F));
}

static void results_tick(Screen *screen) {
    const Results *results = (Results *)screen;
    for (int i = 0; i < results->line_count && screen->age % TICKS_BETWEEN_CUES == 0; i++) {
        float before = line_progress((float)(screen->age - TICKS_BETWEEN_CUES), i);
        float now = line_progress((float)screen->age, i);
        if (counted_so_far(&results->lines[i], now) > counted_so_far(&results->lines[i], before)) {
            audio_play_cue(screen->game->audio, CUE_COUNT_HEN);
        }
    }
}

static Box panel_box(const Results *results, Vec2 canvas, float blend) {
    float unsettled = 1 - ease_spring(screen_seconds(&results->screen, blend) / 0.4F);
    return box_around((Vec2){canvas.x / 2, canvas.y / 2 - 14 + 60 * unsettled}, PANEL_WIDTH,
                      60 + LINE_PITCH * (float)results->line_count);
}

static void results_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = panel_box((Results *)screen, canvas, blend);
    Box middle = box_around((Vec2){canvas.x / 2, panel.y + panel.h + 26}, 122, 26);
    menu_lay_out(&screen->menu, box_moved(middle, -132, 0), (Vec2){132, 0});
}

static void draw_figure(const Painter *painter, const Line *line, float progress, Vec2 right) {
    int32_t value = counted_so_far(line, progress);
    bool is_time = line->icon == ICON_CLOCK;
    SDL_Color colour = line->starred && progress >= 1 ? COLOUR_CORN : COLOUR_CREAM;
    Caption figure = is_time ? caption_time(value) : caption_count(value, line->full);
    text_draw(painter->font, figure.text, right, (TextStyle){11, colour, ALIGN_RIGHT, 80});
}

static void draw_line(const Painter *painter, const Line *line, float progress, Box box) {
    float middle = box_centre(box).y;
    paint_pill(painter, box);
    paint_icon(painter, line->icon, (Vec2){box.x + 16, middle}, 1.15F);
    text_draw(painter->font, line->label, (Vec2){box.x + 33, middle},
              (TextStyle){8.5F, COLOUR_CREAM, ALIGN_LEFT, 130});
    draw_figure(painter, line, progress, (Vec2){box.x + box.w - 32, middle - 0.4F});

    Vec2 star = {box.x + box.w - 15, middle};
    float reward = ease_spring((progress - 0.9F) * 2);
    if (line->full > 0) {
        paint_missing_icon(painter, ICON_STAR, star, 1);
    }
    if (line->starred) {
        paint_icon(painter, ICON_STAR, star, 1.2F * reward);
    }
    if (line->record && reward > 0) {
        Vec2 tag = {box.x + box.w + 2 + 26 * reward, middle};
        paint_slab(painter, box_around(tag, 54, 16), COLOUR_GRASS);
        text_draw(painter->font, "New best", (Vec2){tag.x, tag.y - 1},
                  (TextStyle){6.5F, COLOUR_CREAM, ALIGN_CENTRE, 0});
    }
}

/* They hop onto the panel's top edge as they are counted, on either side of the heading. */
static void draw_cheering_hens(const Results *results, Box panel, float blend) {
    float seconds = screen_seconds(&results->screen, blend);
    float progress = line_progress(seconds * TICKS_PER_SECOND, 0);
    int32_t hens = SDL_min(results->lines[0].value, MAX_CHEERING_HENS);
    for (int32_t i = 0; i < hens; i++) {
        float side = i % 2 ? 1 : -1;
        int32_t place = i / 2;
        float hop = fmaxf(sinf(seconds * 7 + (float)i * 2.1F), 0) * 7;
        Vec2 feet = {box_centre(panel).x + side * (92 + 21 * (float)place), panel.y - hop};
        float size = 1.25F * ease_spring((progress - (float)i / (float)hens) * 3);
        paint_hen(&results->screen.game->painter, hen_pose_cheering(i, seconds), feet,
                  -side * size);
    }
}

static void results_draw(Screen *screen, float blend) {
    const Results *results = (Results *)screen;
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = panel_box(results, canvas_size(painter->canvas), blend);
    paint_shade(painter, fminf(seconds * 2, 0.3F));
    paint_panel(painter, panel, results->lines[0].starred ? "All home!" : "Home safe!");
    draw_cheering_hens(results, panel, blend);
    text_draw(painter->font, screen->course->name, (Vec2){box_centre(panel).x, panel.y + 30},
              (TextStyle){8.5F, COLOUR_CORN, ALIGN_CENTRE, panel.w - 40});
    for (int i = 0; i < results->line_count; i++) {
        Box box = {panel.x + 18, panel.y + 44 + LINE_PITCH * (float)i, panel.w - 36, 25};
        draw_line(painter, &results->lines[i], line_progress(seconds * TICKS_PER_SECOND, i), box);
    }
    menu_draw(&screen->menu, painter, seconds);
    screen_draw_footer(screen);
}

const ScreenKind results_screen = {
    .name = "results",
    .size = sizeof(Results),
    .open = results_open,
    .back = choose_level_select,
    .tick = results_tick,
    .lay_out = results_lay_out,
    .draw = results_draw,
};
