#include "app/screens/menu.h"
#include <math.h>

/* Of the buttons in a row. */
#define BUTTON_WIDTH 122.0F
#define BUTTON_HEIGHT 26.0F
#define ROW_PITCH 132.0F

bool menu_add(Menu *menu, const char *label, void (*choose)(Screen *screen)) {
    return menu_add_dial(menu, label, choose, NULL);
}

bool menu_add_dial(Menu *menu, const char *label, void (*choose)(Screen *screen),
                   void (*adjust)(Screen *screen, int step)) {
    MenuEntry *entries = SDL_realloc(menu->entries, ((size_t)menu->count + 1) * sizeof *entries);
    if (!entries) {
        SDL_OutOfMemory();
        return false;
    }
    entries[menu->count++] = (MenuEntry){.label = label, .choose = choose, .adjust = adjust};
    menu->entries = entries;
    return true;
}

void menu_release(Menu *menu) {
    SDL_free(menu->entries);
    *menu = (Menu){0};
}

static Vec2 heading_of(Controls direction) {
    if (direction & (BUTTON_LEFT | BUTTON_RIGHT)) {
        return (Vec2){direction & BUTTON_LEFT ? -1.0F : 1.0F, 0};
    }
    return (Vec2){0, direction & BUTTON_UP ? -1.0F : 1.0F};
}

void menu_move(Menu *menu, Controls direction) {
    const float wrapping = 1e6F;
    Vec2 heading = heading_of(direction);
    Vec2 from = box_centre(menu->entries[menu->selected].box);
    float least_cost = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        Vec2 to = box_centre(menu->entries[i].box);
        float ahead = (to.x - from.x) * heading.x + (to.y - from.y) * heading.y;
        float aside = fabsf((to.x - from.x) * heading.y + (to.y - from.y) * heading.x);
        float cost = ahead + 2 * aside + (ahead < 0 ? wrapping : 0);
        if (fabsf(ahead) > 1 && cost < least_cost) {
            least_cost = cost;
            menu->selected = i;
        }
    }
}

bool menu_point(Menu *menu, Vec2 pointer) {
    for (int i = 0; i < menu->count; i++) {
        if (box_holds_place(menu->entries[i].box, pointer)) {
            menu->selected = i;
            return true;
        }
    }
    return false;
}

void menu_tick(Menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        float target = i == menu->selected ? 1 : 0;
        menu->entries[i].glow += (target - menu->entries[i].glow) * 0.3F;
    }
}

void menu_lay_out(Menu *menu, Box first, Vec2 step) {
    for (int i = 0; i < menu->count; i++) {
        menu->entries[i].box = box_moved(first, step.x * (float)i, step.y * (float)i);
    }
}

void menu_lay_out_row(Menu *menu, Vec2 centre) {
    Vec2 first = {centre.x - ROW_PITCH * (float)(menu->count - 1) / 2, centre.y};
    menu_lay_out(menu, box_around(first, BUTTON_WIDTH, BUTTON_HEIGHT), (Vec2){ROW_PITCH, 0});
}

void menu_draw_button(const MenuEntry *entry, const Painter *painter, SDL_Color colour) {
    Box box = box_grown(entry->box, 1.5F * entry->glow);
    paint_slab(painter, box, colour_mix(colour, COLOUR_GRASS, entry->glow));
    /* The label steps aside for the hen. */
    Vec2 at = {box_centre(box).x + 9 * entry->glow, box_centre(box).y - 1};
    text_draw(painter->font, entry->label, at,
              (TextStyle){9, COLOUR_CREAM, ALIGN_CENTRE, entry->box.w - 34});
}

void menu_draw(const Menu *menu, const Painter *painter, float seconds) {
    for (int i = 0; i < menu->count; i++) {
        if (menu->entries[i].box.w > 0) {
            menu_draw_button(&menu->entries[i], painter, COLOUR_WOOD);
        }
    }
    menu_draw_hen(&menu->entries[menu->selected], painter, seconds);
}

void menu_draw_hen(const MenuEntry *entry, const Painter *painter, float seconds) {
    float hop = 7 * sinf(entry->glow * FULL_TURN / 2);
    Vec2 feet = {entry->box.x + 14, entry->box.y + entry->box.h - 4 - hop};
    HenPose pose = hop > 1 ? hen_pose_cheering(0, seconds) : hen_pose_idle(0, seconds);
    paint_hen(painter, pose, feet, 1.1F);
}

/* Where a dial shows its value, between two arrows. */
static Box dial_window(const MenuEntry *entry) {
    Box box = entry->box;
    return (Box){box.x + box.w * 0.34F, box.y + 3, box.w * 0.66F - 5, box.h - 8};
}

void menu_draw_dial(const MenuEntry *entry, const Painter *painter, Icon icon, const char *value) {
    Box window = dial_window(entry);
    Vec2 middle = box_centre(window);
    paint_slab(painter, box_grown(entry->box, entry->glow),
               colour_mix(COLOUR_WOOD, COLOUR_GRASS, entry->glow));
    paint_icon(painter, icon, (Vec2){entry->box.x + 14, middle.y}, 0.9F);
    text_draw(painter->font, entry->label, (Vec2){entry->box.x + 27, middle.y},
              (TextStyle){8, COLOUR_CREAM, ALIGN_LEFT, window.x - entry->box.x - 29});
    paint_pill(painter, window);
    text_draw(painter->font, value, middle,
              (TextStyle){7.5F, COLOUR_CREAM, ALIGN_CENTRE, window.w - 44});
    TextStyle arrow = {7.5F, colour_mix(COLOUR_MIST, COLOUR_CORN, entry->glow), ALIGN_CENTRE, 0};
    text_draw(painter->font, "←", (Vec2){window.x + 12, middle.y}, arrow);
    text_draw(painter->font, "→", (Vec2){window.x + window.w - 12, middle.y}, arrow);
}

int menu_dial_side(const MenuEntry *entry, Vec2 pointer) {
    Box window = dial_window(entry);
    return pointer.x >= window.x && pointer.x < window.x + window.w / 3 ? -1 : 1;
}
