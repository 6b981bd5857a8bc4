/* A Tiled map or an LDtk project: the two fuzzers differ only in their seeds and words.
 * The first part is the map, and the others are the files "1", "2" and so on beside it. */
#include "formats/maps/linked_file.h"
#include "fuzz/target.h"
#include "pecking/formats/document.h"
#include "pecking/formats/maps.h"
#include <stdlib.h>
#include <string.h>

/* The linker sends the importers here, so that no path leads them out of the scratch folder. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
LinkedFile *__real_linked_file_open(Map *map, const LinkedFile *from, const Field *link);
LinkedFile *__wrap_linked_file_open(Map *map, const LinkedFile *from, const Field *link);

LinkedFile *__wrap_linked_file_open(Map *map, const LinkedFile *from, const Field *link) {
    const char *name = cJSON_GetStringValue(link->json);
    if (name && (strspn(name, "/\\") > 0 || strstr(name, "..") || strchr(name, ':'))) {
        field_error(link, "leaves the fuzzer's folder");
        return NULL;
    }
    return __real_linked_file_open(map, from, link);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void assert_is_in_folder(void *context, const char *path) {
    (void)context;
    const char *folder = target_folder()->path;
    assert_true(strncmp(path, folder, strlen(folder)) == 0 && !strstr(path, ".."));
}

static MapOptions options_for(uint32_t seed) {
    static const MapWords aliases = {{"2=spikes", "ladder=air", "3=hen", "Coin=corn",
                                      "Player=leader", "kit:4=door", "Decor=air"},
                                     7};
    MapOptions options = {.listener = {assert_is_in_folder, NULL}};
    options.aliases = seed % 4 == 1 ? aliases : options.aliases;
    options.layers = seed % 16 == 2 ? (MapWords){{"Walls"}, 1} : options.layers;
    options.level = seed % 16 == 3 ? "Barn" : NULL;
    return options;
}

/* `import` saves through a Document, and must save the level that was played. */
static void assert_can_be_saved(const Conversion *conversion) {
    Problems problems = {0};
    Document *document = document_parse(conversion->text, conversion->size, &problems);
    assert_non_null(document);
    Level *level = document_build(document, &problems);
    assert_true(level && levels_are_alike(level, conversion->level));
    level_destroy(level);
    document_destroy(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Bundle bundle = bundle_of(bytes, size);
    for (int i = 1; i < BUNDLE_MOST_PARTS; i++) {
        char name[] = {(char)('0' + i), '\0'};
        part_write(bundle.parts[i], scratch_file(target_folder(), name).path);
    }
    uint32_t seed = part_seed((Part){bytes, size});
    MapOptions options = options_for(seed);
    char *text = part_text(bundle.parts[0]);
    Problems problems = {0};
    Conversion conversion;
    map_convert(scratch_file(target_folder(), "0").path, text, bundle.parts[0].size, &options,
                &conversion, &problems);
    assert_problems_suit(&problems, conversion.level);
    if (conversion.level) {
        play_briefly(conversion.level, seed);
        if (seed % 7 == 0) {
            assert_can_be_saved(&conversion);
        }
        conversion_release(&conversion);
    }
    free(text);
    return 0;
}
