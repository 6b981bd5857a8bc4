#include "app/screens/slot_card.h"
#include "app/screens/menu.h"
#include "pecking/view/postcard.h"

#define ROW_PITCH 21.0F

enum { MOST_HENS_SHOWN = 9 };

Caption caption_time_played(int32_t seconds) {
    Caption caption;
    int32_t minutes = seconds / 60;
    if (minutes < 60) {
        SDL_snprintf(caption.text, sizeof caption.text, "%d min", minutes);
    } else {
        SDL_snprintf(caption.text, sizeof caption.text, "%d h %02d min", minutes / 60,
                     minutes % 60);
    }
    return caption;
}

static Box picture_box(SlotCard card) {
    return (Box){card.box.x + 7, card.box.y + 8, card.box.w - 14, 54};
}

static Vec2 on_grass(SlotCard card, float x) {
    Box picture = picture_box(card);
    return (Vec2){picture.x + x, picture.y + picture.h - 7};
}

static void draw_view(const Painter *painter, SlotCard card, Theme theme) {
    Box picture = picture_box(card);
    canvas_fill_round(painter->canvas, box_grown(picture, 1), 2, COLOUR_INK);
    if (theme == THEME_FARM) {
        canvas_fill(painter->canvas, picture, RGB_COLOUR(0x8FC7E8), RGB_COLOUR(0xFFE2B8));
    }
    canvas_draw(painter->canvas, postcard_sprite(painter->canvas, theme, POSTCARD_VIEW),
                placed_at((Vec2){box_centre(picture).x, picture.y + picture.h}));
}

/* The line grows with the share of the campaign that is won, and runs when it is selected. */
static void draw_flock(const Painter *painter, SlotCard card, Totals totals, float seconds) {
    int32_t hens = 1 + (MOST_HENS_SHOWN - 1) * totals.levels_won / SDL_max(totals.levels, 1);
    bool finished = totals.levels_won == totals.levels;
    for (int32_t i = hens - 1; i >= 0; i--) {
        int32_t number = i + MOST_HENS_SHOWN * card.slot;
        HenPose pose = card.glow < 0.5F ? hen_pose_idle(number, seconds)
                       : finished       ? hen_pose_cheering(number, seconds)
                                        : hen_pose_running(number, seconds);
        pose.leader = i == 0;
        paint_hen(painter, pose, on_grass(card, 88 + 8 * (float)(hens - 1 - 2 * i)), 1);
    }
}

static void draw_headings(const Painter *painter, SlotCard card, const char *first,
                          const char *second) {
    float middle = box_centre(card.box).x;
    text_draw(painter->font, first, (Vec2){middle, card.box.y + 76},
              (TextStyle){11, COLOUR_CREAM, ALIGN_CENTRE, card.box.w - 16});
    text_draw(painter->font, second, (Vec2){middle, card.box.y + 93},
              (TextStyle){7, COLOUR_FIREFLY, ALIGN_CENTRE, card.box.w - 16});
}

static Box board_box(SlotCard card) {
    return (Box){card.box.x + 7, card.box.y + 104, card.box.w - 14, 3 * ROW_PITCH + 8};
}

static void draw_row(const Painter *painter, SlotCard card, int row, Icon icon, const char *label,
                     const char *figure) {
    Box board = board_box(card);
    float y = board.y + 4 + ROW_PITCH * ((float)row + 0.5F);
    paint_icon(painter, icon, (Vec2){board.x + 14, y}, 0.9F);
    TextStyle style = {7, COLOUR_MIST, ALIGN_LEFT, 76};
    text_draw(painter->font, label, (Vec2){board.x + 27, y}, style);
    float taken = SDL_min(text_width(painter->font, label, style.size), style.max_width);
    text_draw(painter->font, figure, (Vec2){board.x + board.w - 8, y},
              (TextStyle){8, COLOUR_CREAM, ALIGN_RIGHT, board.w - 41 - taken});
}

static void draw_note(const Painter *painter, SlotCard card, const char *note, SDL_Color colour) {
    Vec2 middle = box_centre(board_box(card));
    TextStyle style = {7, colour, ALIGN_CENTRE, board_box(card).w - 16};
    float height = text_block_size(painter->font, note, style).y;
    text_draw_block(painter->font, note, (Vec2){middle.x, middle.y - height / 2}, style);
}

