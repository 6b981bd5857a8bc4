#include "maps/importing.h"
#include <string.h>

#define FROM(first, path) "{`firstgid`:" #first ", `source`:`" path "`}"
#define USING(path) TILED_WITH(SIZE, FROM(1, path), FLOOR)
#define INSTANCE(path, keys) TILED_OBJECTS("{`template`:`" path "`, " keys "}")
#define LOOP "makes files refer to each other in a loop, or more than 8 deep"

TEST(a_tile_belongs_to_the_last_tileset_that_starts_at_or_below_it) {
    assert_rows(import(TILED_WITH(SIZE,
                                  FROM(20, "parts/blocks.tsj") "," FROM(
                                      1, "parts/hazards.tsx") "," FROM(30, "parts/old.json"),
                                  LAYER("a", "0,0,0,0, 31,0,0,0, 1,8,20,30"))),
                "....|o...|~=@%");
}

TEST(a_templates_tile_counts_from_its_own_tileset_beside_it) {
    assert_entities(import(INSTANCE("parts/owlet.tj", "`x`:16, `y`:32")), "owlet 1,1");
}

TEST(an_xml_template_brings_its_tile_its_alignment_and_its_properties) {
    assert_entities(import(INSTANCE("parts/plate.tx", "`x`:30, `y`:18")),
                    "plate 1,1 {`hens`:2,`latch`:true}");
    assert_entities(import(INSTANCE("parts/sign.tx", "`x`:0, `y`:16")),
                    "sign 0,1 {`text`:`Corn & café\\n100%s`}");
    assert_entities(import(INSTANCE("parts/lift.tx", "`x`:8, `y`:24")),
                    "platform 0,1 {`to`:[1,0]}");
}

TEST(an_instances_own_flipped_tile_replaces_its_templates) {
    assert_entities(import(INSTANCE("parts/owlet.tj", "`gid`:2147483652, `x`:16, `y`:32")),
                    "hen 1,1 {`count`:5}");
}

TEST(an_instances_property_changes_no_other_instance) {
    assert_entities(
        import(TILED_OBJECTS("{`template`:`parts/plate.tx`, `x`:8, `y`:24, `properties`:[" PROPERTY(
            "latch", "false") "]},"
                              "{`template`:`parts/plate.tx`, `x`:24, `y`:24}")),
        "plate 0,1 {`hens`:2,`latch`:false}; plate 1,1 {`hens`:2,`latch`:true}");
}

TEST(tilesets_that_refer_to_each_other_are_refused) {
    assert_refused(import(USING("loops/a.tsx")), "`b.tsj`.source: `a.tsx` " LOOP);
    assert_refused(import(USING("map")), "tilesets[0].source: `map` " LOOP);
    assert_mentions(import(USING("loops/climbing.tsx")), LOOP);
}

TEST(templates_that_refer_to_each_other_are_refused) {
    assert_refused(import(INSTANCE("loops/c.tx", "`x`:0")), "`d.tj`.object.template: `c.tx` " LOOP);
    assert_refused(import(INSTANCE("loops/e.tx", "`x`:0")),
                   "`loops/e.tx`.tileset.source: `e.tx` " LOOP);
}

TEST(a_file_that_is_missing_broken_or_of_another_kind_is_named) {
    assert_refused(import(USING("gone.tsx")),
                   "tilesets[0].source: `gone.tsx`: cannot read: No such file or directory");
    assert_refused(import(USING("parts")),
                   "tilesets[0].source: `parts`: cannot read: it is not a plain file");
    assert_refused(import(USING("parts/broken.tsx")),
                   "tilesets[0].source: `parts/broken.tsx`:3:3: bad XML: mismatched tag");
    assert_refused(import(USING("parts/sign.tx")),
                   "tilesets[0].source: `parts/sign.tx` is not a tileset");
    assert_refused(import(INSTANCE("parts/blocks.tsj", "`x`:0")),
                   "layers.things.objects[0].template: `parts/blocks.tsj` is not a template");
}

TEST(xml_that_declares_an_entity_is_refused) {
    Imported map = import(USING("parts/entity.tsx"));
    assert_false(map.converted);
    assert_mentions(map, "a DOCTYPE with entities or other declarations is not supported");
}

TEST(what_cannot_be_converted_is_refused_by_name) {
    assert_refused(import("{`orientation`:`isometric`}"),
                   "orientation is isometric, not orthogonal; only a square grid can be converted");
    assert_refused(import("<?xml version=`1.0`?><map><tileset/></map>"),
                   "a TMX map cannot be converted; in Tiled, save it as a JSON map (.tmj)");
    assert_refused(import("{`tilecount`:1, `tiles`:[]}"),
                   "this is a Tiled tileset, template or world; give the map that uses it");
    assert_refused(import(TILED(OBJECTS(""))), "there is no tile layer to make the ground from");
    assert_refused(import(LEVEL_WITH("`name`:`a`")),
                   "this is neither a Tiled map nor an LDtk project");
}

TEST(a_level_with_keys_like_a_maps_is_still_a_level) {
    Printed level = with_quotes(LEVEL_WITH("`orientation`:1, `_note`:`\\`defs\\`:`"));
    assert_false(is_map(level.text, strlen(level.text)));
    Printed map = with_quotes(TILED(FLOOR));
    assert_true(is_map(map.text, strlen(map.text)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_belongs_to_the_last_tileset_that_starts_at_or_below_it),
        cmocka_unit_test(a_templates_tile_counts_from_its_own_tileset_beside_it),
        cmocka_unit_test(an_xml_template_brings_its_tile_its_alignment_and_its_properties),
        cmocka_unit_test(an_instances_own_flipped_tile_replaces_its_templates),
        cmocka_unit_test(an_instances_property_changes_no_other_instance),
        cmocka_unit_test(tilesets_that_refer_to_each_other_are_refused),
        cmocka_unit_test(templates_that_refer_to_each_other_are_refused),
        cmocka_unit_test(a_file_that_is_missing_broken_or_of_another_kind_is_named),
        cmocka_unit_test(xml_that_declares_an_entity_is_refused),
        cmocka_unit_test(what_cannot_be_converted_is_refused_by_name),
        cmocka_unit_test(a_level_with_keys_like_a_maps_is_still_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
