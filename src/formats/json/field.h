/* A value in a JSON file that knows its own path, so that whoever reads it can complain.
 *
 * Each format is a table of Keys. A reader that returns false has added an error, and has left
 * its result as it was; reading goes on, so that one pass finds every problem. */
#pragma once
#include "formats/json/syntax.h"
#include "pecking/formats/words.h"
#include <cjson/cJSON.h>

typedef struct Field {
    const cJSON *json;          /* NULL when absent */
    const struct Field *parent; /* NULL for the whole file */
    const char *key;            /* NULL in a list */
    int32_t index;
    Problems *problems;
} Field;

typedef enum { OPTIONAL_KEY, REQUIRED_KEY } Need;

/* A table of keys ends with {0}. */
typedef struct {
    const char *name;
    void (*read)(const Field *field, void *target); /* NULL when it is read elsewhere */
    Need need;
} Key;

/* A name from a fixed set. A table of them ends with {0}. */
typedef struct {
    const char *name;
    int value;
} Choice;

typedef struct {
    const Key *keys;
    const ListLimit *limits; /* may be NULL */
    /* Runs when the keys have been read without an error. May be NULL. */
    void (*review)(const Field *file, void *target);
} Format;

/* Checks the syntax and the `format` key, then reads the keys. True when no error was added. */
bool json_read(const char *text, size_t size, const Format *format, void *target,
               Problems *problems);

/* The check of the `format` key alone. */
bool json_has_known_format(const Field *file);
/* Whether the text is JSON whose `format` is a later one than this game reads. */
bool json_is_of_newer_format(const char *text, size_t size);

/* In quotes, with whatever escapes it needs. */
void json_print_text(FILE *out, const char *text);

/* Objects. Keys ignore letter case, and a null counts as absent. */

/* Calls the readers in the table's order. Warns of unknown keys and refuses repeated ones. */
bool field_read_keys(const Field *object, const Key *keys, void *target);
bool field_is_object(const Field *field);
Field field_member(const Field *object, const char *key);

/* Lists: for (Field item = field_first(list); item.json; field_advance(&item)) */

bool field_is_list(const Field *field);
/* A list of so many items. */
bool field_is_tuple(const Field *field, int least, int most, const char *expectation);
Field field_first(const Field *list);
void field_advance(Field *item);
/* Zeroed room for one item of this size for each in the list. NULL after an error. */
void *field_allocate_items(const Field *list, size_t item_size);

/* Values */

bool field_whole(const Field *field, int64_t least, int64_t most, int64_t *whole);
bool field_int32(const Field *field, int32_t least, int32_t most, int32_t *whole);
/* A number in units of 1 / scale, as are its bounds. Only 0 itself rounds to 0. */
bool field_scaled(const Field *field, int32_t scale, int32_t least, int32_t most, int32_t *scaled);
bool field_truth(const Field *field, bool *truth);
/* These two are NULL after an error. The copy is for the caller to free. */
const char *field_text(const Field *field);
char *field_copy_text(const Field *field);
/* A label is text, or a number taken as its text. Asking whether it is one adds no error. */
bool field_is_label(const Field *field);
char *field_copy_label(const Field *field);
/* The row that the text names, or NO_NAME after an error. */
int field_name(const Field *field, Names names);
/* The same for one word of its text. */
int field_word(const Field *field, const char *word, size_t length, Names names);

/* Complaints, each prefixed with the field's path. */

__attribute__((format(printf, 3, 4))) void field_report(const Field *field, Severity severity,
                                                        const char *format, ...);
#define field_error(field, ...) field_report(field, SEVERITY_ERROR, __VA_ARGS__)
#define field_warning(field, ...) field_report(field, SEVERITY_WARNING, __VA_ARGS__)
/* `expected EXPECTATION, found ...`. Always false. */
bool field_mismatch(const Field *field, const char *expectation);
