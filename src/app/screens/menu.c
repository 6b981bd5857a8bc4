#include "app/screens/menu.h"
#include <math.h>

bool menu_add(Menu *menu, const char *label, void (*choose)(Screen *screen)) {
    MenuEntry *entries = SDL_realloc(menu->entries, ((size_t)menu->count + 1) * sizeof *entries);
    if (!entries) {
        SDL_OutOfMemory();
        return false;
    }
    entries[menu->count++] = (MenuEntry){.label = label, .choose = choose};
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
        if (boxes_overlap(menu->entries[i].box, (Box){pointer.x, pointer.y, 0, 0})) {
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

static void draw_button(const MenuEntry *entry, const Painter *painter) {
    Box box = box_grown(entry->box, 1.5F * entry->glow);
    paint_slab(painter, box, colour_mix(COLOUR_WOOD, COLOUR_GRASS, entry->glow));
    /* The label steps aside for the hen. */
    Vec2 at = {box_centre(box).x + 9 * entry->glow, box_centre(box).y - 1};
    text_draw(painter->font, entry->label, at,
              (TextStyle){9, COLOUR_CREAM, ALIGN_CENTRE, entry->box.w - 34});
}

void menu_draw(const Menu *menu, const Painter *painter, float seconds) {
    for (int i = 0; i < menu->count; i++) {
        if (menu->entries[i].box.w > 0) {
            draw_button(&menu->entries[i], painter);
        }
    }
    const MenuEntry *chosen = &menu->entries[menu->selected];
    float hop = 7 * sinf(chosen->glow * FULL_TURN / 2);
    Vec2 feet = {chosen->box.x + 14, chosen->box.y + chosen->box.h - 4 - hop};
    HenPose pose = hop > 1 ? hen_pose_cheering(0, seconds) : hen_pose_idle(0, seconds);
    paint_hen(painter, pose, feet, 1.1F);
}
