#include "maps/ldtk.h"

#define EXTERNAL(name, path)                                                                       \
    "{`identifier`:`" name "`, `layerInstances`:null, `externalRelPath`:`" path "`}"
#define WORLDS                                                                                     \
    "{" DEFS ", `levels`:[], `worlds`:["                                                           \
    "{`identifier`:`Day`, `levels`:[" LEVEL("Yard", GRID_FLOOR) "," EXTERNAL(                      \
        "Lost",                                                                                    \
        "Lost.ldtkl") "]},"                                                                        \
                      "{`identifier`:`Night`, `levels`:[" EXTERNAL(                                \
                          "Barn",                                                                  \
                          "Worlds/Barn.ldtkl") "," LEVEL("Yard",                                   \
                                                         GRID("Floor",                             \
                                                              "0,0,0,0, 0,0,0,0, 7,7,7,7")) "]}]}"

TEST(an_int_grid_value_means_what_its_definition_names) {
    static const char text[] = PROJECT(GRID("Floor", "0,0,0,0, 2,0,0,3, 1,7,7,1"));
    Imported map = import(text);
    assert_rows(map, "....|#..#|#==#");
    assert_mentions(map, "tiles with unknown names are solid: `ladder` (1)");
    assert_text(map.settings, "{`format`:1,`name`:`First light`}");
    assert_rows(import_with(text, (MapOptions){.aliases = WORDS("ladder=air", "3=water")}),
                "....|...~|#==#");
}

TEST(an_old_sparse_grid_counts_its_values_from_0) {
    assert_rows(import(PROJECT(
                    GRID_WITH("Floor", "`intGrid`:[{`coordId`:8, `v`:0}, {`coordId`:11, `v`:1}]"))),
                "....|....|#..=");
    assert_refused(import(PROJECT(GRID_WITH("Floor", "`intGrid`:[{`coordId`:12, `v`:0}]"))),
                   "levels.First_light.layerInstances.Floor.intGrid[0].coordId: 12 is outside the "
                   "limits of 0 to 11");
}

TEST(the_first_layer_listed_is_on_top) {
    assert_rows(import(PROJECT(GRID("Top", "0,0,0,0, 0,0,0,0, 0,7,0,0") "," GRID_FLOOR)),
                "....|....|#=##");
}

TEST(a_layers_offset_moves_its_cells_and_its_entities) {
    Imported map = import(PROJECT(ENTITY_LAYER(
        "`__gridSize`:16, `__pxTotalOffsetX`:32",
        ENTITY(
            "Coop", "0,16", "0,0",
            "")) "," GRID_WITH("Floor",
                               "`__pxTotalOffsetY`:32, `intGridCsv`:[1,1,1,0, 0,0,0,0, 0,0,0,0]")));
    assert_rows(map, "....|....|###.");
    assert_entities(map, "coop 2,1");
}

TEST(an_entity_is_placed_by_its_pivot) {
    assert_entities(import(WITH_ENTITIES(ENTITY("Coop", "16,16", "0,0", "") "," ENTITY(
                        "Owlet", "16,16", "1,1", "") "," ENTITY("Hen", "40,32", "0.5,1", ""))),
                    "coop 1,1; owlet 0,0; hen 2,1");
}

TEST(an_old_entity_takes_its_size_and_pivot_from_its_definition) {
    assert_entities(import(WITH_ENTITIES("{`__identifier`:`Door`, `defUid`:5, `px`:[32,32]}")),
                    "door 1,1 {`height`:2}");
}

TEST(fields_are_properties_and_a_null_one_is_left_out) {
    assert_entities(import(WITH_ENTITIES(ENTITY(
                        "Plate", "0,16", "0,0",
                        FIELD("Hens", "Int", "2") "," FIELD("Latch", "Bool", "null") "," FIELD(
                            "Target", "EntityRef",
                            "{`entityIid`:`Door-1`}")) "," ENTITY("Door", "32,16", "0,0", ""))),
                    "plate 0,1 {`hens`:2,`target`:`door-2`}; door 2,1 {`id`:`door-2`}");
}

TEST(a_point_counts_in_the_cells_of_its_own_layer) {
    assert_entities(
        import(PROJECT(ENTITY_LAYER(
            "`__gridSize`:8", ENTITY("Splitter", "0,16", "0,0",
                                     FIELD("to", "Point", "{`cx`:7, `cy`:3}"))) "," GRID_FLOOR)),
        "splitter 0,1 {`to`:[3,1]}");
}

