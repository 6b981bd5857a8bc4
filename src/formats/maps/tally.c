#include "formats/maps/tally.h"
#include "formats/maps/members.h"
#include <string.h>

int64_t *tally_add(Tally *tally, const char *name) {
    int32_t row = 0;
    while (row < tally->count && strcmp(tally->names[row], name) != 0) {
        row++;
    }
    if (row == tally->count && row < TALLY_NAMES) {
        tally->names[tally->count++] = name;
    }
    tally->counts[row]++;
    return &tally->counts[row];
}

/* Lists names from `*row` for as long as they fit, and moves it past them. */
static NameList list_from(const Tally *tally, int32_t *row, bool with_counts) {
    NameList list = {""};
    size_t used = 0;
    for (; *row < tally->count; ++*row) {
        const char *name = tally->names[*row];
        char count[32] = "";
        if (with_counts) {
            snprintf(count, sizeof count, " (%.24s)", grouped(tally->counts[*row]).text);
        }
        size_t room = sizeof list.text - sizeof " and more" - used;
        size_t length = (size_t)snprintf(list.text + used, room, "%s%s%s", used ? ", " : "",
                                         *name ? in_quotes(name).text : "no name", count);
        if (length >= room) {
            break;
        }
        used += length;
    }
    bool more = *row < tally->count ? !with_counts : tally->counts[TALLY_NAMES] > 0;
    snprintf(list.text + used, sizeof list.text - used, "%s", more ? " and more" : "");
    return list;
}

NameList tally_names(const Tally *tally) {
    int32_t row = 0;
    return list_from(tally, &row, false);
}

void tally_warn(const Tally *tally, const Map *map, const char *heading, const char *advice) {
    for (int32_t row = 0; row < tally->count;) {
        map_warning(map, "%s: %s; %s", heading, list_from(tally, &row, true).text, advice);
    }
}
