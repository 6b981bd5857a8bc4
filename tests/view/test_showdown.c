/* The bosses in pixels, in the camera, in the HUD and in the foley. */
#include "pecking/sim/rewind.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/audio/foley.h"
#include "view/display.h"
#include "view/film.h"
#include "view/foes/bosses/bosses.h"
#include "view/foes/foes.h"

#define ARROW_GREEN RGB_COLOUR(0xC9E866)
#define BALLOON_PURPLE RGB_COLOUR(0x9A5AA0)

enum { BOSS = 0, ROW = MEADOW_FLOOR - 1, CHASE_END = 110, PATIENCE = 20 * TICKS_PER_SECOND };

static Level *level_with(EntityType type) {
    Level *level = meadow_level(5);
    int32_t row = type == ENTITY_MACHINE ? ROW : ROW - 6;
    Entity *boss = level_add(level, type, MEADOW_START + 4, row, type == ENTITY_AIRSHIP ? 0 : 3);
    boss->to_x = CHASE_END;
    boss->to_y = ROW;
    boss->speed = 5 * FACTOR_ONE;
    return level;
}

static FoeInfo boss_in(const World *world) {
    return foe_info(world, BOSS);
}

/* Any state of a boss, with no need to play up to it. */
typedef struct {
    Easel easel;
    BossKit kit;
    World *world;
} Studio;

static Studio studio_for(EntityType type) {
    Studio studio = {.easel = easel_open(640, 360), .world = world_begin(level_with(type))};
    FoeKit small = foe_kit_load(studio.easel.canvas);
    studio.kit = boss_kit_load(&small);
    return studio;
}

static void studio_close(Studio *studio) {
    world_finish(studio->world);
    easel_close(&studio->easel);
}

static Easel *portrait(Studio *studio, FoeInfo info) {
    Foe foe;
    foe_place(&foe, info);
    BossMoment boss = boss_moment(&studio->kit, studio->world, &foe, 0, 1);
    easel_wipe(&studio->easel);
    canvas_use_world(studio->easel.canvas, (Viewpoint){vec2_from_point(info.feet), 0.9F});
    boss_draw(&boss);
    boss_draw_signs(&boss);
    return &studio->easel;
}

static void assert_all_differ(const uint32_t *sums, int count) {
    for (int one = 0; one < count; one++) {
        for (int other = 0; other < one; other++) {
            assert_int_not_equal(sums[one], sums[other]);
        }
    }
}

TEST(each_mood_of_each_boss_is_another_picture) {
    for (EntityType type = ENTITY_AIRSHIP; type <= ENTITY_MACHINE; type++) {
        Studio studio = studio_for(type);
        FoeInfo info = boss_in(studio.world);
        uint32_t sums[FOE_GONE + 1];
        info.mood_ticks = 12;
        for (info.mood = FOE_PATROLLING; info.mood <= FOE_GONE; info.mood++) {
            sums[info.mood] = easel_checksum(portrait(&studio, info));
        }
        assert_all_differ(sums, FOE_GONE + 1);
        studio_close(&studio);
    }
}

TEST(each_life_lost_shows_and_an_arrow_points_at_a_boss_only_while_he_is_exposed) {
    for (EntityType type = ENTITY_GREAT_HAWK; type <= ENTITY_MACHINE; type++) {
        Studio studio = studio_for(type);
        FoeInfo info = boss_in(studio.world);
        uint32_t sums[3];
        info.mood_ticks = 30;
        for (int32_t lost = 0; lost < 3; lost++) {
            info.lives = info.full_lives - lost;
            sums[lost] = easel_checksum(portrait(&studio, info));
        }
        assert_all_differ(sums, 3);
        assert_int_equal(easel_count(portrait(&studio, info), ARROW_GREEN), 0);
        info.exposed = true;
        assert_true(easel_count(portrait(&studio, info), ARROW_GREEN) > 50);
        studio_close(&studio);
    }
}

