/* The achievements that are earned in the course of a rescue. */
#include "pecking/sim/tuning.h"
#include "trophies.h"

enum { AHEAD = MEADOW_START + 4 };

static void build(Trophies *trophies, Level *level, Form form) {
    attempt(trophies, level);
    play_until(trophies, form_button(form), EVENT_FORM_BUILT);
}

static Level *meadow_strewn(int32_t followers, Tile tile, int32_t count) {
    Level *level = meadow_level(followers);
    level_paint(level, AHEAD, GROUND, AHEAD + count - 1, GROUND, tile);
    return level;
}

FEAT(ACHIEVEMENT_POULTRY_IN_MOTION, five_hundred_must_follow) {
    Level *level = meadow_level(499);
    level_add(level, ENTITY_HEN, AHEAD, GROUND, 1);
    attempt(trophies, level);
    play(trophies, in_full ? BUTTON_RIGHT : BUTTON_LEFT, 60);
}

FEAT(ACHIEVEMENT_HIGH_AND_MIGHTY, the_tower_must_hold_twenty_four) {
    build(trophies, meadow_level(23 + in_full), FORM_TOWER);
}

FEAT(ACHIEVEMENT_OTHER_SIDE, a_bridge_must_be_crossed_and_not_only_built) {
    build(trophies, meadow_with_gap(20, MEADOW_START + 1, MEADOW_START + 10), FORM_BRIDGE);
    play(trophies, BUTTON_RIGHT, in_full ? 200 : 20);
}

FEAT(ACHIEVEMENT_OMELETTE, fifty_blocks_must_be_broken_and_a_floor_that_crumbles_is_none) {
    attempt(trophies, meadow_strewn(0, TILE_CRUMBLING, 5));
    play_until(trophies, BUTTON_RIGHT | BUTTON_JUMP, EVENT_TILE_TREMBLED);
    play_until(trophies, 0, EVENT_TILE_BROKEN);
    build(trophies, meadow_strewn(BALL_FOLLOWERS, TILE_CRACKED, 49 + in_full), FORM_BALL);
    play(trophies, BUTTON_RIGHT, 900);
}

FEAT(ACHIEVEMENT_CHICKEN_SOUP, the_ball_must_come_down_on_water_and_not_in_a_dry_pond) {
    Level *level = meadow_level(BALL_FOLLOWERS);
    level_paint(level, AHEAD, MEADOW_FLOOR, AHEAD + 20, MEADOW_FLOOR + 2, TILE_AIR);
    level_paint(level, AHEAD, MEADOW_FLOOR + 1, AHEAD + 20, MEADOW_FLOOR + 2,
                in_full ? TILE_WATER : TILE_AIR);
    build(trophies, level, FORM_BALL);
    play(trophies, BUTTON_RIGHT, 120);
}

static void glide_from(Trophies *trophies, int32_t height) {
    Level *level = meadow_level(KITE_FOLLOWERS);
    level->entities[0].y -= height;
    level_paint(level, 0, MEADOW_FLOOR - height, AHEAD, GROUND, TILE_SOLID);
    build(trophies, level, FORM_KITE);
    play(trophies, BUTTON_RIGHT, 900);
}

FEAT(ACHIEVEMENT_FREQUENT_FLYER, forty_tiles_must_be_glided_in_one_flight) {
    glide_from(trophies, 7);
    assert_in_range(trophies->stored[ACHIEVEMENT_FREQUENT_FLYER].progress, 30, 39);
    glide_from(trophies, in_full ? 9 : 7);
}

FEAT(ACHIEVEMENT_FEE_FI_FO_FOWL, fifty_hens_must_make_the_giant_and_no_other_form) {
    build(trophies, meadow_level(GIANT_FOLLOWERS), in_full ? FORM_GIANT : FORM_BALL);
}

