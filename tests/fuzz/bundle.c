#include "fuzz/bundle.h"
#include "support/check.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

Bundle bundle_of(const uint8_t *bytes, size_t size) {
    Bundle bundle = {0};
    const uint8_t *end = bytes + size;
    const uint8_t *cut = NULL;
    while (bundle.count < BUNDLE_MOST_PARTS - 1 &&
           (cut = memchr(bytes, BUNDLE_SEPARATOR, (size_t)(end - bytes)))) {
        bundle.parts[bundle.count++] = (Part){bytes, (size_t)(cut - bytes)};
        bytes = cut + 1;
    }
    bundle.parts[bundle.count++] = (Part){bytes, (size_t)(end - bytes)};
    return bundle;
}

char *part_text(Part part) {
    char *text = calloc(part.size + 1, 1);
    return text && part.size > 0 ? memcpy(text, part.bytes, part.size) : text;
}

void part_write(Part part, const char *path) {
    remove(path);
    if (part.size > 0) {
        FILE *out = fopen(path, "wb");
        assert_non_null(out);
        assert_int_equal(fwrite(part.bytes, 1, part.size, out), part.size);
        assert_int_equal(fclose(out), 0);
    }
}

uint32_t part_seed(Part part) {
    return (uint32_t)crc32_z(0, part.bytes, part.size);
}
