/* JSON as it was typed. cJSON would print 1.50 as 1.5 and round a long number, so the document
 * cuts and joins the text itself. All text here has passed json_check_syntax. */
#pragma once
#include "formats/document/text.h"

/* for (Part part = part_first(list_or_object); part.value.start; part = part_after(part)) */
typedef struct {
    Span key; /* with its quotes; absent in a list */
    Span value;
} Part;

#define BYTE_ORDER_MARK "\ufeff"
/* Of the one that the text starts with, or 0. */
size_t byte_order_mark_size(const char *text);

/* The value that starts here, after any white space. */
Span source_value(const char *at);
Part part_first(Span container);
Part part_after(Part part);
/* The first value for that key in an object, or an absent one. */
Span source_member(Span object, const char *key);

/* Whether two values differ only in the spaces between their tokens. */
bool source_says_the_same(Span first, Span second);

/* Adds the value as it is if it is on one line, and otherwise spaced anew to fit on one. */
void source_add_line(Text *text, Span value);

/* The object with this value for the key, or without the key when the value is absent, for the
 * caller to free. A new key goes before the key `before`, or last. NULL when out of memory. */
char *source_with(Span object, const char *key, Span value, const char *before);
