/* What is seen by night and in fog, and as a brawl's weather and corn change. */
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/scene.h"
#include "support/check.h"
#include "support/yard.h"
#include "view/diorama.h"
#include "view/scenery/weather/parts.h"

enum { BRIGHT = 200, DIM = 80, CLEAR = 50, THICK = 135 };
static const Box whole_screen = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

static Lighting one_lamp(void) {
    return (Lighting){{0, 0, 0, 255}, 1, {{{320, 180}, 50, 150, {255, 255, 255, 255}}}};
}

TEST(one_fill_under_a_lamp_is_bright_at_its_core_and_fades_smoothly_to_dark) {
    Easel easel = easel_open(640, 360);
    Lighting lighting = one_lamp();
    canvas_use_lamps(easel.canvas, &lighting);
    canvas_fill(easel.canvas, whole_screen, COLOUR_WHITE, COLOUR_WHITE);
    assert_int_equal(easel_count(&easel, EASEL_BLANK), 0);
    assert_in_range(easel_pixel(&easel, 345, 180).g, 253, 255);
    for (int x = 320; x < 639; x++) {
        int step = easel_pixel(&easel, x, 180).g - easel_pixel(&easel, x + 1, 180).g;
        assert_in_range(step + 1, 0, 6);
    }
    assert_int_equal(easel_pixel(&easel, 490, 180).g, 0);
    easel_close(&easel);
}

TEST(what_glows_is_bright_in_the_dark_and_so_is_the_next_frame) {
    Easel easel = easel_open(640, 360);
    Lighting lighting = one_lamp();
    SpriteId mote = canvas_sprite(easel.canvas, "sky/mote");
    canvas_use_lamps(easel.canvas, &lighting);
    canvas_draw(easel.canvas, mote, (Placement){{20, 20}, {8, 8}, 0, COLOUR_WHITE});
    canvas_draw_glowing(easel.canvas, mote, (Placement){{90, 20}, {8, 8}, 0, COLOUR_WHITE});
    assert_int_equal(easel_pixel(&easel, 20, 20).g, 0);
    assert_in_range(easel_pixel(&easel, 90, 20).g, BRIGHT, 255);
    easel_wipe(&easel);
    canvas_fill(easel.canvas, whole_screen, COLOUR_WHITE, COLOUR_WHITE);
    assert_int_equal(easel_count(&easel, COLOUR_WHITE), 640 * 360);
    easel_close(&easel);
}

static Outlook outlook_from(Diorama *diorama, int32_t column, int32_t row) {
    diorama->viewpoint.centre = cell_foot(column, row);
    easel_wipe(&diorama->easel);
    canvas_use_world(diorama->easel.canvas, diorama->viewpoint);
    return weather_outlook(&diorama->elements, diorama->viewpoint, 1);
}

/* How bright a white thing is at the foot of this cell. */
static int night_light_at(Diorama *diorama, int32_t column, int32_t row) {
    Canvas *canvas = diorama->easel.canvas;
    Outlook outlook = outlook_from(diorama, column, row);
    Lighting lighting = night_lighting(&outlook);
    things_light(&diorama->things, &lighting);
    canvas_use_lamps(canvas, &lighting);
    canvas_fill(canvas, box_grown(cell_box(column, row), TILE_UNITS), COLOUR_WHITE, COLOUR_WHITE);
    return luminance(easel_pixel(&diorama->easel, 320, 180));
}

/* The easel's blank has no green, so green measures what lies over it. */
static int fog_at(Diorama *diorama, int32_t column, int32_t row) {
    Outlook outlook = outlook_from(diorama, column, row);
    weather_draw_fog(&outlook);
    return easel_pixel(&diorama->easel, 320, 180).g;
}

static Level *in_the_forest(Level *level) {
    level->theme = THEME_FOREST;
    return level;
}

TEST(night_is_bright_near_the_firefly_and_dim_but_not_black_beyond_sight) {
    Diorama *diorama = diorama_open(in_the_forest(meadow_level(0)));
    const int32_t sight = NIGHT_SIGHT / TILE;
    assert_in_range(night_light_at(diorama, MEADOW_START + sight / 2, MEADOW_ROW), BRIGHT, 255);
    assert_in_range(night_light_at(diorama, MEADOW_START + sight - 1, MEADOW_ROW), DIM, BRIGHT);
    assert_in_range(night_light_at(diorama, MEADOW_START + sight + 4, MEADOW_ROW), 40, DIM);
    diorama_close(diorama);
}

TEST(another_leader_and_the_coop_have_lights_of_their_own) {
    Level *level = in_the_forest(meadow_level(0));
    level_add(level, ENTITY_LEADER, MEADOW_START + 19, MEADOW_ROW, 0);
    level_add(level, ENTITY_COOP, MEADOW_START - 30, MEADOW_ROW, 0);
    Diorama *diorama = diorama_open(level);
    assert_in_range(night_light_at(diorama, MEADOW_START + 19, MEADOW_ROW), 180, 255);
    assert_in_range(night_light_at(diorama, MEADOW_START - 30, MEADOW_ROW), 180, 255);
    assert_in_range(night_light_at(diorama, MEADOW_START - 19, MEADOW_ROW), 0, DIM);
    diorama_close(diorama);
}