FEAT(ACHIEVEMENT_CORN_FED, a_thousand_corn_add_up_over_attempts) {
    for (int32_t run = 0; run < 10; run++) {
        attempt(trophies, meadow_strewn(0, TILE_CORN, run > 0 ? 100 : 99 + in_full));
        play(trophies, BUTTON_RIGHT, 1200);
    }
}

/* He takes a hen, and is pecked for it. */
static void peck_a_thief(Trophies *trophies, int32_t charge_ticks) {
    Level *level = meadow_level(5);
    level_add(level, ENTITY_FOX, MEADOW_START - 11, GROUND, 0);
    attempt(trophies, level);
    play_until(trophies, 0, EVENT_HEN_SNATCHED);
    play(trophies, BUTTON_LEFT, 20);
    play(trophies, BUTTON_PECK | BUTTON_LEFT, charge_ticks);
    play_until(trophies, 0, EVENT_HEN_RESCUED);
}

FEAT(ACHIEVEMENT_NOT_ON_THE_MENU, five_hens_must_be_won_back) {
    for (int32_t hen = 0; hen < 4 + in_full; hen++) {
        peck_a_thief(trophies, 1);
    }
}

FEAT(ACHIEVEMENT_OUTFOXED, the_tenth_fox_must_be_routed_and_not_only_stunned) {
    for (int32_t fox = 0; fox < 10; fox++) {
        peck_a_thief(trophies, fox < 9 || in_full ? PECK_CHARGE_TICKS : 1);
    }
}

static Level *meadow_with_boss(int32_t followers, EntityType type, Point home, int32_t lives) {
    Level *level = meadow_level(followers);
    Entity *boss = level_add(level, type, home.x, home.y, lives);
    boss->to_x = 140;
    boss->to_y = GROUND;
    boss->speed = 5 * FACTOR_ONE;
    return level;
}

static unsigned toward_boss(const World *world) {
    return foe_info(world, 0).feet.x < focus_flock(world).base.x ? BUTTON_LEFT : BUTTON_RIGHT;
}

FEAT(ACHIEVEMENT_HOT_AIR, the_airship_must_be_outrun_to_the_end) {
    attempt(trophies, meadow_with_boss(5, ENTITY_AIRSHIP, (Point){AHEAD, GROUND - 6}, 0));
    play_until(trophies, BUTTON_RIGHT, in_full ? EVENT_FOE_ROUTED : EVENT_BOSS_ROUSED);
    play(trophies, BUTTON_RIGHT, 300);
}

FEAT(ACHIEVEMENT_PLUCKED, the_great_hawk_must_lose_his_last_life) {
    Point home = {MEADOW_START, GROUND - 12};
    World *world = attempt(trophies, meadow_with_boss(5, ENTITY_GREAT_HAWK, home, in_full ? 1 : 3));
    play_until(trophies, 0, EVENT_FOE_ATTACKED);
    play(trophies, BUTTON_RIGHT, 20);
    play_until(trophies, 0, EVENT_BOSS_STRUCK);
    play(trophies, toward_boss(world), 10);
    play(trophies, BUTTON_PECK, 1);
    play_until(trophies, 0, in_full ? EVENT_FOE_ROUTED : EVENT_BOSS_HURT);
}

FEAT(ACHIEVEMENT_SCRAMBLED, the_machine_must_lose_its_last_life) {
    Point home = {MEADOW_START + 10, GROUND};
    build(trophies, meadow_with_boss(GIANT_FOLLOWERS, ENTITY_MACHINE, home, 2 - in_full),
          FORM_GIANT);
    play_until(trophies, 0, EVENT_FOE_WARNED);
    play_until(trophies, BUTTON_RIGHT, EVENT_BOSS_STRUCK);
    play_until(trophies, toward_boss(trophies->world),
               in_full ? EVENT_FOE_ROUTED : EVENT_BOSS_HURT);
}

