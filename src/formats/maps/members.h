/* The members of an editor's JSON objects. Unlike a level's keys, these mind letter case.
 *
 * One of the wrong kind adds an error and reads as if it were absent, so a run of reads needs one
 * check at its end. */
#pragma once
#include "formats/json/field.h"

/* Absent when it is null, or when `object` is no object. */
Field member(const Field *object, const char *key);
/* The same, for a list. field_first may be given it, absent or not. */
Field member_list(const Field *object, const char *key);
size_t count_items(const Field *list);

/* Any number of cells or objects may share a name, and each of them looks it up. */
enum { MAX_NAME_BYTES = 1024 };
bool name_fits(const Field *field, const char *name);
/* For a name of some kind, since it must fit. */
const char *member_text(const Field *object, const char *key, const char *usual);
/* Within a thousand million of 0, so that sums of them stay exact enough to count cells. */
double number_or(const Field *field, double usual);
double member_number(const Field *object, const char *key, double usual);
int64_t member_whole(const Field *object, const char *key, int64_t least, int64_t most,
                     int64_t usual);
/* Required, and at least 1. */
int32_t member_size(const Field *object, const char *key);

/* Reads a list of exactly `count` numbers of 32 bits. */
bool read_cell_list(const Field *list, uint32_t *cells, size_t count);

/* The whole text as JSON, for the caller to delete. NULL after an error. */
cJSON *parse_json(const char *text, size_t size, Problems *problems);

Phrase in_quotes(const char *text);
