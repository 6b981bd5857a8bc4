/* The pills along the top: hens, corn and the form bar on the left, time and owlets right. */
#include "view/hud/state.h"

#define MARGIN 10.0F
#define GAP 6.0F
#define ROW_PITCH (PILL_HEIGHT + 4)
#define FIGURE_SIZE 9.0F
#define OWLET_PITCH 17.0F

/* With more owlets than this they are counted, not shown one by one. */
enum { MAX_OWLET_ICONS = 5 };

/* Measured as if every digit were a 0, so that a pill keeps still while it counts. */
static float figure_pill_width(const Hud *hud, Caption caption) {
    for (char *c = caption.text; *c; c++) {
        if (SDL_isdigit(*c)) {
            *c = '0';
        }
    }
    return ICON_ROOM + text_width(hud->painter.font, caption.text, FIGURE_SIZE) + 9;
}

typedef struct {
    Icon icon;
    Caption caption;
    SDL_Color colour;
    float excitement;
} Figure;

static Figure counted(const Hud *hud, Icon icon, Counter counter, int32_t total, float blend) {
    float stir = hud_excitement(hud, counter, blend);
    SDL_Color calm = counter.value >= total ? COLOUR_LEAF : COLOUR_CREAM;
    return (Figure){icon, caption_count(counter.value, total),
                    colour_mix(calm, counter.fell ? COLOUR_COMB : COLOUR_CORN, 2 * stir), stir};
}

/* `corner` is the top corner on the side it is aligned to. Returns its width. */
static float draw_figure(const Hud *hud, Figure figure, Vec2 corner, Align align) {
    float width = figure_pill_width(hud, figure.caption);
    Box pill = {align == ALIGN_RIGHT ? corner.x - width : corner.x, corner.y, width, PILL_HEIGHT};
    float middle = box_centre(pill).y;
    paint_pill(&hud->painter, pill);
    paint_icon(&hud->painter, figure.icon, (Vec2){pill.x + 13, middle},
               1 + 0.45F * figure.excitement);
    text_draw(hud->painter.font, figure.caption.text,
              (Vec2){pill.x + ICON_ROOM, middle - 0.4F - 2 * figure.excitement},
              (TextStyle){FIGURE_SIZE, figure.colour, ALIGN_LEFT, 0});
    return width;
}

static void draw_owlets(const Hud *hud, Vec2 top_right, float blend) {
    if (hud->total_owlets > MAX_OWLET_ICONS) {
        draw_figure(hud, counted(hud, ICON_OWLET, hud->owlets, hud->total_owlets, blend), top_right,
                    ALIGN_RIGHT);
        return;
    }
    float width = OWLET_PITCH * (float)hud->total_owlets + 10;
    Box pill = {top_right.x - width, top_right.y, width, PILL_HEIGHT};
    paint_pill(&hud->painter, pill);
    for (int32_t i = 0; i < hud->total_owlets; i++) {
        Vec2 at = {pill.x + 5 + OWLET_PITCH * ((float)i + 0.5F), box_centre(pill).y};
        float swell = i == hud->owlets.value - 1 ? hud_excitement(hud, hud->owlets, blend) : 0;
        if (i < hud->owlets.value) {
            paint_icon(&hud->painter, ICON_OWLET, at, 1 + 0.7F * swell);
        } else {
            paint_missing_icon(&hud->painter, ICON_OWLET, at, 1);
        }
    }
}

static void draw_switch_hint(const Hud *hud, KeyCap key, Vec2 top_right) {
    const char *action = "Switch leader";
    float width = prompt_width(&hud->painter, key, action) + 16;
    Box pill = {top_right.x - width, top_right.y, width, PILL_HEIGHT};
    paint_pill(&hud->painter, pill);
    paint_prompt(&hud->painter, key, action, (Vec2){pill.x + 8, box_centre(pill).y});
}

static void draw_left(const Hud *hud, float blend) {
    const Level *level = world_level(hud->world);
    Vec2 corner = {MARGIN, MARGIN};
    Figure hens = counted(hud, ICON_HEN, hud->hens, level->goal_hens, blend);
    corner.x += draw_figure(hud, hens, corner, ALIGN_LEFT) + GAP;
    if (hud->total_corn > 0) {
        Figure corn = counted(hud, ICON_CORN, hud->corn, hud->total_corn, blend);
        draw_figure(hud, corn, corner, ALIGN_LEFT);
    }
}

static void draw_right(const Hud *hud, const HudCues *cues, float blend) {
    WorldInfo info = world_info(hud->world);
    float right = canvas_size(hud->painter.canvas).x - MARGIN;
    Figure time = {ICON_CLOCK, caption_time(info.tick), COLOUR_CREAM, 0};
    float width = draw_figure(hud, time, (Vec2){right, MARGIN}, ALIGN_RIGHT);
    if (hud->total_owlets > 0) {
        draw_owlets(hud, (Vec2){right - width - GAP, MARGIN}, blend);
    }
    if (info.leaders > 1) {
        draw_switch_hint(hud, cues->switch_flock, (Vec2){right, MARGIN + ROW_PITCH});
    }
}

void hud_draw_counters(const Hud *hud, const HudCues *cues, float blend) {
    if (!cues->hides_figures) {
        draw_left(hud, blend);
        draw_right(hud, cues, blend);
    }
    hud_draw_form_bar(hud, cues, (Vec2){MARGIN, MARGIN + ROW_PITCH}, blend);
}
