#include "app/screens/map_panel.h"
#include "app/screens/card_picture.h"
#include "app/screens/medal_facts.h"

#define HEADING_Y 17.0F

static const Box name_plate = {34, HEADING_Y - 12, 150, 24};

Box map_panel_box(Vec2 canvas) {
    /* In a tall window it stays near the islands. */
    float middle = SDL_min(canvas.y - 61, canvas.y / 2 + 170);
    return box_around((Vec2){canvas.x / 2, middle}, 612, 76);
}

Box map_arrow_box(int side) {
    float x = box_centre(name_plate).x + (name_plate.w / 2 + 15) * (float)side;
    return box_around((Vec2){x, HEADING_Y}, 22, 22);
}

static void draw_name(const Painter *painter, const Course *course, Box line) {
    float middle = box_centre(line).y;
    Box badge = {line.x, middle - 9, text_width(painter->font, course->number, 8) + 14, 18};
    paint_slab(painter, badge, course->is_set_piece ? RGB_COLOUR(0xE09A28) : COLOUR_BARN);
    text_draw(painter->font, course->number, (Vec2){box_centre(badge).x, middle - 1},
              (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, 0});
    text_draw(painter->font, course->name, (Vec2){badge.x + badge.w + 8, middle - 0.5F},
              (TextStyle){11, COLOUR_CREAM, ALIGN_LEFT, line.w - badge.w - 8});
}

static void draw_trouble(const Painter *painter, const Course *course, Box board) {
    draw_name(painter, course, (Box){board.x, board.y, board.w, 20});
    text_draw(painter->font, "This level cannot be read, so the road goes past it.",
              (Vec2){board.x, board.y + 31}, (TextStyle){7.5F, COLOUR_CREAM, ALIGN_LEFT, board.w});
    text_draw(painter->font, course->source.remark, (Vec2){board.x, board.y + 46},
              (TextStyle){7, COLOUR_FAULT, ALIGN_LEFT, board.w});
}

static void draw_goal(const Painter *painter, const Course *course, Standing standing, Vec2 right) {
    char goal[48];
    int32_t hens = course->level->goal_hens;
    SDL_snprintf(goal, sizeof goal, "Bring %d %s home", hens, hens == 1 ? "hen" : "hens");
    const char *won = standing.assisted ? "Won with assists" : "Won: your bests";
    text_draw(painter->font, standing.won ? won : goal, right,
              (TextStyle){7, standing.won ? COLOUR_LEAF : COLOUR_FIREFLY, ALIGN_RIGHT, 124});
}

void map_panel_draw(const Game *game, const Course *course, float glow, float seconds) {
    const Painter *painter = &game->painter;
    Box panel = map_panel_box(canvas_size(painter->canvas));
    Box board = {panel.x + 12, panel.y + 9.5F, panel.w - 24, PICTURE_HEIGHT};
    paint_panel(painter, panel, NULL);
    if (!course->level) {
        draw_trouble(painter, course, board);
        return;
    }
    Standing standing = progress_standing(&game->progress, course);
    LevelCard card = {course, (int)(course - game->campaign.items), standing.won, glow};
    card_picture_draw(painter, card, (Box){board.x, board.y, PICTURE_WIDTH, board.h}, seconds);
    Box rest = {board.x + PICTURE_WIDTH + 10, board.y, board.w - PICTURE_WIDTH - 6, board.h};
    draw_name(painter, course, (Box){rest.x + 6 * (1 - glow), rest.y, rest.w - 136, 20});
    draw_goal(painter, course, standing, (Vec2){rest.x + rest.w - 8, rest.y + 10});
    medal_row_draw(painter, course, standing.won ? &standing.best : NULL, standing.medals,
                   (Box){rest.x, rest.y + 24, rest.w, 31});
}

/* Returns where the one to its left must end. One that would cover the arrow is left out. */
static float draw_total(const Painter *painter, Icon icon, int32_t count, int32_t all, Vec2 right) {
    if (all == 0) {
        return right.x;
    }
    Caption figure = caption_count(count, all);
    float width = 33 + text_width(painter->font, figure.text, 7.5F);
    Box pill = {right.x - width, right.y - PILL_HEIGHT / 2, width, PILL_HEIGHT};
    if (pill.x < map_arrow_box(1).x + map_arrow_box(1).w) {
        return pill.x;
    }
    paint_pill(painter, pill);
    paint_icon(painter, icon, (Vec2){pill.x + 13, right.y}, 0.9F);
    text_draw(painter->font, figure.text, (Vec2){pill.x + 25, right.y},
              (TextStyle){7.5F, count == all ? COLOUR_CORN : COLOUR_CREAM, ALIGN_LEFT, 0});
    return pill.x - 4;
}

static void draw_arrow(const Painter *painter, int side) {
    Box box = box_grown(map_arrow_box(side), -1);
    paint_slab(painter, box, COLOUR_WOOD);
    text_draw(painter->font, side < 0 ? "←" : "→", (Vec2){box_centre(box).x, HEADING_Y - 1},
              (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, 0});
}

void map_heading_draw(const Game *game, const Course *course, bool can_go_back, bool can_go_on) {
    const Painter *painter = &game->painter;
    Totals world = progress_totals(&game->progress, course->world);
    paint_slab(painter, name_plate, COLOUR_BARN);
    text_draw(painter->font, course->world_name, (Vec2){name_plate.x + 9, HEADING_Y - 1.5F},
              (TextStyle){10, COLOUR_CREAM, ALIGN_LEFT, name_plate.w - 50});
    text_draw(painter->font, caption_count(world.levels_won, world.levels).text,
              (Vec2){name_plate.x + name_plate.w - 8, HEADING_Y - 1},
              (TextStyle){7, COLOUR_FIREFLY, ALIGN_RIGHT, 32});
    if (can_go_back) {
        draw_arrow(painter, -1);
    }
    if (can_go_on) {
        draw_arrow(painter, 1);
    }
    Totals all = progress_totals(&game->progress, ALL_WORLDS);
    Vec2 right = {canvas_size(painter->canvas).x - 8, HEADING_Y};
    right.x = draw_total(painter, ICON_STAR, all.medals, all.medals_offered, right);
    right.x = draw_total(painter, ICON_CORN, all.corn, all.all_corn, right);
    right.x = draw_total(painter, ICON_OWLET, all.owlets, all.all_owlets, right);
    draw_total(painter, ICON_HEN, all.hens, all.all_hens, right);
}
