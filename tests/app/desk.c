#define _XOPEN_SOURCE 700 /* NOLINT: for mkdtemp and nftw */
#include "desk.h"
#include "app/editor/layout.h"
#include "pecking/formats/file.h"
#include <ftw.h>
#include <stdlib.h>

static const char folder_variable[] = "PECKING_DESK";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    const char *folder = SDL_getenv(folder_variable);
    if (folder) {
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
}

const char *desk_new_folder(void) {
    static bool tidying;
    if (tidying) {
        remove_folder();
    }
    char folder[] = "/tmp/pecking-desk-XXXXXX";
    assert_non_null(mkdtemp(folder));
    SDL_setenv(folder_variable, folder, true);
    SDL_setenv("XDG_DATA_HOME", folder, true);
    tidying = tidying || atexit(remove_folder) == 0;
    return SDL_getenv(folder_variable);
}

DeskPath desk_path(const char *name) {
    DeskPath path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", SDL_getenv(folder_variable), name);
    return path;
}

void desk_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

char *desk_read(const char *path) {
    Problems problems = {0};
    size_t size = 0;
    return file_read(path, &size, &problems);
}

Rig *desk_open_file(const char *path) {
    Rig *rig = rig_open((PlayOptions){.level = path, .edit = true});
    rig_resize(rig, 256, 144);
    return rig;
}

Rig *desk_open(void) {
    desk_new_folder();
    return desk_open_file(desk_path("level.json").text);
}

static void hear(Rig *rig, SDL_Event event) {
    assert_true(screens_hear(&rig->game->screens, &event));
}

void desk_key(Rig *rig, SDL_Keycode key, Uint16 held) {
    hear(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                  .keysym = {.scancode = SDL_GetScancodeFromKey(key),
                                             .sym = key,
                                             .mod = held}}});
}

void desk_text(Rig *rig, const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    hear(rig, event);
}

static SDL_Point in_window(const Rig *rig, Vec2 on_screen) {
    float scale = canvas_pixels_per_unit(rig->game->painter.canvas);
    return (SDL_Point){(int)SDL_floorf(on_screen.x * scale), (int)SDL_floorf(on_screen.y * scale)};
}

void desk_point(Rig *rig, Vec2 on_screen) {
    SDL_Point at = in_window(rig, on_screen);
    hear(rig, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void desk_button(Rig *rig, Uint8 button, bool down) {
    SDL_Point at = in_window(rig, desk_editor(rig)->pointer);
    hear(rig, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .button = button,
                                     .x = at.x,
                                     .y = at.y}});
}

void desk_hover(Rig *rig, int x, int y) {
    desk_point(rig, box_centre(lens_box(&desk_editor(rig)->lens, (SDL_Rect){x, y, 1, 1})));
}

void desk_drag(Rig *rig, Uint8 button, SDL_Point from, SDL_Point to) {
    desk_hover(rig, from.x, from.y);
    desk_button(rig, button, true);
    desk_hover(rig, to.x, to.y);
    desk_button(rig, button, false);
}

void desk_click(Rig *rig, int x, int y) {
    desk_drag(rig, SDL_BUTTON_LEFT, (SDL_Point){x, y}, (SDL_Point){x, y});
}

void desk_press(Rig *rig, const char *name) {
    Editor *editor = desk_editor(rig);
    editor_lay_out(editor, canvas_size(rig->game->painter.canvas));
    /* From the last, so that a field comes before anything else of its name. */
    for (int i = editor->widgets.count - 1; i >= 0; i--) {
        const Widget *widget = &editor->widgets.items[i];
        if (widget->action.run && SDL_strcmp(widget->name, name) == 0) {
            desk_point(rig, box_centre(widget->box));
            desk_button(rig, SDL_BUTTON_LEFT, true);
            if (screens_top(&rig->game->screens)->kind == &editor_screen &&
                !screens_are_leaving(&rig->game->screens) && rig->game->running) {
                desk_button(rig, SDL_BUTTON_LEFT, false);
            }
            return;
        }
    }
    fail_msg("nothing is named %s", name);
}

void desk_fill_in(Rig *rig, const char *name, const char *text) {
    desk_press(rig, name);
    desk_key(rig, SDLK_BACKSPACE, 0);
    desk_text(rig, text);
    desk_key(rig, SDLK_RETURN, 0);
}

int32_t desk_place(Rig *rig, const char *type, int x, int y) {
    desk_press(rig, type);
    desk_click(rig, x, y);
    return desk_editor(rig)->selected;
}

Value desk_value(const Rig *rig, int32_t owner, const char *name) {
    const Document *document = desk_document(rig);
    const Property *table = owner == THE_LEVEL
                                ? level_settings
                                : entity_kinds[document_entity(document, owner)->type].properties;
    return document_value(document, owner, property_named(table, name));
}