static int far_floor(Theme theme, bool editing) {
    Level *level = meadow_level(0);
    level->theme = theme;
    Diorama *diorama = diorama_open(level);
    Scene *scene = scene_create(diorama->easel.canvas, diorama->font, diorama->world);
    Viewpoint viewpoint = scene_viewpoint(scene, 1);
    if (editing) {
        scene_draw_from(scene, viewpoint);
    } else {
        scene_draw(scene, 1);
    }
    Vec2 floor = on_screen_from(viewpoint, (Vec2){VIEW_WIDTH, VIEW_HEIGHT},
                                cell_foot(MEADOW_START + 17, MEADOW_ROW));
    int light = luminance(easel_pixel(&diorama->easel, (int)floor.x, (int)floor.y + 1));
    scene_destroy(scene);
    diorama_close(diorama);
    return light;
}

TEST(only_the_forest_is_dark_and_not_in_the_editor) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        int in_play = far_floor((Theme)theme, false);
        assert_int_equal(in_play < DIM, theme == THEME_FOREST);
        assert_in_range(far_floor((Theme)theme, true), 120, 255);
    }
}

/* Hens in columns 20 and 100, who may be players'. */
static Level *yard_for(bool players, Weather weather) {
    Level *level = yard_level();
    level->weather = weather;
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        if (players) {
            yard_add_player(level, team, 20 + 80 * team);
        } else {
            yard_add(level, team, 20 + 80 * team, 1);
        }
    }
    return level;
}

TEST(in_a_brawl_night_and_fog_open_round_each_players_hen) {
    Diorama *night = diorama_open(in_the_forest(yard_for(true, WEATHER_CLEAR)));
    Diorama *fog = diorama_open(yard_for(true, WEATHER_FOG));
    for (int32_t column = 20; column <= 100; column += 80) {
        assert_in_range(night_light_at(night, column, YARD_ROW), BRIGHT, 255);
        assert_in_range(fog_at(fog, column, YARD_ROW), 0, CLEAR);
    }
    assert_in_range(night_light_at(night, 60, YARD_ROW), 0, DIM);
    assert_in_range(fog_at(fog, 60, YARD_ROW), THICK, 255);
    diorama_close(fog);
    diorama_close(night);
}

TEST(a_round_with_no_player_is_easy_to_watch_by_night_and_in_fog) {
    Diorama *night = diorama_open(in_the_forest(yard_for(false, WEATHER_CLEAR)));
    Diorama *fog = diorama_open(yard_for(false, WEATHER_FOG));
    assert_in_range(night_light_at(night, 60, YARD_ROW), BRIGHT, 255);
    assert_in_range(fog_at(fog, 60, YARD_ROW), 10, DIM);
    diorama_close(fog);
    diorama_close(night);
}

static void step(Diorama *diorama) {
    world_step(diorama->world, (Input){0});
    diorama->clock = (Clock){diorama->clock.now, diorama->clock.now + 1};
    weather_tick(&diorama->elements, diorama->clock, diorama->viewpoint);
}

TEST(one_weather_fades_into_the_next) {
    Level *level = yard_for(true, WEATHER_FOG);
    level->weather_changes = true;
    Diorama *diorama = diorama_open(level);
    Outlook before = weather_outlook(&diorama->elements, diorama->viewpoint, 1);
    assert_float_equal(before.fog, 1, 0);
    while (before.fog > 0 && world_info(diorama->world).status == STATUS_PLAYING) {
        step(diorama);
        Outlook now = weather_outlook(&diorama->elements, diorama->viewpoint, 1);
        assert_float_equal(now.fog, before.fog, 0.02F);
        assert_float_equal(now.rain, before.rain, 0.02F);
        assert_in_range(luminance(now.sky.top) - luminance(before.sky.top) + 3, 0, 6);
        before = now;
    }
    const Sky *sky = &diorama->elements.art->skies[world_weather(diorama->world).kind];
    assert_float_equal(before.fog, 0, 0);
    assert_true(same_colour(before.sky.top, sky->top));
    diorama_close(diorama);
}

TEST(corn_is_drawn_where_a_brawl_grows_it_though_the_level_has_none) {
    Level *level = yard_for(true, WEATHER_CLEAR);
    level_paint(level, 0, 0, YARD_WIDTH - 1, YARD_ROW, TILE_AIR);
    Diorama *diorama = diorama_open(level);
    int cobs = 0;
    for (int32_t column = 0; column < YARD_WIDTH; column++) {
        for (int32_t row = YARD_ROW - 3; row <= YARD_ROW; row++) {
            if (world_tile(diorama->world, column, row) == TILE_CORN) {
                outlook_from(diorama, column, row);
                terrain_draw_corn_and_spikes(&diorama->terrain, 0);
                assert_true(diorama_painted(diorama, (CellRange){column, row, column, row}) > 100);
                cobs++;
            }
        }
    }
    assert_true(cobs > 0);
    diorama_close(diorama);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_fill_under_a_lamp_is_bright_at_its_core_and_fades_smoothly_to_dark),
        cmocka_unit_test(what_glows_is_bright_in_the_dark_and_so_is_the_next_frame),
        cmocka_unit_test(night_is_bright_near_the_firefly_and_dim_but_not_black_beyond_sight),
        cmocka_unit_test(another_leader_and_the_coop_have_lights_of_their_own),
        cmocka_unit_test(only_the_forest_is_dark_and_not_in_the_editor),
        cmocka_unit_test(in_a_brawl_night_and_fog_open_round_each_players_hen),
        cmocka_unit_test(a_round_with_no_player_is_easy_to_watch_by_night_and_in_fog),
        cmocka_unit_test(one_weather_fades_into_the_next),
        cmocka_unit_test(corn_is_drawn_where_a_brawl_grows_it_though_the_level_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
