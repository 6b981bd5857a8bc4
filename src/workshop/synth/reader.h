/* The state of reading one file into a book, and the words and numbers of its lines. */
#pragma once
#include "workshop/synth/book.h"
#include <stddef.h>

typedef struct {
    char name[NAME_SIZE];
    char steps[LINE_SIZE];
} Phrase;

typedef struct {
    Book *book;
    const char *path;
    int line_number;
    char *rest;             /* of the line */
    Instrument *instrument; /* the one being defined, or NULL */
    Piece *piece;           /* likewise */
    Phrase phrases[MAX_PHRASES];
    int phrase_count;
} Reader;

/* A NAME=VALUE that a line may carry. It fills either a number or a list. */
typedef struct {
    const char *name;
    double least, most;
    double *number;
    List *list;
} Setting;

/* Cuts the first word off a text. NULL at its end or at a comment. */
char *next_word(char **text);

/* These return false on failure, with the book's error set. */
bool reader_fail(Reader *reader, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool read_name(Reader *reader, char name[NAME_SIZE]);
/* Takes the rest of the line. The settings end with one that has no name. */
bool read_settings(Reader *reader, const Setting *settings);