FEAT(ACHIEVEMENT_SUCCESSION, five_leaders_must_be_lost_in_the_winning_run_as_it_stands) {
    Nest *nest = nest_open(TWO_WORLDS);
    Level *level = meadow_strewn(8, TILE_SPIKES, 3);
    level_add(level, ENTITY_COOP, MEADOW_START - 20, GROUND, 0);
    attempt(trophies, level);
    for (int32_t leader = 0; leader < 5; leader++) {
        play_until(trophies, BUTTON_RIGHT, EVENT_PROMOTED);
    }
    go_back(trophies, in_full ? 0 : 30);
    play_until(trophies, BUTTON_LEFT, EVENT_WON);
    witness_win(&trophies->witness, &nest->progress, &trophies->course, POOR);
    nest_close(nest);
}

FEAT(ACHIEVEMENT_UNFRIED, the_rewind_must_go_back_past_the_loss) {
    attempt(trophies, meadow_strewn(0, TILE_SPIKES, 3));
    play_until(trophies, BUTTON_RIGHT, EVENT_LOST);
    play(trophies, 0, 10);
    go_back(trophies, 10 + in_full);
}

FEAT(ACHIEVEMENT_ONE_SHORT, the_coop_must_want_exactly_one_more) {
    Level *level = meadow_level(1 + in_full);
    level->goal_hens = 4;
    level_add(level, ENTITY_COOP, AHEAD, GROUND, 0);
    level_add(level, ENTITY_HEN, 2, GROUND, 2);
    attempt(trophies, level);
    play_until(trophies, BUTTON_RIGHT, EVENT_COOP_WANTS_MORE);
}

TEST(doing_a_thing_again_after_a_rewind_adds_nothing_and_doing_more_does) {
    Trophies *trophies = trophies_open();
    peck_a_thief(trophies, PECK_CHARGE_TICKS);
    for (int32_t again = 0; again < 3; again++) {
        go_back(trophies, 1);
        play_until(trophies, 0, EVENT_HEN_RESCUED);
    }
    assert_int_equal(trophies->stored[ACHIEVEMENT_NOT_ON_THE_MENU].progress, 1);
    assert_int_equal(trophies->stored[ACHIEVEMENT_OUTFOXED].progress, 1);
    World *world = attempt(trophies, meadow_strewn(0, TILE_CORN, 100));
    for (int32_t again = 0; again < 3; again++) {
        play(trophies, BUTTON_RIGHT, 100);
        assert_int_equal(trophies->stored[ACHIEVEMENT_CORN_FED].progress, world_info(world).corn);
        go_back(trophies, 70);
    }
    assert_true(world_info(world).corn > 0);
    trophies_close(trophies);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_hundred_must_follow),
        cmocka_unit_test(the_tower_must_hold_twenty_four),
        cmocka_unit_test(a_bridge_must_be_crossed_and_not_only_built),
        cmocka_unit_test(fifty_blocks_must_be_broken_and_a_floor_that_crumbles_is_none),
        cmocka_unit_test(the_ball_must_come_down_on_water_and_not_in_a_dry_pond),
        cmocka_unit_test(forty_tiles_must_be_glided_in_one_flight),
        cmocka_unit_test(fifty_hens_must_make_the_giant_and_no_other_form),
        cmocka_unit_test(a_thousand_corn_add_up_over_attempts),
        cmocka_unit_test(five_hens_must_be_won_back),
        cmocka_unit_test(the_tenth_fox_must_be_routed_and_not_only_stunned),
        cmocka_unit_test(the_airship_must_be_outrun_to_the_end),
        cmocka_unit_test(the_great_hawk_must_lose_his_last_life),
        cmocka_unit_test(the_machine_must_lose_its_last_life),
        cmocka_unit_test(five_leaders_must_be_lost_in_the_winning_run_as_it_stands),
        cmocka_unit_test(the_rewind_must_go_back_past_the_loss),
        cmocka_unit_test(the_coop_must_want_exactly_one_more),
        cmocka_unit_test(doing_a_thing_again_after_a_rewind_adds_nothing_and_doing_more_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
