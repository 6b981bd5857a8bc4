/* What is wrong with one file, collected so that a designer sees all of it at once. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    SEVERITY_ERROR,   /* the file cannot be used */
    SEVERITY_WARNING, /* it can, but it is probably not what was meant */
} Severity;

/* Of each severity so many are kept, and the rest are only counted. */
enum { PROBLEMS_KEPT = 50 };

typedef struct {
    Severity severity;
    int32_t line, column; /* from 1, in characters; both 0 unless it is a mistake of syntax */
    char text[320];       /* one line of UTF-8, such as `entities[3].x: missing` */
} Problem;

/* Starts as {0} and owns no memory. Readers only ever add to it. */
typedef struct {
    Problem items[2 * PROBLEMS_KEPT]; /* in the order found */
    int32_t count;
    int32_t errors, warnings; /* kept or not */
    char note[400];           /* "", or a choice that the reader made, which is no problem */
} Problems;

/* The problem, for the caller to give a line and column, or NULL when it was only counted. */
__attribute__((format(printf, 3, 4))) Problem *problems_add(Problems *problems, Severity severity,
                                                            const char *format, ...);

/* Whether one more would be kept, and so is worth the work of wording. */
bool problems_have_room(const Problems *problems, Severity severity);

/* One line each: `FILE:7:12: TEXT`, `FILE: TEXT` or `FILE: warning: TEXT`, after any note. */
void problems_print(const Problems *problems, const char *file, FILE *out);
