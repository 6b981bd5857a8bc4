/* Keeps the list of a document's problems up to date. A large level is read on a thread of its
 * own, so that painting never waits for it. */
#pragma once
#include "pecking/formats/document.h"
#include <SDL.h>

/* Ready for use when zeroed. */
typedef struct {
    Problems problems;
    bool started;
    uint64_t revision; /* the last that it began to read */
    SDL_Thread *thread;
    SDL_atomic_t finished;
    /* The thread's own while it runs. */
    char *text;
    size_t size;
    Problems found;
} Proofreader;

/* Call often, but not in the middle of a stroke. */
void proofreader_update(Proofreader *reader, const Document *document);
/* Whether `problems` are those of the document as it is now. */
bool proofreader_is_current(const Proofreader *reader, const Document *document);
/* Waits for the thread, if there is one. */
void proofreader_finish(Proofreader *reader);

/* What a problem is about, going by the path that its text begins with. */
typedef struct {
    int32_t entity; /* or NO_ENTITY */
    bool has_cell;
    SDL_Point cell;
    const char *rest; /* the text after `entities[3]`, or all of it */
} Subject;

Subject problem_subject(const Problem *problem, const Document *document);
