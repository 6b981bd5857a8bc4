#include "app/editor/shortcuts.h"
#include "app/editor/actions.h"
#include "app/editor/fields.h"

#define KEY(name) SDL_SCANCODE_##name
#define NOTE(cap, purpose)                                                                         \
    {                                                                                              \
        SDL_SCANCODE_UNKNOWN, 0, (cap), (purpose), {                                               \
            0                                                                                      \
        }                                                                                          \
    }

const Shortcut shortcuts[] = {
    {KEY(B), 0, "B", "Brush", {act_choose_tool, TOOL_BRUSH}},
    {KEY(X), 0, "X", "Box", {act_choose_tool, TOOL_BOX}},
    {KEY(F), 0, "F", "Fill", {act_choose_tool, TOOL_FILL}},
    {KEY(E), 0, "E", "Erase", {act_choose_tool, TOOL_ERASE}},
    NOTE("Right drag", "Erase, with any tool"),
    NOTE("1-9", "Choose a tile"),
    {KEY(1), EITHER_SHIFT, "1", NULL, {act_choose_tile, TILE_SOLID}},
    {KEY(2), EITHER_SHIFT, "2", NULL, {act_choose_tile, TILE_ONE_WAY}},
    {KEY(3), EITHER_SHIFT, "3", NULL, {act_choose_tile, TILE_SPIKES}},
    {KEY(4), EITHER_SHIFT, "4", NULL, {act_choose_tile, TILE_WATER}},
    {KEY(5), EITHER_SHIFT, "5", NULL, {act_choose_tile, TILE_CORN}},
    {KEY(6), EITHER_SHIFT, "6", NULL, {act_choose_tile, TILE_CRACKED}},
    {KEY(7), EITHER_SHIFT, "7", NULL, {act_choose_tile, TILE_STONE}},
    {KEY(8), EITHER_SHIFT, "8", NULL, {act_choose_tile, TILE_CRUMBLING}},
    {KEY(9), EITHER_SHIFT, "9", NULL, {act_choose_tile, TILE_AIR}},
    {KEY(N), REPEATS, "N", "Next entity; Shift for back", {act_next_entity, 1}},
    {KEY(N), WITH_SHIFT | REPEATS, "Shift+N", NULL, {act_next_entity, -1}},
    {KEY(I), 0, "I", "Take up what is here", {act_pick, 0}},
    {KEY(V), 0, "V", "Select and move", {act_choose_tool, TOOL_SELECT}},
    {KEY(L), 0, "L", "Link", {act_choose_tool, TOOL_LINK}},
    {KEY(D), WITH_CTRL, "Ctrl+D", "Copy the selection here", {act_copy, 0}},
    {KEY(DELETE), 0, "Del", "Remove the selection", {act_remove, 0}},
    {KEY(BACKSPACE), 0, "Backspace", NULL, {act_remove, 0}},
    {KEY(Z), WITH_CTRL | REPEATS, "Ctrl+Z", "Undo", {act_undo, 0}},
    {KEY(Y), WITH_CTRL | REPEATS, "Ctrl+Y", "Redo", {act_redo, 0}},
    {KEY(Z), WITH_CTRL | WITH_SHIFT | REPEATS, "Ctrl+Shift+Z", NULL, {act_redo, 0}},

    NOTE("Arrows", "Pan; Shift for faster"),
    NOTE("Space", "Hold and drag to pan"),
    NOTE("Wheel", "Zoom; Shift to pan"),
    NOTE("+ -", "Zoom in and out"),
    {KEY(EQUALS), EITHER_SHIFT | REPEATS, "+", NULL, {act_zoom, 1}},
    {KEY(KP_PLUS), REPEATS, "+", NULL, {act_zoom, 1}},
    {KEY(MINUS), REPEATS, "-", NULL, {act_zoom, -1}},
    {KEY(KP_MINUS), REPEATS, "-", NULL, {act_zoom, -1}},
    {KEY(HOME), 0, "Home", "See the whole level", {act_fit, 0}},
    {KEY(G), 0, "G", "Grid", {act_toggle_grid, 0}},
    {KEY(R), 0, "R", "Reach of a jump or a form", {act_next_reach, 0}},
    NOTE("J K", "Fewer or more hens to try"),
    {KEY(J), EITHER_SHIFT | REPEATS, "J", NULL, {field_lower, FIELD_FLOCK}},
    {KEY(K), EITHER_SHIFT | REPEATS, "K", NULL, {field_raise, FIELD_FLOCK}},
    {KEY(P), 0, "P", "Play from the cursor", {act_play_here, 0}},
    {KEY(F5), 0, "F5", "Play from the start", {act_play, 0}},
    {KEY(S), WITH_CTRL, "Ctrl+S", "Save", {act_save, 0}},
    {KEY(ESCAPE), 0, "Esc", "Let go, then leave", {act_escape, 0}},
    NOTE("F11", "Full screen"),
    {KEY(F1), 0, "F1", "These keys", {act_toggle_keys, 0}},
    {0},
};

/* Letters and signs go by what is printed on the key. The row of digits goes by position, and so
 * does a layout with no Latin letters. */
static SDL_Scancode key_meant(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (SDL_Scancode)(SDL_SCANCODE_A + key.sym - SDLK_a);
    }
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) {
        return key.scancode;
    }
    return key.sym == SDLK_PLUS ? KEY(EQUALS) : key.sym == SDLK_MINUS ? KEY(MINUS) : key.scancode;
}

const Shortcut *shortcut_for_key(const SDL_KeyboardEvent *event) {
    SDL_Scancode key = key_meant(event->keysym);
    Uint16 held = event->keysym.mod;
    int with =
        (held & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : 0) | (held & KMOD_SHIFT ? WITH_SHIFT : 0);
    for (const Shortcut *row = shortcuts; row->cap && !(held & KMOD_ALT); row++) {
        int judged = row->flags & EITHER_SHIFT ? WITH_CTRL : WITH_CTRL | WITH_SHIFT;
        if (row->action.run && row->key == key && ((row->flags ^ with) & judged) == 0) {
            return !event->repeat || row->flags & REPEATS ? row : NULL;
        }
    }
    return NULL;
}

const char *shortcut_cap(Action action) {
    for (const Shortcut *row = shortcuts; row->cap && action.run; row++) {
        if (same_action(row->action, action)) {
            return row->cap;
        }
    }
    return NULL;
}
