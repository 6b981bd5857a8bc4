#include "maps/importing.h"

#define BOX(type, x, y, width, height)                                                             \
    "{`type`:`" #type "`, `x`:" #x ", `y`:" #y ", `width`:" #width ", `height`:" #height
#define POINT(type, x, y) "{`type`:`" #type "`, `point`:true, `x`:" #x ", `y`:" #y
#define HAVING(properties) ", `properties`:[" properties "]}"
#define LINK(name, id) "{`name`:`" name "`, `type`:`object`, `value`:" #id "}"

TEST(an_objects_kind_is_its_type_or_as_in_tiled_1_9_its_class) {
    assert_entities(import(TILED_OBJECTS("{`type`:`Coop`, `x`:8, `y`:24},"
                                         "{`class`:`owlet`, `x`:24, `y`:24}")),
                    "coop 0,1; owlet 1,1");
}

TEST(other_objects_are_listed_unless_an_alias_names_them) {
    static const char text[] = TILED_OBJECTS(
        POINT(Player, 8, 24) "}," POINT(Coin, 24, 8) "}," POINT(Coin, 40, 8) "}, {`x`:0, `y`:0}");
    assert_mentions(import(text), "are left out: `Player` (1), `Coin` (2), no name (1); map them");
    Imported map = import_with(text, (MapOptions){.aliases = WORDS("player=leader", "coin=corn")});
    assert_entities(map, "leader 0,1");
    assert_rows(map, ".oo.|....|####");
}

TEST(a_tile_object_hangs_from_its_bottom_left_and_a_box_from_its_top_left) {
    assert_entities(import(TILED_OBJECTS("{`gid`:4, `x`:16, `y`:16, `width`:16, `height`:16}," BOX(
                        owlet, 16, 16, 16, 16) "}")),
                    "hen 1,0 {`count`:5}; owlet 1,1");
}

TEST(a_flipped_tile_object_keeps_its_tiles_class) {
    assert_entities(import(TILED_OBJECTS("{`gid`:3221225476, `x`:32, `y`:32}")),
                    "hen 2,1 {`count`:5}");
}

TEST(an_objects_own_class_and_properties_come_before_its_tiles) {
    assert_entities(import(TILED_OBJECTS("{`gid`:4, `x`:0, `y`:32" HAVING(
                        PROPERTY("Count", "2")) ","
                                                "{`gid`:1, `type`:`coop`, `x`:16, `y`:32}")),
                    "hen 0,1 {`count`:2}; coop 1,1");
}

TEST(a_turned_object_is_where_it_is_drawn) {
    assert_entities(import(TILED_OBJECTS(BOX(door, 32, 0, 32, 16) ", `rotation`:90}")),
                    "door 1,1 {`height`:2}");
}

TEST(a_box_a_little_out_of_line_and_a_point_on_the_ground_stand_on_it) {
    Imported map = import(TILED_OBJECTS(BOX(coop, 13, 21, 16, 16) "}," POINT(owlet, 40, 32) "}"));
    assert_entities(map, "coop 1,1; owlet 2,1");
    assert_never_mentions(map, "wall");
}

TEST(an_entity_in_a_wall_or_off_the_map_is_told_of) {
    Imported map =
        import(TILED_OBJECTS(POINT(coop, 8, 44) ", `id`:7}," POINT(fox, -1, 8) ", `id`:8}"));
    assert_entities(map, "coop 0,1");
    assert_mentions(map, "coop (object 7): inside a wall at x 0, y 2, so it is moved up to y 1");
    assert_mentions(map, "fox (object 8): left out, because it is outside the map");
}

TEST(a_box_gives_a_height_or_a_width_unless_a_property_does) {
    assert_entities(import(TILED_OBJECTS(
                        BOX(platform, 16, 0, 32, 8) "}," BOX(fan, 0, 0, 16, 32)
                            HAVING(PROPERTY("height", "1")) "," BOX(door, 48, 16, 16, 16) "}")),
                    "platform 1,0 {`width`:2}; fan 0,1 {`height`:1}; door 3,1");
}

TEST(text_that_spells_a_number_a_truth_or_a_cell_is_one) {
    assert_entities(
        import(
            TILED_OBJECTS(POINT(plate, 8, 24) HAVING(PROPERTY("hens", "`3`") "," PROPERTY(
                "latch", "`True`") "," PROPERTY("target", "`7`")) "," POINT(platform, 8, 8)
                              HAVING(PROPERTY("to", "`[1, 0]`") "," PROPERTY("speed", "`1.5`")))),
        "plate 0,1 {`hens`:3,`target`:`7`,`latch`:true}; platform 0,0 {`to`:[1,0],`speed`:1.5}");
}

TEST(properties_may_be_an_object_as_before_1_2_or_hold_a_list_as_from_1_12) {
    assert_entities(
        import(TILED_OBJECTS(
            POINT(hen, 8, 24) ", `properties`:{`count`:4}}," POINT(splitter, 24, 24)
                HAVING(PROPERTY("to", "[{`type`:`int`, `value`:3}, {`type`:`int`, `value`:1}]")))),
        "hen 0,1 {`count`:4}; splitter 1,1 {`to`:[3,1]}");
}

