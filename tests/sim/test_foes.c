#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"
#include "support/stage.h"

static Watch *with_foe(int32_t followers, EntityType type, int32_t across, int32_t up) {
    Level *level = meadow_level(followers);
    level_add(level, type, MEADOW_START + across, GROUND - up, 0);
    return watch_begin(level);
}

static FoeInfo the_foe(const Watch *watch) {
    return foe_info(watch->world, 0);
}

/* One with no row in foe.c's table crashes here, and not in play. */
TEST(every_type_of_foe_has_rules) {
    for (EntityType type = 0; (int)type < ENTITY_TYPE_COUNT; type++) {
        if (entity_is_foe(&(Entity){.type = type})) {
            Level *level = meadow_level(0);
            Entity *foe = level_add(level, type, MEADOW_START + 30, GROUND, 1);
            foe->to_x = foe->x + 10;
            foe->to_y = foe->y;
            foe->speed = FACTOR_ONE;
            World *world = world_begin(level);
            hold(world, 0, 1);
            assert_int_equal(foe_info(world, 0).type, type);
            world_finish(world);
        }
    }
}

TEST(a_fox_patrols_round_his_den_and_turns_at_an_edge) {
    Level *level = meadow_with_gap(5, MEADOW_START + 33, MEADOW_START + 35);
    level_add(level, ENTITY_FOX, MEADOW_START + 30, GROUND, 0);
    Watch *watch = watch_begin(level);
    int32_t leftmost = INT32_MAX;
    int32_t rightmost = 0;
    for (int32_t tick = 0; tick < 900; tick++) {
        watch_hold(watch, 0, 1);
        leftmost = least(leftmost, the_foe(watch).feet.x);
        rightmost = most(rightmost, the_foe(watch).feet.x);
    }
    assert_int_equal(cell_of(leftmost), MEADOW_START + 25);
    assert_int_equal(cell_of(rightmost), MEADOW_START + 32);
    watch_finish(watch);
}

TEST(a_fox_crouches_then_carries_off_the_last_hen_who_is_lost_only_at_his_den) {
    Watch *watch = with_foe(5, ENTITY_FOX, -11, 0);
    watch_until(watch, 0, EVENT_FOE_WARNED, 200);
    Point crouched = the_foe(watch).feet;
    watch_hold(watch, 0, FOX_CROUCH_TICKS - 1);
    assert_int_equal(the_foe(watch).mood, FOE_WARNING);
    assert_true(same_point(the_foe(watch).feet, crouched));
    assert_int_equal(watch_until(watch, 0, EVENT_HEN_SNATCHED, FOX_POUNCE_TICKS).hen, 5);
    assert_int_equal(member_info(watch->world, 5).behaviour, BEHAVIOUR_INACTIVE);
    assert_int_equal(member_info(watch->world, 5).pose, POSE_CARRIED);
    assert_int_equal(world_info(watch->world).members_count, 5);
    Event lost = watch_until(watch, 0, EVENT_HEN_FREED, 300);
    assert_int_equal(lost.amount, HAZARD_FOE);
    assert_true(same_point(lost.at, the_foe(watch).home));
    watch_finish(watch);
}

