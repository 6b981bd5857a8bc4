#include "maps/importing.h"

#define SPIKE_AT_0_1 "0,0,0,0, 2,0,0,0, 0,0,0,0"
#define CHUNK(x, y, cells) "{`x`:" #x ", `y`:" #y ", `width`:2, `height`:2, `data`:[" cells "]}"
#define CHUNKS(name, chunks) "{`type`:`tilelayer`, `name`:`" name "`, `chunks`:[" chunks "]}"
#define MIXED TILED(LAYER("a", "0,0,0,0, 3,3,5,6, 1,1,1,2"))

TEST(a_tiles_class_picks_its_kind_and_any_other_is_solid_and_listed) {
    Imported map = import(MIXED);
    assert_rows(map, "....|####|###^");
    assert_mentions(map, "tiles with unknown names are solid: `ladder` (2); map them");
    assert_mentions(map, "unnamed tiles of these sets are solid: `farm` (2)");
}

TEST(an_alias_names_a_class_a_numbered_tile_a_tileset_or_a_layer) {
    Imported map = import_with(
        MIXED, (MapOptions){.aliases = WORDS("Ladder=air", "farm:4=one_way", "farm=water")});
    assert_rows(map, "....|..=~|###^");
    assert_never_mentions(map, "solid");
    assert_rows(import_with(MIXED, (MapOptions){.aliases = WORDS("a=corn", "spikes=stone")}),
                "....|oooo|###@");
}

TEST(an_alias_that_is_of_no_use_or_no_kind_is_named) {
    assert_mentions(import_with(MIXED, (MapOptions){.aliases = WORDS("lader=air")}),
                    "--as `lader=air` names nothing");
    assert_refused(import_with(MIXED, (MapOptions){.aliases = WORDS("ladder=watr")}),
                   "--as: `watr` is no kind of tile or entity; did you mean `water`?");
}

TEST(a_flipped_or_turned_tile_is_the_same_tile) {
    assert_rows(import(TILED(LAYER("a", "2147483648,0,0,0, 0,0,0,0,"
                                        "2147483650,1073741826,536870913,4026531841"))),
                "....|....|^^##");
}

TEST(cells_map_one_to_one_whatever_their_pixel_size) {
    Imported map = import("{" SIZE ", `tilewidth`:70, `tileheight`:9, `tilesets`:[" TILESET "],"
                          "`layers`:[" FLOOR "," OBJECTS("{`type`:`coop`, `x`:215, `y`:10}") "]}");
    assert_rows(map, "....|....|####");
    assert_entities(map, "coop 3,1");
}

TEST(layers_inside_groups_keep_their_tiles) {
    Imported map =
        import(TILED(FLOOR "," GROUP("g", "", GROUP("h", "", LAYER("a", SPIKE_AT_0_1)))));
    assert_rows(map, "....|^...|####");
    assert_text(map.note, "layers `floor`, `g/h/a` (all there are)");
}

TEST(the_offsets_of_a_layer_and_its_groups_add_up) {
    Imported map = import(TILED(
        FLOOR "," GROUP("g", "`offsetx`:16, `offsety`:-16,",
                        LAYER_WITH("a", "`offsetx`:16, `data`:[" SPIKE_AT_0_1
                                        "]") "," OBJECTS("{`type`:`coop`, `x`:40, `y`:40}"))));
    assert_rows(map, "..^.|....|####");
    assert_entities(map, "coop 3,1");
    assert_never_mentions(map, "offset");
}

TEST(an_offset_that_is_rounded_or_loses_cells_is_told) {
    Imported map =
        import(TILED(LAYER_WITH("a", "`offsetx`:-12.5, `data`:[0,0,0,0, 0,0,0,0, 2,1,1,1]")));
    assert_rows(map, "....|....|###.");
    assert_mentions(map, "layer `a`: its offset of -12.5, 0 pixels is rounded to whole cells");
    assert_mentions(map, "layer `a`: its offset puts 1 of its cells outside the map");
}

TEST(an_upper_layer_wins_unless_it_is_air_or_a_guess) {
    assert_rows(import_with(TILED(LAYER("a", "0,0,0,0, 0,0,0,0, 1,1,2,1") "," LAYER(
                                "b", "0,0,0,0, 0,0,0,0, 2,3,5,0")),
                            (MapOptions){.aliases = WORDS("ladder=air")}),
                "....|....|^#^#");
}

