/* Foes and the reticule, drawn alone on an easel. */
#include "easel.h"
#include "pecking/sim/rewind.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/foes/foe.h"
#include "view/foes/foes.h"

#define FOX_FUR RGB_COLOUR(0xE8622C)
#define HAWK_PLUMAGE RGB_COLOUR(0x573A58)

typedef struct {
    Easel easel;
    World *world;
    Rewind *rewind;
    Foes *foes;
} Stage;

static Stage stage_with(EntityType type, int32_t followers) {
    Level *level = meadow_level(followers);
    level_add(level, type, MEADOW_START + 7, MEADOW_FLOOR - (type == ENTITY_FOX ? 1 : 12), 0);
    Stage stage = {.easel = easel_open(640, 360), .world = world_begin(level)};
    stage.rewind = rewind_create(stage.world, REWIND_BUDGET_BYTES / 8);
    stage.foes = foes_create(stage.easel.canvas, stage.world);
    assert_non_null(stage.foes);
    return stage;
}

static void stage_close(Stage *stage) {
    foes_destroy(stage->foes);
    rewind_destroy(stage->rewind);
    world_finish(stage->world);
    easel_close(&stage->easel);
}

static void play(Stage *stage, unsigned buttons, int32_t ticks) {
    while (ticks-- > 0) {
        rewind_step(stage->rewind, (Input){.buttons = (uint16_t)buttons});
        foes_tick(stage->foes);
    }
}

static void play_until(Stage *stage, unsigned buttons, FoeMood mood) {
    for (int tick = 0; foe_info(stage->world, 0).mood != mood; tick++) {
        assert_in_range(tick, 0, 20 * TICKS_PER_SECOND);
        play(stage, buttons, 1);
    }
}

static void play_until_locked_on(Stage *stage) {
    for (int tick = 0; world_aim(stage->world).target == NO_FOE; tick++) {
        assert_in_range(tick, 0, 20 * TICKS_PER_SECOND);
        play(stage, 0, 1);
    }
    play(stage, 0, 10);
}

/* The pixels of a colour in a close view of the foe, or of the aim point. */
static int count_around(Stage *stage, Point centre, void (*draw)(const Foes *foes, float blend),
                        SDL_Color colour) {
    easel_wipe(&stage->easel);
    canvas_use_world(stage->easel.canvas, (Viewpoint){vec2_from_point(centre), 2});
    draw(stage->foes, 1);
    return easel_count(&stage->easel, colour);
}

static void draw_foes(const Foes *foes, float blend) {
    foes_draw_bodies(foes, blend);
    foes_draw_marks(foes, blend);
}

static int on_foe(Stage *stage, SDL_Color colour) {
    return count_around(stage, foe_info(stage->world, 0).feet, draw_foes, colour);
}

static int in_reticule(Stage *stage, SDL_Color colour) {
    return count_around(stage, world_aim(stage->world).point, foes_draw_reticule, colour);
}

static int reticule_size(Stage *stage) {
    return 640 * 360 - in_reticule(stage, EASEL_BLANK);
}

TEST(each_mood_of_each_foe_is_another_picture) {
    Easel easel = easel_open(640, 360);
    FoeKit kit = foe_kit_load(easel.canvas);
    uint32_t seen[2 * (FOE_GONE + 1)];
    int count = 0;
    for (EntityType type = ENTITY_FOX; type <= ENTITY_HAWK; type++) {
        for (FoeMood mood = FOE_PATROLLING; mood <= FOE_GONE; mood++) {
            FoeInfo info = {.type = type, .mood = mood, .mood_ticks = 12, .velocity = {PIXEL, 0}};
            FoePose pose = species_of(&info)->pose(&info);
            pose.phase = 0;
            easel_wipe(&easel);
            species_of(&info)->draw(&kit, &pose, placed_at((Vec2){100, 100}));
            seen[count] = easel_checksum(&easel);
            for (int other = 0; other < count; other++) {
                assert_int_not_equal(seen[other], seen[count]);
            }
            count++;
        }
    }
    easel_close(&easel);
}

TEST(every_type_of_entity_that_the_rules_count_as_a_foe_has_a_species_and_no_other_has) {
    for (EntityType type = 0; (int)type < ENTITY_TYPE_COUNT; type++) {
        const Species *species = species_of_type(type);
        assert_int_equal(species != NULL, entity_is_foe(&(Entity){.type = type}));
        assert_int_equal(species && species->boss, type_is_boss(type));
    }
}

