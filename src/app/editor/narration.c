#include "app/editor/narration.h"
#include "app/editor/layout.h"
#include "app/game.h"

static float window_pixels_per_unit(const Game *game) {
    int width = 0;
    SDL_GetWindowSize(game->window.handle, &width, NULL);
    return (float)width / canvas_size(game->painter.canvas).x;
}

static uint32_t layout_mark(const Widgets *widgets, float scale) {
    uint32_t mark = SDL_crc32(0, &scale, sizeof scale);
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count;
         widget++) {
        if (widget->action.run && widget->kind != WIDGET_PROBLEM) {
            mark = SDL_crc32(mark, widget->name, SDL_strlen(widget->name));
            mark = SDL_crc32(mark, &widget->box, sizeof widget->box);
        }
    }
    return mark;
}

static void narrate_buttons(Editor *editor, float scale) {
    const Widgets *widgets = &editor->widgets;
    uint32_t mark = layout_mark(widgets, scale);
    for (int i = 0; i < widgets->count && mark != editor->narrated_layout; i++) {
        const Widget *widget = &widgets->items[i];
        Vec2 middle = box_centre(widget->box);
        if (widget->action.run && widget->kind != WIDGET_PROBLEM) {
            narrate(&editor->game->narrator, TOPIC_BUTTON, "%s %d %d", widget->name,
                    (int)(middle.x * scale), (int)(middle.y * scale));
        }
    }
    editor->narrated_layout = mark;
}

static void narrate_choices(const Editor *editor, Narrator *narrator) {
    const Entity *entity = editor_selection(editor);
    const char *with = editor->tool <= TOOL_FILL    ? tile_kinds[editor->tile].name
                       : editor->tool == TOOL_PLACE ? entity_type_name(editor->placing)
                                                    : "";
    narrate(narrator, TOPIC_TOOL, "%s%s%s", tool_name(editor->tool), *with ? " " : "", with);
    narrate(narrator, TOPIC_REACH, "%s flock %d", reach_name(editor->reach_form), editor->flock);
    if (entity) {
        narrate(narrator, TOPIC_SELECT, "%s %d %d", entity_type_name(entity->type), entity->x,
                entity->y);
    } else {
        narrate(narrator, TOPIC_SELECT, "level");
    }
    narrate(narrator, TOPIC_TYPING, "%s%s", editor->typing.text ? "on " : "off",
            editor->typing.text ? editor->typing.text : "");
}

void narrate_editor(Editor *editor) {
    Narrator *narrator = &editor->game->narrator;
    if (!narrator->out) {
        return;
    }
    const Document *document = editor->document;
    float scale = window_pixels_per_unit(editor->game);
    Box first = lens_box(&editor->lens, (SDL_Rect){0, 0, 1, 1});
    narrate_buttons(editor, scale);
    narrate(narrator, TOPIC_VIEW, "%.2f %.2f %.3f", (double)(first.x * scale),
            (double)(first.y * scale), (double)(first.w * scale));
    if (editor_points_at_map(editor)) {
        narrate(narrator, TOPIC_CURSOR, "%d %d", editor_cursor(editor).x, editor_cursor(editor).y);
    }
    narrate_choices(editor, narrator);
    if (!editor->drag.gesture && proofreader_is_current(&editor->proofreader, document)) {
        const Problems *problems = &editor->proofreader.problems;
        narrate(narrator, TOPIC_DOCUMENT, "%llu %dx%d entities %d errors %d warnings %d %s",
                (unsigned long long)document_revision(document), document_width(document),
                document_height(document), document_entity_count(document), problems->errors,
                problems->warnings, document_is_dirty(document) ? "unsaved" : "clean");
    }
}