#define SEVERAL                                                                                      \
    TILED(LAYER("Background", "5,5,5,5, 5,5,5,5, 5,5,5,5") "," GROUP(                                \
        "play", "",                                                                                  \
        LAYER_WITH("myCollision2", "`visible`:false, `data`:[0,0,0,0, 0,0,0,0, 1,1,0,0]") "," LAYER( \
            "traps", SPIKE_AT_0_1)) "," LAYER("traps", "0,0,0,0, 0,0,0,0, 0,0,0,1"))

TEST(layers_named_like_collision_are_chosen_even_when_hidden) {
    Imported map = import(SEVERAL);
    assert_rows(map, "....|....|##..");
    assert_text(map.note, "layers `play/myCollision2` (named like collision)");
    assert_mentions(map, "layer `play/traps` is left out, though it has the game's tiles");
    assert_never_mentions(map, "Background");
}

TEST(a_layer_is_picked_by_its_path_its_name_or_its_group) {
    assert_rows(import_with(SEVERAL, (MapOptions){.layers = WORDS("traps")}), "....|....|...#");
    assert_rows(import_with(SEVERAL, (MapOptions){.layers = WORDS("play/traps", "mycollision2")}),
                "....|^...|##..");
    assert_rows(import_with(SEVERAL, (MapOptions){.layers = WORDS("play")}), "....|^...|##..");
    assert_refused(import_with(SEVERAL, (MapOptions){.layers = WORDS("raps")}),
                   "no tile layer is named `raps`; the map has `Background`, `play/myCollision2`, "
                   "`play/traps`, `traps`");
}

TEST(an_infinite_map_is_cut_to_its_cells_at_negative_places_too) {
    assert_rows(
        import(INFINITE(CHUNKS("a", CHUNK(-4, -2, "0,0, 0,2") "," CHUNK(0, 0, "0,0, 1,0")))),
        "^...|....|...#");
}

TEST(an_infinite_map_has_room_for_its_objects_and_their_ways) {
    Imported map = import(INFINITE(CHUNKS("a", CHUNK(-2, 0, "1,1, 0,0")) "," OBJECTS(
        "{`type`:`leader`, `x`:-24, `y`:-8}, {`type`:`platform`, `x`:8, `y`:8,"
        " `polyline`:[{`x`:0, `y`:0}, {`x`:16, `y`:16}]},"
        "{`type`:`splitter`, `x`:-8, `y`:-8, `properties`:[" PROPERTY("to", "`-2, -1`") "]}")));
    assert_rows(map, "......|##....|......");
    assert_entities(map, "leader 0,0; platform 2,1 {`to`:[3,2]}; splitter 1,0 {`to`:[0,0]}");
}

TEST(an_infinite_map_that_is_empty_or_too_wide_is_refused) {
    assert_refused(import(INFINITE(CHUNKS("a", ""))),
                   "the map is infinite and empty, so it has no size; draw some ground");
    assert_refused(
        import(INFINITE(CHUNKS("a", CHUNK(-9000, 0, "1,0,0,0") "," CHUNK(0, 0, "1,0,0,0")))),
        "9,001 cells is wider than the limit of 8,192");
}

TEST(a_missing_leader_starts_the_longest_free_floor) {
    assert_mentions(import(TILED(LAYER("a", "0,0,0,0, 1,0,0,0, 1,1,1,1") "," OBJECTS(
                        "{`type`:`coop`, `x`:24, `y`:24}"))),
                    "there is no leader, so one is added at x 2, y 1\n");
}

TEST(a_map_with_no_open_ground_gets_a_new_top_row) {
    Imported map = import(TILED(
        LAYER("a", "2,1,1,1, 1,1,0,1, 1,1,2,1") "," OBJECTS("{`type`:`owlet`, `x`:40, `y`:24}")));
    assert_rows(map, "....|^###|##.#|##^#");
    assert_entities(map, "owlet 2,2");
    assert_mentions(map, "one is added at x 1, y 0, on a new top row");
}

