#include "formats/level/labels.h"
#include <stdlib.h>
#include <string.h>

bool labels_start(Labels *labels, const Field *list) {
    uint32_t slots = 2;
    for (int items = cJSON_GetArraySize(list->json); items > 0; items /= 2) {
        slots *= 2;
    }
    *labels = (Labels){.texts = calloc(slots, sizeof *labels->texts),
                       .slots = calloc(slots, sizeof *labels->slots),
                       .slot_mask = slots - 1};
    if (!labels->texts || !labels->slots) {
        field_error(list, "out of memory");
        return false;
    }
    return true;
}

void labels_release(Labels *labels) {
    for (int32_t number = 1; number <= labels->count; number++) {
        free(labels->texts[number]);
    }
    free(labels->texts);
    free(labels->slots);
}

/* The slot that has this name's number, or the empty one where it belongs. */
static int32_t *slot_of(const Labels *labels, const char *text) {
    size_t length = strlen(text);
    uint32_t at = word_hash(text) & labels->slot_mask;
    while (labels->slots[at] && !word_is(text, length, labels->texts[labels->slots[at]])) {
        at = (at + 1) & labels->slot_mask;
    }
    return &labels->slots[at];
}

int32_t labels_number(Labels *labels, const Field *field) {
    char *text = field_is_label(field) ? field_copy_label(field) : NULL;
    if (!text) {
        return 0;
    }
    int32_t *slot = slot_of(labels, text);
    if (*slot || !text[0]) {
        free(text);
    } else {
        *slot = ++labels->count;
        labels->texts[*slot] = text;
    }
    return *slot;
}
