/* The check that every file passes before cJSON sees it.
 *
 * cJSON tells only roughly where it stopped and never why, reads "art\ui" as "art" without a word,
 * and needs seconds and gigabytes to build a list that is far past a limit. */
#pragma once
#include "pecking/formats/problems.h"

/* A limit on the list under one key of the outermost object. */
typedef struct {
    const char *name;
    int64_t most;
    bool sums_first_numbers; /* of the lists in it; otherwise it counts items */
    const char *refusal;
} ListLimit;

/* Whether the text is one JSON value in UTF-8, within any limits, whose last name is NULL.
 * If not, the first mistake is added as an error. text[size] is NUL. */
bool json_check_syntax(const char *text, size_t size, const ListLimit *limits, Problems *problems);