TEST(the_maps_properties_are_the_levels_settings) {
    Imported map = import(TILED_WITH(
        SIZE ", `properties`:[" PROPERTY("Name", "`Barn`") "," PROPERTY("goal", "`2`") "," PROPERTY(
            "forms",
            "`tower, kite`") "," PROPERTY("par",
                                          "1.5") "," PROPERTY("_by",
                                                              "`Ada`") "," PROPERTY("music",
                                                                                    "`a.ogg`") "]",
        TILESET, FLOOR));
    assert_text(map.settings, "{`format`:1,`name`:`Barn`,`goal`:{`hens`:2},"
                              "`forms`:[`tower`,`kite`],`par`:1.5,`_by`:`Ada`}");
    assert_mentions(map, "no setting of a level are left out: `music`\n");
}

TEST(an_infinite_map_has_room_for_a_point_on_its_top_edge_and_the_whole_of_a_door) {
    Imported map = import(INFINITE(
        CHUNKS("a", CHUNK(0, 0, "1,1, 0,0")) "," OBJECTS("{`type`:`leader`, `x`:8, `y`:0}")));
    assert_rows(map, "..|##");
    assert_entities(map, "leader 0,0");
    map = import(INFINITE(CHUNKS("a", CHUNK(0, 0, "1,1, 0,0")) "," OBJECTS(
        "{`type`:`door`, `x`:24, `y`:-8, `properties`:[" PROPERTY("height", "4") "]}")));
    assert_entities(map, "door 1,3 {`height`:4}");
}

TEST(an_infinite_map_has_room_for_a_way_that_is_typed_in) {
    Imported map = import(INFINITE(CHUNKS("a", CHUNK(0, 0, "1,1, 0,0")) "," OBJECTS(
        "{`type`:`splitter`, `x`:8, `y`:-8, `properties`:[" PROPERTY("to", "`-1, -3`") "]}")));
    assert_entities(map, "splitter 1,2 {`to`:[0,0]}");
}

TEST(a_layer_named_for_having_no_collision_is_not_taken_for_the_ground) {
    assert_rows(
        import(TILED(LAYER("Collision", "0,0,0,0, 0,0,0,0, 1,1,1,1") "," LAYER(
            "No collision", "1,0,0,0, 0,0,0,0, 0,0,0,0") "," LAYER("non-solid decor",
                                                                   "0,1,0,0, 0,0,0,0, 0,0,0,0"))),
        "....|....|####");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tiles_class_picks_its_kind_and_any_other_is_solid_and_listed),
        cmocka_unit_test(an_alias_names_a_class_a_numbered_tile_a_tileset_or_a_layer),
        cmocka_unit_test(an_alias_that_is_of_no_use_or_no_kind_is_named),
        cmocka_unit_test(a_flipped_or_turned_tile_is_the_same_tile),
        cmocka_unit_test(cells_map_one_to_one_whatever_their_pixel_size),
        cmocka_unit_test(layers_inside_groups_keep_their_tiles),
        cmocka_unit_test(the_offsets_of_a_layer_and_its_groups_add_up),
        cmocka_unit_test(an_offset_that_is_rounded_or_loses_cells_is_told),
        cmocka_unit_test(an_upper_layer_wins_unless_it_is_air_or_a_guess),
        cmocka_unit_test(layers_named_like_collision_are_chosen_even_when_hidden),
        cmocka_unit_test(a_layer_is_picked_by_its_path_its_name_or_its_group),
        cmocka_unit_test(an_infinite_map_is_cut_to_its_cells_at_negative_places_too),
        cmocka_unit_test(an_infinite_map_has_room_for_its_objects_and_their_ways),
        cmocka_unit_test(an_infinite_map_that_is_empty_or_too_wide_is_refused),
        cmocka_unit_test(a_missing_leader_starts_the_longest_free_floor),
        cmocka_unit_test(a_map_with_no_open_ground_gets_a_new_top_row),
        cmocka_unit_test(the_maps_properties_are_the_levels_settings),
        cmocka_unit_test(
            an_infinite_map_has_room_for_a_point_on_its_top_edge_and_the_whole_of_a_door),
        cmocka_unit_test(an_infinite_map_has_room_for_a_way_that_is_typed_in),
        cmocka_unit_test(a_layer_named_for_having_no_collision_is_not_taken_for_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
