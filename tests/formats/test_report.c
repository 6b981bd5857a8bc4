#include "formats/reading.h"
#include "pecking/formats/report.h"
#include "pecking/sim/observe.h"
#include "support/sketch.h"
#include <stdlib.h>
#include <string.h>

static void assert_position(const char *report, const char *key, Point point) {
    const char *at = strstr(report, key);
    assert_non_null(at);
    assert_true(strtod(strstr(at, "\"x\":") + 4, NULL) * TILE == point.x);
    assert_true(strtod(strstr(at, "\"y\":") + 4, NULL) * TILE == point.y);
}

TEST(positions_are_exact_to_the_subunit_also_above_the_level) {
    World *world = world_begin(SKETCH("L...................", "####################"));
    bool flew_above = false;
    for (int tick = 0; tick < 60; tick++) {
        hold(world, BUTTON_RIGHT | BUTTON_JUMP, 1);
        FILE *out = tmpfile();
        assert_true(report_print(world, true, out));
        Printed report = printed_to(out);
        Point feet = member_info(world, 0).feet;
        assert_position(report.text, "\"player\"", world_info(world).firefly);
        assert_position(report.text, "\"leaders\"", feet);
        assert_position(report.text, "\"members\"", feet);
        flew_above |= feet.y < 0 && feet.y > -TILE;
    }
    assert_true(flew_above);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_exact_to_the_subunit_also_above_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
