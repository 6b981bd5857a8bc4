/* A file that the game keeps for the player, such as a save. Beside NAME lies NAME.last-good, and
 * neither is ever written over unless this version of the game can read it. */
#pragma once
#include "pecking/formats/file.h"

typedef struct {
    /* From memory, where text[size] is NUL. NULL exactly when an error was added. */
    void *(*parse)(const char *text, size_t size, Problems *problems);
    void (*destroy)(void *content);
    FilePrinter *print;
} KeptFormat;

typedef enum {
    KEPT_ABSENT,
    KEPT_SOUND,
    KEPT_RESTORED,   /* it was damaged or gone, and the content is the last good copy's */
    KEPT_LOST,       /* it was damaged, and there is no good copy */
    KEPT_NEWER,      /* its "format" is a later version's */
    KEPT_UNREADABLE, /* the system would not hand it over; it may well be sound */
} KeptState;

typedef struct {
    KeptState state;
    void *content;  /* the caller's; NULL unless it is sound or restored */
    char aside[64]; /* the name that a damaged file now has, without its folder, or "" */
    char cause[sizeof(Problem) + 32]; /* what is wrong with it, or "" */
} KeptReading;

/* A damaged file is renamed NAME.damaged-1, or the first such name that is free. */
KeptReading kept_read(const char *path, const KeptFormat *format);
/* As file_replace. It refuses to replace a newer or unreadable file. A damaged one is set aside
 * first, with a warning that gives its new name. */
bool kept_write(const char *path, const KeptFormat *format, const void *content,
                Problems *problems);
/* Removes it and its copy, under the same rules. What was set aside stays. */
bool kept_erase(const char *path, const KeptFormat *format, Problems *problems);