TEST(a_foe_shows_a_red_alarm_as_he_warns_and_not_before) {
    for (EntityType type = ENTITY_FOX; type <= ENTITY_HAWK; type++) {
        Stage stage = stage_with(type, type == ENTITY_HAWK ? TOWER_FOLLOWERS : 3);
        assert_true(on_foe(&stage, type == ENTITY_FOX ? FOX_FUR : HAWK_PLUMAGE) > 50);
        assert_int_equal(on_foe(&stage, COLOUR_COMB), 0);
        play_until(&stage, type == ENTITY_HAWK ? BUTTON_TOWER : 0, FOE_WARNING);
        play(&stage, 0, 5);
        assert_true(on_foe(&stage, COLOUR_COMB) > 200);
        stage_close(&stage);
    }
}

TEST(a_carried_hen_is_drawn_in_her_own_breed) {
    Stage stage = stage_with(ENTITY_FOX, 3);
    play_until(&stage, 0, FOE_CARRYING);
    Breed breed = breed_of(foe_info(stage.world, 0).carried);
    assert_true(on_foe(&stage, breed_colour(breed)) > 60);
    assert_int_equal(on_foe(&stage, breed_colour(breed == BREED_BLUE ? BREED_BUFF : BREED_BLUE)),
                     0);
    stage_close(&stage);
}

TEST(a_routed_fox_flies_out_of_sight_and_a_rewind_brings_him_back) {
    Stage stage = stage_with(ENTITY_FOX, 0);
    play_until_locked_on(&stage);
    play(&stage, BUTTON_PECK, PECK_CHARGE_TICKS + 1);
    play_until(&stage, 0, FOE_GONE);
    assert_true(on_foe(&stage, COLOUR_CORN) > 50); /* the flash */
    play(&stage, 0, 10);
    assert_true(on_foe(&stage, FOX_FUR) > 50);
    play(&stage, 0, 3 * TICKS_PER_SECOND);
    assert_int_equal(on_foe(&stage, EASEL_BLANK), 640 * 360);
    while (foe_info(stage.world, 0).mood == FOE_GONE) {
        rewind_back(stage.rewind, 3);
        foes_rewound(stage.foes);
    }
    assert_true(on_foe(&stage, FOX_FUR) > 200);
    stage_close(&stage);
}

TEST(between_ticks_a_foe_is_between_his_places) {
    FoeInfo info = {.type = ENTITY_FOX, .facing = 1, .carried = NO_MEMBER};
    Foe foe;
    foe_place(&foe, info);
    info.feet.x = 4 * PIXEL;
    foe_follow(&foe, info, 1);
    assert_float_equal(foe_look(&foe, 0).feet.x, 0, 0);
    assert_float_equal(foe_look(&foe, 0.25F).feet.x, 1, 0);
    assert_float_equal(foe_look(&foe, 1).feet.x, 4, 0);
}

TEST(the_reticule_is_always_there_faintly_and_marks_a_target_boldly) {
    Stage stage = stage_with(ENTITY_FOX, 0);
    assert_in_range(reticule_size(&stage), 50, 400);
    assert_int_equal(in_reticule(&stage, COLOUR_INK) + in_reticule(&stage, COLOUR_GLOW), 0);
    play_until_locked_on(&stage);
    assert_true(in_reticule(&stage, COLOUR_GLOW) > 50);
    stage_close(&stage);
}

TEST(the_ring_fills_with_the_charge_and_goes_on_release) {
    Stage stage = stage_with(ENTITY_HAWK, 0);
    int idle = reticule_size(&stage);
    int size = idle;
    for (int quarter = 0; quarter < 4; quarter++) {
        play(&stage, BUTTON_PECK, PECK_CHARGE_TICKS / 4);
        int grown = reticule_size(&stage);
        assert_true(grown > size + 40);
        size = grown;
    }
    play(&stage, 0, 1);
    assert_true(reticule_size(&stage) < idle + 40);
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mood_of_each_foe_is_another_picture),
        cmocka_unit_test(
            every_type_of_entity_that_the_rules_count_as_a_foe_has_a_species_and_no_other_has),
        cmocka_unit_test(a_foe_shows_a_red_alarm_as_he_warns_and_not_before),
        cmocka_unit_test(a_carried_hen_is_drawn_in_her_own_breed),
        cmocka_unit_test(a_routed_fox_flies_out_of_sight_and_a_rewind_brings_him_back),
        cmocka_unit_test(between_ticks_a_foe_is_between_his_places),
        cmocka_unit_test(the_reticule_is_always_there_faintly_and_marks_a_target_boldly),
        cmocka_unit_test(the_ring_fills_with_the_charge_and_goes_on_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
