#include "view/story/stage.h"

enum { COLUMNS = 320, ROWS = 20, GROUND_ROW = 12, YARD_COLUMNS = 14 };
static const float figure_size = 1.5F, figure_detail = 1.7F;

static Level *level_ground(Theme theme) {
    Level *level = level_create(COLUMNS, ROWS, 1);
    if (level) {
        level->theme = theme;
        level->entities[0] =
            (Entity){.type = ENTITY_LEADER, .y = GROUND_ROW - 1, .boost = FACTOR_ONE};
        level_lay_ground(level, 0, COLUMNS - 1, GROUND_ROW);
    }
    return level;
}

/* No tree or tank stands where the acting is. */
static void clear_the_yard(Set *set) {
    for (int32_t column = -YARD_COLUMNS; column <= YARD_COLUMNS; column++) {
        land_cell_at(&set->terrain.land, COLUMNS / 2 + column, GROUND_ROW - 1)->reserved = true;
    }
}

bool stage_open(Stage *stage, Canvas *canvas) {
    stage->canvas = canvas;
    stage->figures = figures_load(canvas, figure_detail);
    stage->foes = foe_kit_load(canvas);
    for (Theme theme = 0; theme < (Theme)THEME_COUNT; theme++) {
        if (!set_open(&stage->sets[theme], canvas, level_ground(theme), 1)) {
            return false;
        }
    }
    clear_the_yard(&stage->sets[THEME_FARM]);
    clear_the_yard(&stage->sets[THEME_FACTORY]);
    return true;
}

void stage_close(Stage *stage) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set_close(&stage->sets[theme]);
    }
}

Box stage_page(const Stage *stage) {
    Vec2 screen = canvas_size(stage->canvas);
    return (Box){(screen.x - VIEW_WIDTH) / 2, (screen.y - VIEW_HEIGHT) / 2, VIEW_WIDTH,
                 VIEW_HEIGHT};
}

bool stage_keep_to(const Stage *stage, float left, float right) {
    Box part = stage_page(stage);
    part.x += fmaxf(left, stage->left);
    part.w = fmaxf(fminf(right, stage->right) - fmaxf(left, stage->left), 0);
    canvas_clip(stage->canvas, &part);
    return part.w > 0;
}

static Viewpoint viewpoint_of(StageView view) {
    return (Viewpoint){{view.x, (VIEW_HEIGHT / 2 - view.ground) / view.zoom}, view.zoom};
}

static void face_the_figures(const Stage *stage, StageView view) {
    canvas_use_world(stage->canvas, viewpoint_of(view));
    canvas_use_light(stage->canvas, moonlight(view.night));
}

void stage_set(const Stage *stage, Theme theme, StageView view, float seconds) {
    Vec2 centre = viewpoint_of(view).centre;
    Viewpoint scenery = {{centre.x * figure_size + COLUMNS * TILE_UNITS / 2,
                          centre.y * figure_size + GROUND_ROW * TILE_UNITS},
                         view.zoom / figure_size};
    /* The other worlds have but one hour. */
    set_draw(&stage->sets[theme], (Moment){scenery, seconds, theme == THEME_FARM ? view.night : 0});
    face_the_figures(stage, view);
}

void stage_set_panels(const Stage *stage, const float edges[THEME_COUNT + 1], StageView view,
                      float seconds) {
    for (Theme theme = 0; theme < (Theme)THEME_COUNT; theme++) {
        if (stage_keep_to(stage, edges[theme], edges[theme + 1])) {
            stage_set(stage, theme, view, seconds);
        }
    }
    stage_keep_to(stage, 0, VIEW_WIDTH);
    for (int theme = 1; theme < THEME_COUNT; theme++) {
        gutter_draw(stage->canvas, stage_page(stage).x + edges[theme]);
    }
    view.night = 0;
    face_the_figures(stage, view);
}
