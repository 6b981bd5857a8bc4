#include "app/editor/proofreader.h"
#include <stdlib.h>

/* Up to these, a level is read in a small part of a frame. */
enum { QUICK_CELLS = 1 << 16, QUICK_ENTITIES = 1024 };

static int read_text(void *context) {
    Proofreader *reader = context;
    SDL_zero(reader->found);
    level_destroy(level_parse(reader->text, reader->size, &reader->found));
    SDL_AtomicSet(&reader->finished, true);
    return 0;
}

static bool start_thread(Proofreader *reader, const Document *document) {
    SDL_AtomicSet(&reader->finished, false);
    reader->text = document_text(document, &reader->size);
    reader->thread = reader->text ? SDL_CreateThread(read_text, "proofreader", reader) : NULL;
    return reader->thread != NULL;
}

void proofreader_finish(Proofreader *reader) {
    if (reader->thread) {
        SDL_WaitThread(reader->thread, NULL);
        reader->problems = reader->found;
    }
    free(reader->text);
    reader->thread = NULL;
    reader->text = NULL;
}

bool proofreader_is_current(const Proofreader *reader, const Document *document) {
    return reader->started && !reader->thread && reader->revision == document_revision(document);
}

void proofreader_update(Proofreader *reader, const Document *document) {
    if (reader->thread && !SDL_AtomicGet(&reader->finished)) {
        return;
    }
    proofreader_finish(reader);
    if (proofreader_is_current(reader, document)) {
        return;
    }
    reader->started = true;
    reader->revision = document_revision(document);
    bool quick = document_width(document) * document_height(document) <= QUICK_CELLS &&
                 document_entity_count(document) <= QUICK_ENTITIES;
    if (quick || !start_thread(reader, document)) {
        SDL_zero(reader->problems);
        level_destroy(document_build(document, &reader->problems));
    }
}

/* Reads the `3]` of a path that starts as `opening` does, and moves past it. Else -1. */
static int take_index(const char **text, const char *opening) {
    size_t length = SDL_strlen(opening);
    if (SDL_strncasecmp(*text, opening, length) != 0) {
        return -1;
    }
    char *end = NULL;
    long index = SDL_strtol(*text + length, &end, 10);
    *text = end + (*end == ']');
    return (int)index;
}

Subject problem_subject(const Problem *problem, const Document *document) {
    Subject subject = {.entity = NO_ENTITY, .rest = problem->text};
    const char *text = problem->text;
    int index = take_index(&text, "entities[");
    if (index >= 0 && index < document_entity_count(document)) {
        const Entity *entity = document_entity(document, index);
        return entity ? (Subject){index, true, {entity->x, entity->y}, text}
                      : (Subject){.entity = index, .rest = problem->text};
    }
    subject.cell.y = take_index(&text, "tiles[");
    subject.cell.x = take_index(&text, "[");
    subject.has_cell = subject.cell.x >= 0 && subject.cell.y >= 0;
    return subject;
}
