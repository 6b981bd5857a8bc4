/* Text that grows. Once memory has run out, adding does nothing, so only the end is checked. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct {
    char *bytes;
    size_t size, room;
    bool failed;
} Text;

/* A stretch of another text. Absent when `start` is NULL. */
typedef struct {
    const char *start;
    size_t size;
} Span;

Span span_of(const char *string);

void text_add(Text *text, const char *string);
void text_add_span(Text *text, Span span);
/* As JSON spells them, in any locale. */
void text_add_quoted(Text *text, const char *string);
void text_add_number(Text *text, double number);

/* The text and a NUL, for the caller to free. NULL when memory ran out. */
char *text_finish(Text *text);
