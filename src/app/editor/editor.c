#include "app/editor/editor.h"
#include "app/editor/source.h"
#include "app/game.h"
#include "pecking/formats/system.h"
#include <stdarg.h>

enum { FIRST_FLOCK = 11, NOTICE_TICKS = 3 * TICKS_PER_SECOND };

Editor *editor_open(Game *game, const char *path, Problems *problems) {
    Source source = source_open(path, game->assets_folder, problems);
    Editor *editor = source.document ? SDL_calloc(1, sizeof *editor) : NULL;
    if (!editor) {
        if (source.document) {
            problems_add(problems, SEVERITY_ERROR, "out of memory");
        }
        document_destroy(source.document);
        SDL_free(source.path);
        return NULL;
    }
    editor->game = game;
    editor->document = source.document;
    editor->path = source.path;
    editor->file_mark = source_mark(source.path);
    editor->reach_form = NO_REACH;
    editor->tile = TILE_SOLID;
    editor->selected = editor->linking = NO_ENTITY;
    editor->flock = FIRST_FLOCK;
    if (source.converted) {
        editor_tell(editor, false, "The map stays as it is. This copy saves as %s",
                    editor_file_name(editor));
        editor->notice.ticks_left *= 3;
    }
    return editor;
}

void editor_close(Editor *editor) {
    if (editor) {
        proofreader_finish(&editor->proofreader);
        preview_free(&editor->preview);
        typing_end(&editor->typing);
        course_close(&editor->trial);
        document_destroy(editor->document);
        SDL_free(editor->path);
        SDL_free(editor);
    }
}

bool editor_save(Editor *editor) {
    uint32_t mark = source_mark(editor->path);
    if (mark != editor->file_mark && is_map_file(editor->path)) {
        editor_tell(editor, true, "%s has become a Tiled or LDtk map. Move it away, then save",
                    editor_file_name(editor));
        return false;
    }
    if (mark != editor->file_mark && mark != NO_FILE) {
        editor->file_mark = mark;
        editor_tell(editor, true, "Another program has changed %s. Save again to replace it",
                    editor_file_name(editor));
        return false;
    }
    Problems problems = {0};
    if (!document_save(editor->document, editor->path, &problems)) {
        problems_print(&problems, editor->path, stderr);
        editor_tell(editor, true, "Not saved. %s: %s", editor->path, problems.items[0].text);
        return false;
    }
    editor->file_mark = source_mark(editor->path);
    editor_tell(editor, false, "Saved %s", editor_file_name(editor));
    return true;
}

const char *editor_file_name(const Editor *editor) {
    return path_name(editor->path);
}

void editor_tell(Editor *editor, bool bad, const char *format, ...) {
    Notice *notice = &editor->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->bad = bad;
    notice->ticks_left = bad ? 2 * NOTICE_TICKS : NOTICE_TICKS;
    narrator_forget(&editor->game->narrator, TOPIC_NOTICE);
    narrate(&editor->game->narrator, TOPIC_NOTICE, "%s", notice->text);
}

bool editor_points_at_map(const Editor *editor) {
    return box_holds_place(editor->lens.frame, editor->pointer) && !editor->keys_shown &&
           !widgets_at(&editor->widgets, editor->pointer);
}

SDL_Point editor_cursor(const Editor *editor) {
    return lens_cell_at(&editor->lens, editor->pointer);
}

const Entity *editor_selection(const Editor *editor) {
    return editor->selected == NO_ENTITY ? NULL
                                         : document_entity(editor->document, editor->selected);
}