/* She paces, so a mark that follows her moves on every tick. */
static void assert_mark_is_set_as_it_stops(World *world) {
    for (int32_t tick = 0; boss_in(world).mood != FOE_WARNING; tick++) {
        assert_in_range(tick, 0, PATIENCE);
        hold(world, 0, 1);
    }
    int32_t clicks = 0;
    Foley foley = {0};
    hold(world, BUTTON_RIGHT, 8);
    while (boss_in(world).mood == FOE_WARNING) {
        int32_t was = boss_in(world).strike.x;
        hold(world, BUTTON_RIGHT, 1);
        FoeInfo boss = boss_in(world);
        assert_int_equal(boss.mark_is_set, boss.strike.x == was);
        clicks +=
            foley_tick(&foley, (EventList){0}, listener_in(world)).of[EFFECT_MARK_SET].volume > 0;
    }
    assert_int_equal(clicks, 1);
}

TEST(a_mark_is_shown_and_heard_to_be_set_on_the_very_tick_that_it_stops_following) {
    for (EntityType type = ENTITY_GREAT_HAWK; type <= ENTITY_MACHINE; type++) {
        World *world = world_begin(level_with(type));
        assert_mark_is_set_as_it_stops(world);
        world_finish(world);
    }
}

static int purple_in_the_sky(Easel *easel, const Foes *foes, Point net) {
    Vec2 sky = {vec2_from_point(net).x, vec2_from_point(net).y - 13 * TILE_UNITS};
    easel_wipe(easel);
    canvas_use_world(easel->canvas, (Viewpoint){sky, 1.2F});
    foes_draw_bosses(foes, false, 1);
    foes_draw_bosses(foes, true, 1);
    return easel_count(easel, BALLOON_PURPLE);
}

TEST(a_beaten_airship_leaves_the_sky_and_a_rewind_puts_it_back) {
    Easel easel = easel_open(640, 360);
    World *world = world_begin(level_with(ENTITY_AIRSHIP));
    Rewind *rewind = rewind_create(world, REWIND_BUDGET_BYTES / 8);
    Foes *foes = foes_create(easel.canvas, world);
    for (int32_t tick = 0;
         boss_in(world).mood != FOE_GONE || boss_in(world).mood_ticks < BOSS_DEFEAT_TICKS; tick++) {
        assert_in_range(tick, 0, PATIENCE);
        rewind_step(rewind, (Input){.buttons = BUTTON_RIGHT});
        foes_tick(foes);
    }
    assert_int_equal(purple_in_the_sky(&easel, foes, boss_in(world).feet), 0);
    while (boss_in(world).mood == FOE_GONE) {
        rewind_back(rewind, 3);
        foes_rewound(foes);
    }
    assert_true(purple_in_the_sky(&easel, foes, boss_in(world).feet) > 2000);
    foes_destroy(foes);
    rewind_destroy(rewind);
    world_finish(world);
    easel_close(&easel);
}

TEST(an_airship_that_is_beaten_over_a_pit_crashes_on_the_far_bank) {
    Level *level = level_with(ENTITY_AIRSHIP);
    level_paint(level, 60, MEADOW_FLOOR, 70, level->height - 1, TILE_AIR);
    World *world = world_begin(level);
    FoeInfo ship = {
        .type = ENTITY_AIRSHIP, .mood = FOE_GONE, .feet = feet_in_cell(65, ROW), .facing = 1};
    Vec2 site = showdown_ground(world, &ship);
    assert_between(site.x, 72 * TILE_UNITS, 75 * TILE_UNITS);
    assert_float_equal(site.y, MEADOW_FLOOR * TILE_UNITS, 0);
    world_finish(world);
}

