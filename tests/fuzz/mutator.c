/* Changing bytes at random nearly always breaks the syntax, and the run ends in the parser. So most
 * changes are made to one part's JSON tree, or to one of its XML attributes. */
#include "fuzz/bundle.h"
#include "fuzz/tree_edits.h"
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *donor_bytes,
                                 size_t donor_size, uint8_t *out, size_t room, unsigned seed);

/* Puts text in place of a stretch of the input, if it fits. Returns the input's size. */
static size_t splice(uint8_t *bytes, size_t size, size_t room, Part old, Part text) {
    size_t start = (size_t)(old.bytes - bytes);
    if (size - old.size + text.size > room) {
        return size;
    }
    memmove(bytes + start + text.size, old.bytes + old.size, size - start - old.size);
    memcpy(bytes + start, text.bytes, text.size);
    return size - old.size + text.size;
}

/* Takes over the tree. */
static size_t splice_tree(uint8_t *bytes, size_t size, size_t room, Part old, cJSON *tree) {
    char *text = cJSON_PrintUnformatted(tree);
    size = text ? splice(bytes, size, room, old, (Part){(uint8_t *)text, strlen(text)}) : size;
    cJSON_free(text);
    cJSON_Delete(tree);
    return size;
}

static cJSON *tree_of(Part part) {
    return cJSON_ParseWithLength((const char *)part.bytes, part.size);
}

/* From just after one `mark` up to the next `end_mark`; empty at the part's end if there is none.
 */
static Part any_stretch(Part part, uint8_t mark, uint8_t end_mark, Dice *dice) {
    const uint8_t *end = part.bytes + part.size;
    const uint8_t *from = part.bytes + roll(dice, 0, (int32_t)part.size);
    from = memchr(from, mark, (size_t)(end - from));
    from = from ? from + 1 + (from + 1 < end && from[1] == end_mark) : end;
    const uint8_t *to = memchr(from, end_mark, (size_t)(end - from));
    return (Part){from, to ? (size_t)(to - from) : 0};
}

static size_t edit_xml(uint8_t *bytes, size_t size, size_t room, Part part, Dice *dice) {
    uint8_t text[256];
    bool copies_a_line = one_in(dice, 3);
    Part old =
        copies_a_line ? any_stretch(part, '\n', '\n', dice) : any_stretch(part, '=', '"', dice);
    size_t length = old.size < sizeof text ? old.size : sizeof text;
    memcpy(text, old.bytes, length);
    if (copies_a_line) {
        old = (Part){any_stretch(part, '\n', '\n', dice).bytes, 0};
    } else {
        length = LLVMFuzzerMutate(text, one_in(dice, 3) ? 0 : length, sizeof text);
    }
    return splice(bytes, size, room, old, (Part){text, length});
}

static int any_part(const Bundle *bundle, Dice *dice) {
    return one_in(dice, 4) ? 0 : roll(dice, 0, bundle->count - 1);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    Dice dice = {seed};
    if (one_in(&dice, 12)) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    Bundle bundle = bundle_of(bytes, size);
    Part part = bundle.parts[any_part(&bundle, &dice)];
    cJSON *tree = tree_of(part);
    if (tree) {
        tree_edit(tree, &dice);
        return splice_tree(bytes, size, room, part, tree);
    }
    return memchr(part.bytes, '<', part.size) ? edit_xml(bytes, size, room, part, &dice)
                                              : LLVMFuzzerMutate(bytes, size, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *donor_bytes,
                                 size_t donor_size, uint8_t *out, size_t room, unsigned seed) {
    if (size > room) {
        return 0;
    }
    Dice dice = {seed};
    Bundle bundle = bundle_of(memcpy(out, bytes, size), size);
    int nth = any_part(&bundle, &dice);
    cJSON *tree = tree_of(bundle.parts[nth]);
    cJSON *donor = tree_of(bundle_of(donor_bytes, donor_size).parts[nth]);
    if (tree && donor) {
        tree_graft(tree, donor, &dice);
    }
    cJSON_Delete(donor);
    return splice_tree(out, size, room, bundle.parts[nth], tree);
}