TEST(the_first_level_is_taken_and_the_note_says_so) {
    Imported map = import(WORLDS);
    assert_rows(map, "....|....|####");
    assert_text(map.note, "level `Day/Yard` (the first of 4), layers `Floor` (all there are)");
}

TEST(a_level_in_its_own_file_is_read_from_beside_the_project) {
    assert_rows(import_with(WORLDS, (MapOptions){.level = "barn"}), "..|#=");
}

TEST(a_level_whose_file_or_layers_are_missing_is_an_error) {
    assert_refused(import_with(WORLDS, (MapOptions){.level = "Lost"}),
                   "levels.`Day/Lost`.externalRelPath: `Lost.ldtkl`: cannot read: No such file or "
                   "directory");
    assert_refused(import("{" DEFS ", `levels`:[{`identifier`:`A`, `pxWid`:1, `pxHei`:1}]}"),
                   "levels.A.layerInstances: missing; expected a list in [ ]");
}

TEST(a_name_that_two_worlds_share_needs_its_world) {
    assert_refused(import_with(WORLDS, (MapOptions){.level = "Yard"}),
                   "several levels are named `Yard`; choose from `Day/Yard`, `Night/Yard`");
    assert_rows(import_with(WORLDS, (MapOptions){.level = "Night/Yard"}), "....|....|====");
    assert_refused(import_with(WORLDS, (MapOptions){.level = "Pond"}),
                   "no level is named `Pond`; the project has `Day/Yard`, `Day/Lost`, "
                   "`Night/Barn`, `Night/Yard`");
}

TEST(grids_of_different_cell_sizes_need_a_choice) {
    static const char text[] = PROJECT(
        "{`__identifier`:`Coarse`, `__type`:`IntGrid`, `__cWid`:2, `__cHei`:2, `__gridSize`:32,"
        "`layerDefUid`:1, `intGridCsv`:[0,0, 1,7]}," GRID_FLOOR);
    assert_refused(import(text), "the layers `Floor` and `Coarse` have cells of 16 and 32 pixels, "
                                 "so they cannot share a grid; pick one with --layer");
    assert_rows(import_with(text, (MapOptions){.layers = WORDS("Coarse")}), "..|#=");
}

TEST(a_level_with_only_pictures_is_refused) {
    assert_refused(import(PROJECT("{`__identifier`:`Art`, `__type`:`Tiles`}")),
                   "there is no IntGrid layer to make the ground from");
}

TEST(a_list_of_one_reference_or_point_is_as_good_as_its_item) {
    assert_entities(import(WITH_ENTITIES(ENTITY(
                        "Plate", "0,16", "0,0",
                        FIELD("Target", "Array<EntityRef>",
                              "[{`entityIid`:`Door-1`}]")) "," ENTITY("Door", "32,16", "0,0", ""))),
                    "plate 0,1 {`target`:`door-2`}; door 2,1 {`id`:`door-2`}");
    assert_entities(
        import(WITH_ENTITIES(
            ENTITY("Splitter", "0,16", "0,0", FIELD("To", "Array<Point>", "[{`cx`:3, `cy`:1}]")))),
        "splitter 0,1 {`to`:[3,1]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_int_grid_value_means_what_its_definition_names),
        cmocka_unit_test(an_old_sparse_grid_counts_its_values_from_0),
        cmocka_unit_test(the_first_layer_listed_is_on_top),
        cmocka_unit_test(a_layers_offset_moves_its_cells_and_its_entities),
        cmocka_unit_test(an_entity_is_placed_by_its_pivot),
        cmocka_unit_test(an_old_entity_takes_its_size_and_pivot_from_its_definition),
        cmocka_unit_test(fields_are_properties_and_a_null_one_is_left_out),
        cmocka_unit_test(a_point_counts_in_the_cells_of_its_own_layer),
        cmocka_unit_test(the_first_level_is_taken_and_the_note_says_so),
        cmocka_unit_test(a_level_in_its_own_file_is_read_from_beside_the_project),
        cmocka_unit_test(a_level_whose_file_or_layers_are_missing_is_an_error),
        cmocka_unit_test(a_name_that_two_worlds_share_needs_its_world),
        cmocka_unit_test(grids_of_different_cell_sizes_need_a_choice),
        cmocka_unit_test(a_level_with_only_pictures_is_refused),
        cmocka_unit_test(a_list_of_one_reference_or_point_is_as_good_as_its_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