static void draw_action(const Painter *painter, SlotCard card, const char *action, float seconds) {
    MenuEntry button = {.label = action, .glow = card.glow};
    button.box = (Box){card.box.x + 26, card.box.y + card.box.h - 34, card.box.w - 52, 24};
    menu_draw_button(&button, painter, COLOUR_PLUM);
    if (card.glow > 0.5F) {
        menu_draw_hen(&button, painter, seconds);
    }
}

static void draw_tag(const Painter *painter, Box box, const char *text, SDL_Color colour) {
    paint_slab(painter, box, colour);
    text_draw(painter->font, text, (Vec2){box_centre(box).x, box.y + 8.5F},
              (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, box.w - 8});
}

static void draw_saved(const Painter *painter, SlotCard card, float seconds) {
    const Keeper *keeper = &card.progress->slots[card.slot].keeper;
    const Course *place = progress_place_of_slot(card.progress, card.slot);
    Totals totals = progress_totals_of_slot(card.progress, card.slot, ALL_WORLDS);
    char won[48];
    SDL_snprintf(won, sizeof won, "%d of %s won", totals.levels_won,
                 how_many(totals.levels, "level").text);
    draw_view(painter, card, place->level ? place->level->theme : THEME_FARM);
    draw_flock(painter, card, totals, seconds);
    draw_headings(painter, card, place->world_name, won);
    draw_row(painter, card, 0, ICON_STAR, "Medals",
             caption_count(totals.medals, totals.medals_offered).text);
    draw_row(painter, card, 1, ICON_HEN, "Hens rescued", grouped(totals.hens).text);
    draw_row(painter, card, 2, ICON_CLOCK, "Played",
             caption_time_played(totals.seconds_played).text);
    draw_action(painter, card, "Continue", seconds);
    if (keeper->failing || keeper->found == KEPT_RESTORED) {
        draw_tag(painter, (Box){card.box.x + card.box.w - 75, card.box.y - 4, 78, 20},
                 keeper->failing ? "Not saved" : "Restored", COLOUR_PLUM);
    }
}

static void draw_empty(const Painter *painter, SlotCard card, float seconds) {
    HenPose pose = (card.glow < 0.5F ? hen_pose_asleep : hen_pose_idle)(card.slot, seconds);
    pose.leader = true;
    draw_view(painter, card, THEME_FARM);
    paint_hen(painter, pose, on_grass(card, 88), 1.2F);
    draw_headings(painter, card, "Empty nest", "Nobody is up yet");
    if (card.progress->slots[card.slot].keeper.found == KEPT_LOST) {
        draw_note(painter, card, "The save that was here was damaged. Its file is kept, untouched.",
                  COLOUR_FAULT);
    } else {
        draw_note(painter, card, "Wake the flock, and lead it home to the coop.", COLOUR_MIST);
    }
    draw_action(painter, card, "New game", seconds);
}

static void draw_barred(const Painter *painter, SlotCard card) {
    bool newer = card.progress->slots[card.slot].keeper.found == KEPT_NEWER;
    draw_view(painter, card, THEME_FOREST);
    paint_hen(painter, (HenPose){.eyes = EYES_WIDE, .looking_back = true}, on_grass(card, 88),
              1.2F);
    draw_headings(painter, card, newer ? "Newer version" : "Cannot be read", "Left untouched");
    draw_note(painter, card,
              newer ? "A newer version of the game saved here. Update the game to go on with it."
                    : "The system would not open this save. Check its file's permissions.",
              COLOUR_FAULT);
}

void slot_card_draw(const Painter *painter, SlotCard card, float seconds) {
    const Slot *slot = &card.progress->slots[card.slot];
    bool barred = keeper_is_barred(&slot->keeper);
    if (card.glow > 0.05F) {
        canvas_fill_round(painter->canvas, box_grown(card.box, 1 + 3 * card.glow), 12,
                          COLOUR_CREAM);
    }
    paint_slab(painter, card.box, barred ? COLOUR_PLUM : COLOUR_WOOD);
    canvas_fill_round(painter->canvas, board_box(card), 8, colour_faded(COLOUR_INK, 0.7F));
    if (barred) {
        draw_barred(painter, card);
    } else if (slot->save) {
        draw_saved(painter, card, seconds);
    } else {
        draw_empty(painter, card, seconds);
    }
    draw_tag(painter, (Box){card.box.x - 3, card.box.y - 4, 54, 20}, slot->keeper.title,
             COLOUR_BARN);
}
