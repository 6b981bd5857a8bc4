/* From the number in a cell to its tile. */
#include "formats/maps/map.h"
#include <stdlib.h>

static int order(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int compare_swatches(const void *a, const void *b) {
    return order(((const Swatch *)a)->number, ((const Swatch *)b)->number);
}

static int compare_ranges(const void *a, const void *b) {
    return order(((const Range *)a)->first, ((const Range *)b)->first);
}

void palette_sort(Palette *palette) {
    qsort(palette->swatches, palette->count, sizeof *palette->swatches, compare_swatches);
}

void legend_sort(Legend *legend) {
    qsort(legend->ranges, legend->count, sizeof *legend->ranges, compare_ranges);
}

static Range range_of(const Legend *legend, uint32_t number) {
    static const Palette nameless = {.name = "", .anchor = {0, 1}};
    size_t low = 0;
    for (size_t high = legend->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (legend->ranges[middle].first <= number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? legend->ranges[low - 1] : (Range){0, &nameless};
}

Meaning legend_look_up(const Legend *legend, uint32_t number) {
    Range range = range_of(legend, number);
    const Palette *palette = range.palette;
    Swatch plain = {.number = number - range.first, .class_name = ""};
    const Swatch *found = palette->count == 0 ? NULL
                                              : bsearch(&plain, palette->swatches, palette->count,
                                                        sizeof plain, compare_swatches);
    return (Meaning){palette, found ? *found : plain};
}
