/* The names that `id` and `target` give, numbered from 1 as they are first met. */
#pragma once
#include "formats/json/field.h"

typedef struct {
    char **texts; /* by number, as first spelt */
    int32_t count;
    int32_t *slots; /* a hash table of numbers, never over half full */
    uint32_t slot_mask;
} Labels;

/* Room for one name for each item of the list. False after an error; release it either way. */
bool labels_start(Labels *labels, const Field *list);
void labels_release(Labels *labels);

/* The same number for the same name in any letter case. 0 when the field is absent or holds no
 * name, and after an error. */
int32_t labels_number(Labels *labels, const Field *field);
