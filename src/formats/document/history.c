#include "formats/document/contents.h"
#include <stdlib.h>

static void swap_presence(Document *document, Change *change) {
    Entry **place = &document->entities[change->at];
    size_t from_here = (size_t)(document->entity_count - change->at);
    if (change->entry) {
        memmove(place + 1, place, from_here * sizeof(Entry *));
        *place = change->entry;
        change->entry = NULL;
        document->entity_count++;
    } else {
        change->entry = *place;
        memmove(place, place + 1, (from_here - 1) * sizeof(Entry *));
        document->entity_count--;
    }
}

static void apply(Document *document, Change *change) {
    Change incoming = *change;
    if (change->kind == CHANGE_LETTER) {
        change->letter = document->map->letters[change->at];
        document->map->letters[change->at] = incoming.letter;
    } else if (change->kind == CHANGE_MAP) {
        change->map = document->map;
        document->map = incoming.map;
    } else if (change->kind == CHANGE_ENTRY) {
        Entry **place =
            change->at == THE_LEVEL ? &document->settings : &document->entities[change->at];
        change->entry = *place;
        *place = incoming.entry;
    } else {
        swap_presence(document, change);
    }
    document->history.revision++;
}

static void release(const Change *change) {
    if (change->kind == CHANGE_MAP) {
        free(change->map);
    } else if (change->kind != CHANGE_LETTER) {
        entry_destroy(change->entry);
    }
}

static void forget_redo(History *history) {
    while (history->count > history->done) {
        release(&history->changes[--history->count]);
    }
    if (history->saved > history->done) {
        history->saved = SIZE_MAX;
    }
}

static bool make_room(History *history) {
    if (history->done < history->room) {
        return true;
    }
    size_t room = 2 * history->room + 64;
    Change *grown = realloc(history->changes, room * sizeof *grown);
    if (grown) {
        history->changes = grown;
        history->room = room;
    }
    return grown != NULL;
}

bool history_make(Document *document, Change change) {
    History *history = &document->history;
    if (!make_room(history)) {
        release(&change);
        return false;
    }
    forget_redo(history);
    change.starts_step = !history->stroke_has_step;
    history->stroke_has_step = history->open_strokes > 0;
    apply(document, &change);
    history->changes[history->done] = change;
    history->count = ++history->done;
    return true;
}

void history_abandon(Document *document, const History *before) {
    History *history = &document->history;
    while (history->done > before->done) {
        apply(document, &history->changes[--history->done]);
        forget_redo(history);
    }
    history->stroke_has_step = before->stroke_has_step;
}

static void end_all_strokes(History *history) {
    history->open_strokes = 0;
    history->stroke_has_step = false;
}

void history_mark_saved(History *history) {
    end_all_strokes(history);
    history->saved = history->done;
}

void history_release(History *history) {
    history->done = 0;
    forget_redo(history);
    free(history->changes);
}

void document_begin_stroke(Document *document) {
    document->history.open_strokes++;
}

void document_end_stroke(Document *document) {
    if (--document->history.open_strokes <= 0) {
        end_all_strokes(&document->history);
    }
}

bool document_can_undo(const Document *document) {
    return document->history.done > 0;
}

bool document_can_redo(const Document *document) {
    return document->history.done < document->history.count;
}

bool document_undo(Document *document) {
    History *history = &document->history;
    end_all_strokes(history);
    if (!document_can_undo(document)) {
        return false;
    }
    do {
        apply(document, &history->changes[--history->done]);
    } while (!history->changes[history->done].starts_step);
    return true;
}

bool document_redo(Document *document) {
    History *history = &document->history;
    end_all_strokes(history);
    if (!document_can_redo(document)) {
        return false;
    }
    do {
        apply(document, &history->changes[history->done++]);
    } while (document_can_redo(document) && !history->changes[history->done].starts_step);
    return true;
}

bool document_is_dirty(const Document *document) {
    return document->history.done != document->history.saved;
}

uint64_t document_revision(const Document *document) {
    return document->history.revision;
}