TEST(a_line_that_runs_when_he_crouches_gets_away) {
    Watch *watch = with_foe(5, ENTITY_FOX, -11, 0);
    watch_until(watch, 0, EVENT_FOE_WARNED, 200);
    watch_hold(watch, BUTTON_RIGHT, 300);
    assert_int_equal(watch->events[EVENT_FOE_ATTACKED], 1);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(pecking_the_fox_wins_the_hen_back_and_a_full_charge_routs_him) {
    for (int32_t charge = 1; charge <= PECK_CHARGE_TICKS; charge += PECK_CHARGE_TICKS - 1) {
        Watch *watch = with_foe(5, ENTITY_FOX, -11, 0);
        watch_until(watch, 0, EVENT_HEN_SNATCHED, 300);
        watch_hold(watch, BUTTON_LEFT, 20);
        watch_hold(watch, BUTTON_PECK | BUTTON_LEFT, charge);
        assert_int_equal(watch_until(watch, 0, EVENT_HEN_RESCUED, LUNGE_TICKS).hen, 5);
        assert_int_equal(the_foe(watch).mood, charge == 1 ? FOE_STUNNED : FOE_GONE);
        assert_flock_is_complete(watch);
        watch_hold(watch, 0, 600);
        assert_int_equal(watch->events[EVENT_HEN_SNATCHED] > 1, charge == 1);
        watch_finish(watch);
    }
}

TEST(a_fox_leaves_a_lone_leader_alone_and_does_not_hunt_through_a_wall) {
    for (int32_t followers = 0; followers <= 1; followers++) {
        Level *level = meadow_level(followers);
        level_add(level, ENTITY_FOX, MEADOW_START + 3, GROUND, 0);
        level_paint(level, MEADOW_START + 1, 0, MEADOW_START + 1, GROUND,
                    followers ? TILE_SOLID : TILE_AIR);
        Watch *watch = watch_begin(level);
        watch_hold(watch, 0, 600);
        assert_int_equal(watch->events[EVENT_FOE_WARNED], 0);
        watch_finish(watch);
    }
}

/* The first mood other than patrolling that a foe is in once the form stands. */
static FoeMood reaction_to(Form form, EntityType type) {
    Watch *watch = with_foe(form == FORM_LINE ? 2 : 50, type, 9, type == ENTITY_HAWK ? 8 : 0);
    watch_hold(watch, form_button(form), 10);
    for (int32_t tick = 0; tick < 600 && the_foe(watch).mood == FOE_PATROLLING; tick++) {
        watch_hold(watch, 0, 1);
    }
    FoeMood mood = the_foe(watch).mood;
    watch_finish(watch);
    return mood == FOE_WARNING ? FOE_STALKING : mood;
}

TEST(fox_and_hawk_each_react_to_each_form) {
    static const FoeMood fox[] = {FOE_STALKING, FOE_WATCHING, FOE_STALKING,
                                  FOE_FLEEING,  FOE_WATCHING, FOE_FLEEING};
    static const FoeMood hawk[] = {FOE_PATROLLING, FOE_STALKING, FOE_WATCHING,
                                   FOE_WATCHING,   FOE_STALKING, FOE_FLEEING};
    for (Form form = FORM_LINE; form <= FORM_GIANT; form++) {
        assert_int_equal(reaction_to(form, ENTITY_FOX), fox[form]);
        assert_int_equal(reaction_to(form, ENTITY_HAWK), hawk[form]);
    }
}

TEST(the_ball_runs_a_fox_down) {
    Watch *watch = with_foe(30, ENTITY_FOX, 20, 0);
    stage_form(watch, FORM_BALL);
    watch_until(watch, BUTTON_RIGHT, EVENT_FOE_ROUTED, 400);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(the_giant_scares_a_fox_into_giving_his_hen_back_and_her_roar_carries_farther) {
    Watch *watch = with_foe(51, ENTITY_FOX, -14, 0);
    watch_until(watch, 0, EVENT_HEN_SNATCHED, 300);
    watch_hold(watch, BUTTON_GIANT, 10);
    assert_int_equal(the_foe(watch).mood, FOE_CARRYING);
    watch_until(watch, 0, EVENT_GIANT_ROARED, 100);
    assert_int_equal(the_foe(watch).mood, FOE_FLEEING);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_hawk_screeches_then_dives_at_the_top_of_a_tower_and_takes_one_hen) {
    Watch *watch = with_foe(12, ENTITY_HAWK, 6, 12);
    watch_hold(watch, BUTTON_TOWER, 1);
    watch_until(watch, 0, EVENT_FOE_WARNED, 200);
    watch_hold(watch, 0, HAWK_SCREECH_TICKS - 1);
    assert_int_equal(the_foe(watch).mood, FOE_WARNING);
    assert_int_equal(watch_until(watch, 0, EVENT_HEN_SNATCHED, HAWK_DIVE_TICKS).hen, 1);
    assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
    watch_until(watch, 0, EVENT_HEN_FREED, 500);
    watch_come_to_rest(watch);
    assert_int_equal(focus_flock(watch->world).follower_count, 11);
    watch_finish(watch);
}

TEST(a_screeching_hawk_can_be_pecked_from_the_tower_or_foiled_by_a_leap) {
    static const unsigned answers[] = {BUTTON_PECK, BUTTON_JUMP};
    for (int32_t i = 0; i < 2; i++) {
        Watch *watch = with_foe(12, ENTITY_HAWK, 6, 12);
        watch_hold(watch, BUTTON_TOWER, 1);
        watch_until(watch, 0, EVENT_FOE_WARNED, 200);
        watch_hold(watch, 0, 20);
        watch_hold(watch, answers[i], 2);
        watch_hold(watch, 0, 150);
        assert_int_equal(watch->events[EVENT_FOE_STUNNED], answers[i] == BUTTON_PECK);
        assert_flock_is_complete(watch);
        watch_finish(watch);
    }
}

TEST(a_kite_that_a_hawk_knocks_down_over_a_chasm_loses_only_the_hen_he_takes) {
    Level *level = meadow_with_gap(40, MEADOW_START + 3, MEADOW_START + 80);
    level_paint(level, 0, 12, MEADOW_START + 2, GROUND, TILE_SOLID);
    level->entities[0].y = 11;
    level_add(level, ENTITY_HAWK, MEADOW_START + 24, 10, 0);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_KITE);
    watch_until(watch, BUTTON_RIGHT, EVENT_HEN_SNATCHED, 400);
    watch_hold(watch, 0, 500);
    assert_int_equal(world_info(watch->world).freed, 1);
    assert_int_equal(focus_flock(watch->world).follower_count, 39);
    watch_finish(watch);
}

TEST(a_tower_knocked_down_at_a_ledge_does_not_send_its_leader_over) {
    Level *level = meadow_with_gap(12, MEADOW_START + 2, MEADOW_START + 40);
    level_add(level, ENTITY_HAWK, MEADOW_START + 6, GROUND - 12, 0);
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_TOWER, 1);
    watch_until(watch, BUTTON_RIGHT, EVENT_HEN_SNATCHED, 400);
    watch_hold(watch, BUTTON_RIGHT, 40);
    watch_hold(watch, 0, 100);
    assert_int_equal(member_info(watch->world, 0).behaviour, BEHAVIOUR_LEADER);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_of_foe_has_rules),
        cmocka_unit_test(a_fox_patrols_round_his_den_and_turns_at_an_edge),
        cmocka_unit_test(a_fox_crouches_then_carries_off_the_last_hen_who_is_lost_only_at_his_den),
        cmocka_unit_test(a_line_that_runs_when_he_crouches_gets_away),
        cmocka_unit_test(pecking_the_fox_wins_the_hen_back_and_a_full_charge_routs_him),
        cmocka_unit_test(a_fox_leaves_a_lone_leader_alone_and_does_not_hunt_through_a_wall),
        cmocka_unit_test(fox_and_hawk_each_react_to_each_form),
        cmocka_unit_test(the_ball_runs_a_fox_down),
        cmocka_unit_test(
            the_giant_scares_a_fox_into_giving_his_hen_back_and_her_roar_carries_farther),
        cmocka_unit_test(a_hawk_screeches_then_dives_at_the_top_of_a_tower_and_takes_one_hen),
        cmocka_unit_test(a_screeching_hawk_can_be_pecked_from_the_tower_or_foiled_by_a_leap),
        cmocka_unit_test(a_kite_that_a_hawk_knocks_down_over_a_chasm_loses_only_the_hen_he_takes),
        cmocka_unit_test(a_tower_knocked_down_at_a_ledge_does_not_send_its_leader_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
