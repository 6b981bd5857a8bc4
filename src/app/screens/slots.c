/* The three save slots, and the question before one is erased. The menu has an entry for each
 * card, and then one to erase each slot that holds a save. */
#include "app/game.h"
#include "app/screens/slot_card.h"
#include <math.h>

#define CARD_PITCH (SLOT_CARD_WIDTH + 16)

static const char *const erase_labels[SLOT_COUNT] = {"Erase slot 1", "Erase slot 2",
                                                     "Erase slot 3"};

static int slot_of_entry(const Menu *menu, int entry) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (menu->entries[entry].label == erase_labels[slot]) {
            return slot;
        }
    }
    return entry;
}

static void choose_slot(Screen *screen) {
    Progress *progress = &screen->game->progress;
    Slot *slot = &progress->slots[screen->menu.selected];
    bool is_new = !slot->save;
    if (slot_begin(slot)) {
        progress->current = screen->menu.selected;
        if (is_new) {
            slot_write(slot); /* the player should hear now if nothing can be saved */
        }
        quest_begin(screen);
    }
}

static void choose_erase(Screen *screen) {
    screen->game->progress.current = slot_of_entry(&screen->menu, screen->menu.selected);
    screens_push(&screen->game->screens, &erase_screen, NULL);
}

static bool add_entries(Screen *screen) {
    const Slot *slots = screen->game->progress.slots;
    bool added = true;
    for (int slot = 0; slot < SLOT_COUNT && added; slot++) {
        added = menu_add(&screen->menu, slots[slot].keeper.title, choose_slot);
    }
    for (int slot = 0; slot < SLOT_COUNT && added; slot++) {
        added = !slots[slot].save || menu_add(&screen->menu, erase_labels[slot], choose_erase);
    }
    return added;
}

/* Starts on the slot that was last played, else the first that holds a save. */
static bool slots_open(Screen *screen) {
    const Progress *progress = &screen->game->progress;
    for (int later = SLOT_COUNT - 1; later >= 0; later--) {
        int slot = (progress->current + later) % SLOT_COUNT;
        screen->menu.selected = progress->slots[slot].save ? slot : screen->menu.selected;
    }
    return add_entries(screen);
}

static void slots_lay_out(Screen *screen, Vec2 canvas, float blend) {
    for (int i = 0; i < screen->menu.count; i++) {
        int slot = slot_of_entry(&screen->menu, i);
        float dealt = ease_spring((screen_seconds(screen, blend) - 0.05F * (float)slot) / 0.3F);
        Vec2 card = {canvas.x / 2 + CARD_PITCH * (float)(slot - 1), canvas.y / 2 - 6};
        Box box = i < SLOT_COUNT ? box_around(card, SLOT_CARD_WIDTH, SLOT_CARD_HEIGHT)
                                 : box_around((Vec2){card.x, card.y + 130}, 124, 22);
        screen->menu.entries[i].box = box_moved(box, 0, 30 * (1 - dealt));
    }
}

static void slots_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    Vec2 canvas = canvas_size(painter->canvas);
    float seconds = screen_seconds(screen, blend);
    paint_shade(painter, fminf(seconds * 3, 0.45F));
    text_draw(painter->font, "Choose a nest", (Vec2){canvas.x / 2, canvas.y / 2 - 146},
              (TextStyle){19, COLOUR_CREAM, ALIGN_CENTRE, 300});
    for (int i = 0; i < screen->menu.count; i++) {
        const MenuEntry *entry = &screen->menu.entries[i];
        if (i < SLOT_COUNT) {
            Box box = box_moved(entry->box, 0, -3 * entry->glow);
            slot_card_draw(painter, (SlotCard){&screen->game->progress, i, box, entry->glow},
                           seconds);
        } else {
            menu_draw_button(entry, painter, COLOUR_PLUM);
        }
    }
    if (screen->menu.selected >= SLOT_COUNT) {
        menu_draw_hen(&screen->menu.entries[screen->menu.selected], painter, seconds);
    }
    screen_draw_footer(screen);
}

const ScreenKind slots_screen = {
    .name = "slots",
    .size = sizeof(Screen),
    .open = slots_open,
    .back = choose_back,
    .lay_out = slots_lay_out,
    .draw = slots_draw,
};

static void confirm_erase(Screen *screen) {
    Game *game = screen->game;
    Screen *slots = game->screens.items[game->screens.count - 2];
    slot_erase(&game->progress.slots[game->progress.current]);
    menu_release(&slots->menu);
    slots->menu.selected = game->progress.current;
    if (add_entries(slots)) {
        slots_lay_out(slots, canvas_size(game->painter.canvas), 0);
        choose_back(screen);
    } else {
        game_fail(game);
    }
}

/* Keeping it comes first, so that a press too many erases nothing. */
static bool erase_open(Screen *screen) {
    return menu_add(&screen->menu, "Keep it", choose_back) &&
           menu_add(&screen->menu, "Erase", confirm_erase);
}

#define QUESTION_SIZE ((Vec2){460, 126})

static void erase_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = screen_panel_box(screen, canvas, QUESTION_SIZE, blend);
    menu_lay_out_row(&screen->menu, (Vec2){canvas.x / 2, panel.y + panel.h - 33});
}

static void erase_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    const Progress *progress = &screen->game->progress;
    float seconds = screen_seconds(screen, blend);
    Box panel = screen_panel_box(screen, canvas_size(painter->canvas), QUESTION_SIZE, blend);
    Totals totals = progress_totals(progress, ALL_WORLDS);
    char heading[32];
    char loss[160];
    SDL_snprintf(heading, sizeof heading, "%s?", erase_labels[progress->current]);
    SDL_snprintf(loss, sizeof loss, "%s and %s of play will be gone for good.",
                 how_many(totals.medals, "medal").text,
                 caption_time_played(totals.seconds_played).text);
    paint_shade(painter, fminf(seconds * 4, 0.55F));
    paint_panel(painter, panel, heading);
    text_draw(painter->font, loss, (Vec2){box_centre(panel).x, panel.y + 38},
              (TextStyle){8.5F, COLOUR_CREAM, ALIGN_CENTRE, panel.w - 36});
    text_draw(painter->font, "Your achievements stay.", (Vec2){box_centre(panel).x, panel.y + 58},
              (TextStyle){7.5F, COLOUR_MIST, ALIGN_CENTRE, panel.w - 36});
    menu_draw(&screen->menu, painter, seconds);
}

const ScreenKind erase_screen = {
    .name = "erase",
    .size = sizeof(Screen),
    .open = erase_open,
    .back = choose_back,
    .lay_out = erase_lay_out,
    .draw = erase_draw,
};
