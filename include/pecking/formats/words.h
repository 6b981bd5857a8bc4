/* Names as people type them, and their words and numbers as a message shows them. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The names in a table of any struct that has a `name`. The last row's is NULL. */
typedef struct {
    const char *const *first;
    size_t stride;
} Names;
#define NAMES(table) ((Names){&(table)[0].name, sizeof(table)[0]})

enum { NO_NAME = -1 };

/* Ignores letter case. `word` need not end at `length`. */
bool word_is(const char *word, size_t length, const char *name);

/* The same for any two words that differ only in letter case. */
uint32_t word_hash(const char *word);

/* The row with this name in any letter case, or NO_NAME. */
int names_find(Names names, const char *word, size_t length);

/* Finds the name that a mistyped word is a slip away from, among those offered one by one. */
typedef struct {
    const char *word;
    size_t length, too_many_slips;
    const char *nearest; /* NULL until one is near enough */
} Guess;

Guess guess_start(const char *word, size_t length);
void guess_offer(Guess *guess, const char *name);

/* A piece of a message, returned by value so that `quoted(...).text` can be an argument. */
typedef struct {
    char text[240];
} Phrase;

/* `did you mean "hen"?` when a name is a slip away, else `expected "a", "b" or "c"`. */
Phrase names_hint(Names names, const char *word, size_t length);

/* In quotes, on one line, and shortened between characters when long. */
Phrase quoted(const char *text, size_t length);

/* With a comma between thousands. */
Phrase grouped(int64_t number);
/* "1 hen", "1,200 hens" */
Phrase how_many(int64_t number, const char *noun);

/* The bytes in the UTF-8 character that starts here, or 0 when it is not valid. */
size_t utf8_length(const char *text);
