/* Brawls, entities that are painted as cells, and where an added leader goes. */
#include "maps/importing.h"

#define TEAMS                                                                                      \
    OBJECTS(                                                                                       \
        "{`type`:`Team`, `x`:8, `y`:24}, {`type`:`team`, `x`:56, `y`:24, `properties`:[" PROPERTY( \
            "team", "`1`") "," PROPERTY("player", "true") "]}")
#define MAP_OF(size, cells, objects)                                                               \
    TILED_WITH(size, TILESET,                                                                      \
               "{`type`:`tilelayer`, `name`:`a`, " size ", `data`:[" cells "]}," OBJECTS(objects))
#define HOUSE(objects)                                                                             \
    MAP_OF("`width`:5, `height`:5", "0,0,0,0,0, 1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,1,1,1,1",       \
           objects)

TEST(a_map_whose_mode_is_brawl_keeps_its_teams_and_gets_no_leader) {
    Imported map = import(TILED_WITH(
        SIZE ", `properties`:[" PROPERTY("Mode", "`Brawl`") "," PROPERTY("seconds", "`45`") "]",
        TILESET, FLOOR "," TEAMS));
    assert_entities(map, "team 0,1; team 3,1 {\"team\":1,\"player\":true}");
    assert_text(map.settings, "{\"format\":1,\"mode\":\"Brawl\",\"seconds\":45}");
    assert_never_mentions(map, "warning");
}

TEST(any_other_map_is_told_why_its_teams_are_left_out) {
    Imported map = import(TILED(FLOOR "," TEAMS));
    assert_true(map.converted);
    assert_entities(map, "");
    assert_mentions(map, "teams are left out, because the map's \"mode\" is not \"brawl\"");
}

TEST(an_alias_makes_entities_of_painted_cells_with_their_tiles_properties) {
    Imported map = import_with(TILED(LAYER("a", "0,0,0,0, 3,0,4,4, 1,1,1,1")),
                               (MapOptions){.aliases = WORDS("ladder=leader", "hen=hen")});
    assert_rows(map, "....|....|####");
    assert_entities(map, "leader 0,1; hen 2,1 {\"count\":5}; hen 3,1 {\"count\":5}");
}

TEST(a_number_is_a_signs_text) {
    Imported map = import(
        TILED_OBJECTS("{`type`:`sign`, `x`:8, `y`:24, `properties`:[" PROPERTY("text", "42") "]}"));
    assert_entities(map, "sign 0,1 {\"text\":\"42\"}");
}

TEST(an_added_leader_goes_where_the_entities_are_or_else_in_the_largest_room) {
    assert_mentions(import(HOUSE("")), "one is added at x 1, y 3\n");
    assert_mentions(import(HOUSE("{`type`:`coop`, `x`:72, `y`:8}")), "one is added at x 0, y 0\n");
}

TEST(an_added_leader_stands_on_a_crumbling_floor_only_for_want_of_another) {
    MapOptions options = {.aliases = WORDS("ladder=crumbling")};
    assert_mentions(import_with(TILED(LAYER("a", "0,0,0,0, 0,0,0,0, 3,3,3,1")), options),
                    "one is added at x 3, y 1\n");
    assert_mentions(import_with(TILED(LAYER("a", "0,0,0,0, 0,0,0,0, 0,3,3,3")), options),
                    "one is added at x 1, y 1, on a floor that crumbles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_whose_mode_is_brawl_keeps_its_teams_and_gets_no_leader),
        cmocka_unit_test(any_other_map_is_told_why_its_teams_are_left_out),
        cmocka_unit_test(an_alias_makes_entities_of_painted_cells_with_their_tiles_properties),
        cmocka_unit_test(a_number_is_a_signs_text),
        cmocka_unit_test(an_added_leader_goes_where_the_entities_are_or_else_in_the_largest_room),
        cmocka_unit_test(an_added_leader_stands_on_a_crumbling_floor_only_for_want_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
