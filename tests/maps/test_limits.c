#include "maps/ldtk.h"
#include "support/scratch.h"
#include <stdlib.h>
#include <string.h>

#define OPENING "{" SIZE ", `tilewidth`:16, `tileheight`:16, `tilesets`:[], `layers`:["
#define OPEN_OBJECTS FLOOR ", {`type`:`objectgroup`, `objects`:["

static Imported import_repeated(const char *start, const char *middle, size_t times,
                                const char *end) {
    char *text = repeated(start, middle, times, end);
    Imported imported = import_text(text, (MapOptions){0});
    free(text);
    return imported;
}

TEST(a_map_past_a_levels_size_is_refused_before_its_json_is_built) {
    assert_refused(import("{`orientation`:`orthogonal`, `layers`:[?], `width`:8193, `height`:3}"),
                   "8,193 cells is wider than the limit of 8,192");
    assert_refused(import(TILED_WITH("`width`:4, `height`:1025", "", "")),
                   "1,025 cells is higher than the limit of 1,024");
}

TEST(a_chunk_or_a_grid_past_a_levels_size_is_refused_unread) {
    assert_refused(import(INFINITE("{`type`:`tilelayer`, `name`:`a`, `chunks`:["
                                   "{`width`:65536, `height`:65536, `data`:`?`}]}")),
                   "layers.a.chunks[0]: 65,536 cells is wider than the limit of 8,192");
    assert_mentions(
        import(PROJECT("{`__type`:`IntGrid`, `__cWid`:4, `__cHei`:2000, `__gridSize`:1}")),
        "2,000 cells is higher than the limit of 1,024");
}

TEST(too_many_layers_or_cells_in_them_are_refused) {
    assert_refused(import_repeated(OPENING, FLOOR ",", 1024, FLOOR "]}"),
                   "more tile layers than the limit of 1,024");
    assert_mentions(
        import_repeated(
            "{" DEFS ", `levels`:[{`pxWid`:1, `pxHei`:1, `layerInstances`:[",
            "{`__type`:`IntGrid`, `__cWid`:8192, `__cHei`:1024, `__gridSize`:1, `intGrid`:[]},", 9,
            "{}]}]}"),
        "more cells together than the limit of 67,108,864");
}

TEST(too_many_entities_or_hens_are_refused) {
    assert_refused(import_repeated(OPENING OPEN_OBJECTS, "{`type`:`owlet`},", 65537, "{}]}]}"),
                   "65,537 entities is more than the limit of 65,536");
    assert_mentions(import_repeated(OPENING OPEN_OBJECTS,
                                    "{`type`:`hen`, `properties`:{`count`:600000}},", 2, "{}]}]}"),
                    "hens is more than the limit of 1,000,000");
}

TEST(an_entity_with_too_many_properties_is_refused) {
    assert_refused(import_repeated(OPENING OPEN_OBJECTS "{`type`:`hen`, `properties`:{", "`a`:1,",
                                   64, "`b`:1}}]}]}"),
                   "hen (object 1): more properties than the limit of 64");
}

TEST(a_name_past_the_limit_is_refused_since_every_use_would_pay_for_it) {
    assert_true(import_repeated(OPENING OPEN_OBJECTS "{`type`:`", "x", 1024, "`}]}]}").converted);
    assert_mentions(import_repeated(OPENING OPEN_OBJECTS "{`type`:`", "x", 1025, "`}]}]}"),
                    "is longer than the limit of 1,024 bytes");
    assert_mentions(
        import_repeated(OPENING OPEN_OBJECTS "{`properties`:{`", "x", 1025, "`:1}}]}]}"),
        "longer than the limit of 1,024 bytes");
}

TEST(a_template_counts_once_for_each_object_that_uses_it) {
    Scratch folder = scratch_create();
    char *text = repeated("{`object`:{}}", " ", 1024 * 1024 - strlen("{`object`:{}}"), "");
    FILE *out = fopen(scratch_file(&folder, "large.tj").path, "wb");
    assert_true(out && fputs(text, out) >= 0 && fclose(out) == 0);
    free(text);
    char use[sizeof folder + 32];
    snprintf(use, sizeof use, "{`template`:`%s/large.tj`},", folder.path);

    assert_true(import_repeated(OPENING OPEN_OBJECTS, use, 256, "{}]}]}").converted);
    assert_mentions(import_repeated(OPENING OPEN_OBJECTS, use, 257, "{}]}]}"),
                    "with each object's template written out, the map passes the limit of 256 MiB");
    scratch_remove(&folder);
}