TEST(the_camera_holds_the_whole_airship_and_the_leader_all_through_a_chase) {
    World *world = world_begin(level_with(ENTITY_AIRSHIP));
    Camera camera = camera_on(world);
    film(&camera, world, BUTTON_RIGHT, 3 * TICKS_PER_SECOND);
    assert_true(boss_in(world).roused);
    for (int32_t tick = 0; boss_in(world).mood != FOE_GONE; tick++) {
        assert_in_range(tick, 0, PATIENCE);
        float width = view_of(&camera).w;
        film(&camera, world, BUTTON_RIGHT, 1);
        Point net = boss_in(world).feet;
        assert_hen_seen(&camera, focus_feet(world));
        assert_hen_seen(&camera, (Point){net.x - 4 * TILE, net.y - 12 * TILE});
        assert_between(view_of(&camera).w - width, -4, 4);
    }
    world_finish(world);
}

TEST(the_bar_comes_when_a_boss_is_roused_and_goes_after_his_defeat) {
    const SDL_Point bar = {320, 12};
    Display display = display_open(level_with(ENTITY_AIRSHIP));
    display_play(&display, 0, 5 * TICKS_PER_SECOND);
    assert_false(display_shows(&display, bar));
    display_play(&display, BUTTON_RIGHT, 3 * TICKS_PER_SECOND);
    assert_true(display_shows(&display, bar));
    display_play(&display, BUTTON_RIGHT, 6 * TICKS_PER_SECOND);
    assert_int_equal(boss_in(display.world).mood, FOE_GONE);
    display_play(&display, 0, BOSS_DEFEAT_TICKS + 20);
    assert_false(display_shows(&display, bar));
    display_close(&display);
}

TEST(a_hint_comes_under_the_bar_while_the_hawk_is_stuck) {
    const SDL_Point hint = {320, 72};
    Display display = display_open(level_with(ENTITY_GREAT_HAWK));
    for (int32_t tick = 0; boss_in(display.world).mood != FOE_ATTACKING; tick++) {
        assert_in_range(tick, 0, PATIENCE);
        display_play(&display, 0, 1);
    }
    assert_false(display_shows(&display, hint));
    display_play(&display, BUTTON_RIGHT, 40);
    assert_int_equal(boss_in(display.world).mood, FOE_STUNNED);
    assert_true(display_shows(&display, hint));
    display_close(&display);
}

TEST(each_boss_is_beaten_with_a_sound_of_his_own) {
    const Effect effects[] = {EFFECT_AIRSHIP_BEATEN, EFFECT_GREAT_HAWK_BEATEN,
                              EFFECT_MACHINE_BEATEN};
    for (EntityType type = ENTITY_AIRSHIP; type <= ENTITY_MACHINE; type++) {
        World *world = world_begin(level_with(type));
        Event rout = {.kind = EVENT_FOE_ROUTED, .amount = BOSS};
        Playlist heard = foley_tick(&(Foley){0}, (EventList){&rout, 1}, (Listener){.world = world});
        assert_true(heard.of[effects[type - ENTITY_AIRSHIP]].volume > 0);
        assert_true(heard.of[EFFECT_FOX_ROUTED].volume == 0);
        world_finish(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mood_of_each_boss_is_another_picture),
        cmocka_unit_test(
            each_life_lost_shows_and_an_arrow_points_at_a_boss_only_while_he_is_exposed),
        cmocka_unit_test(
            a_mark_is_shown_and_heard_to_be_set_on_the_very_tick_that_it_stops_following),
        cmocka_unit_test(a_beaten_airship_leaves_the_sky_and_a_rewind_puts_it_back),
        cmocka_unit_test(an_airship_that_is_beaten_over_a_pit_crashes_on_the_far_bank),
        cmocka_unit_test(the_camera_holds_the_whole_airship_and_the_leader_all_through_a_chase),
        cmocka_unit_test(the_bar_comes_when_a_boss_is_roused_and_goes_after_his_defeat),
        cmocka_unit_test(a_hint_comes_under_the_bar_while_the_hawk_is_stuck),
        cmocka_unit_test(each_boss_is_beaten_with_a_sound_of_his_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