TEST(a_link_to_an_object_is_its_id_its_name_or_a_made_up_one) {
    assert_entities(
        import(TILED_OBJECTS(POINT(plate, 8, 24) ", `id`:1" HAVING(LINK("target", 12)) "," POINT(
            plate, 24,
            24) ", `id`:2" HAVING(LINK("target", 9)) "," POINT(door, 40, 24) ", `id`:12, "
                                                                             "`name`:`Door`}"
                                                                             "," POINT(door, 56,
                                                                                       24) ", "
                                                                                           "`id`:9,"
                                                                                           " `name`"
                                                                                           ":`gate`"
                                                                                           "}")),
        "plate 0,1 {`target`:`door-12`}; plate 1,1 {`target`:`gate`}; "
        "door 2,1 {`id`:`door-12`}; door 3,1 {`id`:`gate`}");
}

TEST(a_link_for_a_cell_is_where_its_marker_lies) {
    Imported map = import(TILED_OBJECTS(POINT(splitter, 8, 8) ", `id`:1" HAVING(
        LINK("to", 2)) ","
                       "{`id`:2, `point`:true, `x`:56, `y`:32}"));
    assert_entities(map, "splitter 0,0 {`to`:[3,1]}");
    assert_never_mentions(map, "left out");
}

TEST(a_link_to_a_deleted_object_is_told_of) {
    assert_mentions(import(TILED_OBJECTS(POINT(plate, 8, 24) ", `id`:1" HAVING(LINK("target", 5)))),
                    "plate (object 1): its `target` is left out, because it links to no entity");
}

TEST(a_text_object_gives_a_sign_its_words) {
    assert_entities(
        import(TILED_OBJECTS(BOX(sign, 0, 16, 48, 16) ", `text`:{`text`:`\\`100%n\\``}}")),
        "sign 1,1 {`text`:`\\`100%n\\``}");
}

TEST(a_wrong_property_is_blamed_on_its_object) {
    assert_refused(import(TILED_OBJECTS("{`x`:0, `y`:0}," POINT(hen, 8, 24) ", `id`:31" HAVING(
                       PROPERTY("count", "`many`")))),
                   "hen (object 31).count: expected a whole number, found the text `many`");
    Imported map = import(TILED_OBJECTS(
        POINT(hen, 8, 24) ", `id`:2" HAVING(PROPERTY("cuont", "2") "," PROPERTY("x", "3"))));
    assert_entities(map, "hen 0,1 {`cuont`:2}");
    assert_mentions(map, "hen (object 2).cuont: unknown key; did you mean `count`?");
    assert_mentions(map, "hen (object 2): its property `x` is left out");
}

TEST(an_entity_painted_as_a_cell_is_told_to_be_an_object) {
    assert_mentions(import(TILED(LAYER("a", "0,0,0,0, 0,4,0,0, 1,1,1,1"))),
                    "entities painted as cells are solid: `hen` (1); place them as objects");
}

TEST(a_box_that_is_mapped_to_a_tile_fills_its_cells_within_the_map) {
    assert_rows(
        import_with(TILED_OBJECTS("{`type`:`Pool`, `x`:32, `y`:0, `width`:64, `height`:32}"),
                    (MapOptions){.aliases = WORDS("pool=water")}),
        "..~~|..~~|####");
}

TEST(a_link_means_one_object_even_if_its_copies_have_the_same_name) {
    assert_entities(
        import(TILED_OBJECTS(
            "{`id`:1, `type`:`door`, `name`:`Gate`, `x`:8, `y`:24},"
            "{`id`:2, `type`:`door`, `name`:`Gate`, `x`:24, `y`:24},"
            "{`id`:3, `type`:`plate`, `x`:40, `y`:24, `properties`:[" LINK("target", 2) "]}")),
        "door 0,1; door 1,1 {`id`:`door-2`}; plate 2,1 {`target`:`door-2`}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_objects_kind_is_its_type_or_as_in_tiled_1_9_its_class),
        cmocka_unit_test(other_objects_are_listed_unless_an_alias_names_them),
        cmocka_unit_test(a_tile_object_hangs_from_its_bottom_left_and_a_box_from_its_top_left),
        cmocka_unit_test(a_flipped_tile_object_keeps_its_tiles_class),
        cmocka_unit_test(an_objects_own_class_and_properties_come_before_its_tiles),
        cmocka_unit_test(a_turned_object_is_where_it_is_drawn),
        cmocka_unit_test(a_box_a_little_out_of_line_and_a_point_on_the_ground_stand_on_it),
        cmocka_unit_test(an_entity_in_a_wall_or_off_the_map_is_told_of),
        cmocka_unit_test(a_box_gives_a_height_or_a_width_unless_a_property_does),
        cmocka_unit_test(text_that_spells_a_number_a_truth_or_a_cell_is_one),
        cmocka_unit_test(properties_may_be_an_object_as_before_1_2_or_hold_a_list_as_from_1_12),
        cmocka_unit_test(a_link_to_an_object_is_its_id_its_name_or_a_made_up_one),
        cmocka_unit_test(a_link_for_a_cell_is_where_its_marker_lies),
        cmocka_unit_test(a_link_to_a_deleted_object_is_told_of),
        cmocka_unit_test(a_text_object_gives_a_sign_its_words),
        cmocka_unit_test(a_wrong_property_is_blamed_on_its_object),
        cmocka_unit_test(an_entity_painted_as_a_cell_is_told_to_be_an_object),
        cmocka_unit_test(a_box_that_is_mapped_to_a_tile_fills_its_cells_within_the_map),
        cmocka_unit_test(a_link_means_one_object_even_if_its_copies_have_the_same_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