TEST(cells_that_objects_fill_count_with_those_of_the_layers) {
    char *text = repeated(
        "{" DEFS ", `levels`:[{`pxWid`:8192, `pxHei`:1024, `layerInstances`:[",
        "{`__type`:`IntGrid`, `__identifier`:`a`, `__cWid`:8192, `__cHei`:1024, `__gridSize`:1, "
        "`intGrid`:[]},",
        7,
        "{`__type`:`IntGrid`, `__identifier`:`b`, `__cWid`:8192, `__cHei`:1024, `__gridSize`:1, "
        "`intGrid`:[]}," ENTITY_LAYER("`__gridSize`:1", ENTITY("Coin", "0,0", "0,0", "")) "]}]}");
    assert_mentions(
        import_text(text, (MapOptions){.layers = WORDS("b"), .aliases = WORDS("Coin=corn")}),
        "the objects that are tiles have more cells together than the limit");
    free(text);
}

/* Comparing two such values as trees took twice as long for each level of nesting. */
TEST(an_ldtk_uid_that_is_no_number_is_refused) {
    assert_mentions(import("{`defs`:{`layers`:[{`uid`:{`a`:{`a`:1}}}]}, `levels`:[" LEVEL(
                        "a", GRID_FLOOR) "]}"),
                    "defs.layers[0].uid: expected a number");
    assert_mentions(import(WITH_ENTITIES("{`defUid`:{`a`:{`a`:1}}, `px`:[0,0]}")),
                    "defUid: expected a number");
}

/* Numbers and texts change for values of other kinds and sizes, which keeps the JSON whole. */
static void mutate(char *text, size_t size, uint64_t *seed) {
    static const char *const values[] = {"null",       "-1",   "0",    "1e999",
                                         "4294967297", "0.5",  "[]",   "{}",
                                         "[[], 1]",    "\"\"", "true", "999999999"};
    char *at = NULL;
    while (!at || !strchr("-0123456789", at[1])) {
        at = strpbrk(text + roll(seed, (uint32_t)strlen(text)), ":[");
        if (at && at[1] == '"' && at[0] == ':') {
            break;
        }
    }
    at++;
    const char *end = *at == '"' ? strchr(at + 1, '"') + 1 : at + strspn(at, "-.e0123456789");
    Printed rest;
    snprintf(rest.text, sizeof rest.text, "%s", end);
    snprintf(at, size - (size_t)(at - text), "%s%s", values[roll(seed, 12)], rest.text);
}

TEST(a_map_with_any_values_is_converted_or_refused_with_an_error) {
    static const char *const maps[] = {
        TILED(GROUP("g", "`offsetx`:0,", FLOOR) "," OBJECTS(
            "{`id`:1, `gid`:4, `x`:8, `y`:32, `width`:16, `height`:16, `rotation`:0},"
            "{`id`:2, `template`:`parts/plate.tx`, `x`:8, `y`:8, `properties`:[{`name`:`target`, "
            "`type`:`object`, `value`:3}]},"
            "{`id`:3, `type`:`platform`, `x`:8, `y`:8, `polyline`:[{`x`:0, `y`:0}, {`x`:9, "
            "`y`:0}]}")),
        INFINITE(
            "{`type`:`tilelayer`, `offsety`:0, `chunks`:[{`x`:-2, `y`:0, `width`:2, `height`:1, "
            "`data`:[1,2]}]}," OBJECTS("{`type`:`door`, `x`:0, `y`:-16, `width`:16, `height`:32}")),
        WITH_ENTITIES(
            ENTITY("Splitter", "0,16", "0,0", FIELD("to", "Point", "{`cx`:2, `cy`:1}")) "," ENTITY(
                "Bell", "16,16", "0,0", FIELD("target", "EntityRef", "{`entityIid`:`Bell-1`}"))),
    };
    uint64_t seed = 5;
    int converted = 0;
    for (int round = 0; round < 3000; round++) {
        Printed map = with_quotes(maps[round % 3]);
        for (uint32_t changes = 1 + roll(&seed, 2); changes > 0; changes--) {
            mutate(map.text, sizeof map.text, &seed);
        }
        converted += import_text(map.text, (MapOptions){0}).converted;
    }
    assert_in_range(converted, 100, 2900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_past_a_levels_size_is_refused_before_its_json_is_built),
        cmocka_unit_test(a_chunk_or_a_grid_past_a_levels_size_is_refused_unread),
        cmocka_unit_test(too_many_layers_or_cells_in_them_are_refused),
        cmocka_unit_test(too_many_entities_or_hens_are_refused),
        cmocka_unit_test(an_entity_with_too_many_properties_is_refused),
        cmocka_unit_test(a_name_past_the_limit_is_refused_since_every_use_would_pay_for_it),
        cmocka_unit_test(a_template_counts_once_for_each_object_that_uses_it),
        cmocka_unit_test(cells_that_objects_fill_count_with_those_of_the_layers),
        cmocka_unit_test(an_ldtk_uid_that_is_no_number_is_refused),
        cmocka_unit_test(a_map_with_any_values_is_converted_or_refused_with_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
