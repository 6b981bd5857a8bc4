/* The shape of a huge crowd, and what it is drawn with. */
#include "support/check.h"
#include "view/actors/flood/flood_look.h"
#include "view/camera.h"
#include "view/rehearsal.h"

enum { FLOOR = 60, START = 150, WIDTH = 400, HORDE = 20000 };
static const float floor_y = FLOOR * TILE_UNITS;
static const Vec2 screen = {VIEW_WIDTH, VIEW_HEIGHT};

static Level *valley(int32_t followers) {
    Level *level = level_create(WIDTH, FLOOR + 14, 0);
    assert_non_null(level);
    level_paint(level, 0, FLOOR, WIDTH - 1, level->height - 1, TILE_SOLID);
    level_add(level, ENTITY_LEADER, START, FLOOR - 1, followers);
    return level;
}

/* What the floods would draw, but for feathers and dust. */
typedef struct {
    int32_t pieces, asleep;
    float area; /* of their cores */
    float left, right, top;
    Box watched;
    int32_t in_watched;
} Tally;

static void tally_fill(void *easel, Box box) {
    ((Tally *)easel)->area += box.w * box.h;
}

static void tally_piece(void *easel, Piece piece) {
    Tally *tally = easel;
    if (piece.kind == PIECE_CLUMP || piece.kind == PIECE_HEN) {
        tally->pieces++;
        tally->asleep += piece.bustle == BUSTLE_ASLEEP;
        tally->in_watched += box_holds_place(tally->watched, piece.at);
        tally->left = fminf(tally->left, piece.at.x);
        tally->right = fmaxf(tally->right, piece.at.x);
        tally->top = fminf(tally->top, piece.at.y);
    }
}

static Tally tally_in(const Cast *cast, Box view, Box watched) {
    Tally tally = {.left = INFINITY, .right = -INFINITY, .top = floor_y, .watched = watched};
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        const Flood *flood = &cast->floods->slots[i].flood;
        if (cast->floods->slots[i].used) {
            flood_lay_out(&(FloodView){flood, flood_surge(flood, 1), 1, cast_seconds(cast, 1), view,
                                       &tally, tally_fill, tally_piece});
        }
    }
    return tally;
}

static Tally tally_of(const Cast *cast, Box watched) {
    return tally_in(cast, box_grown((Box){0}, WIDTH * TILE_UNITS), watched);
}

static Box cells(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    return (Box){(float)left * TILE_UNITS, (float)top * TILE_UNITS,
                 (float)(right - left + 1) * TILE_UNITS, (float)(bottom - top + 1) * TILE_UNITS};
}

static float leader_x(const Cast *cast) {
    return leader_of(cast)->anchor.x;
}

static Viewpoint viewpoint_of(const Cast *cast) {
    Camera camera;
    camera_reset(&camera, cast->world, screen);
    return camera_viewpoint(&camera, 1);
}

TEST(each_doubling_is_larger_in_the_world_and_on_a_screen_that_holds_its_top) {
    float area = 0;
    float on_screen = 0;
    for (int32_t hens = 1000; hens <= 128000; hens *= 2) {
        Cast cast = cast_of(valley(hens));
        Viewpoint viewpoint = viewpoint_of(&cast);
        Tally tally = tally_of(&cast, (Box){0});
        float seen = tally_in(&cast, seen_from(viewpoint, screen), (Box){0}).area * viewpoint.zoom *
                     viewpoint.zoom;
        assert_true(tally.area > 1.4F * area);
        assert_true(seen > 1.12F * on_screen);
        assert_true(tally.top > seen_from(viewpoint, screen).y);
        area = tally.area;
        on_screen = seen;
        finish(&cast);
    }
}

TEST(a_million_hens_take_a_few_thousand_pieces_and_a_hundred_actors) {
    Cast cast = cast_of(valley(LEVEL_MAX_HENS - 1));
    play(&cast, BUTTON_RIGHT, 2);
    assert_in_range(tally_in(&cast, seen_from(viewpoint_of(&cast), screen), (Box){0}).pieces, 500,
                    2500);
    assert_in_range(cast.playbill.used, 1, 100);
    finish(&cast);
}

TEST(nothing_is_laid_out_for_a_view_that_it_is_not_in) {
    Cast cast = cast_of(valley(HORDE));
    assert_int_equal(tally_in(&cast, cells(START + 30, 0, START + 70, FLOOR), (Box){0}).pieces, 0);
    finish(&cast);
}

TEST(a_flood_begins_too_low_to_be_seen_behind_the_wave) {
    Cast small = cast_of(valley(FLOOD_BEGINS));
    assert_int_equal(tally_of(&small, (Box){0}).pieces, 0);
    finish(&small);
    Cast larger = cast_of(valley(FLOOD_BEGINS + 50));
    assert_true(tally_of(&larger, (Box){0}).top > floor_y - TILE_UNITS);
    finish(&larger);
}

TEST(on_the_run_it_trails_the_leader_and_follows_her_round) {
    Cast cast = cast_of(valley(HORDE));
    Box ahead = {0, floor_y - 5 * TILE_UNITS, 20 * TILE_UNITS, 5 * TILE_UNITS};
    play(&cast, BUTTON_RIGHT, 200);
    ahead.x = leader_x(&cast) + TILE_UNITS;
    assert_int_equal(tally_of(&cast, ahead).in_watched, 0);
    assert_true(tally_of(&cast, ahead).left < leader_x(&cast) - 40 * TILE_UNITS);
    play(&cast, BUTTON_LEFT, 900);
    ahead.x = leader_x(&cast) - TILE_UNITS - ahead.w;
    assert_int_equal(tally_of(&cast, ahead).in_watched, 0);
    finish(&cast);
}

TEST(it_piles_against_a_wall_and_no_hen_is_in_it_or_past_it_or_over_a_roof) {
    enum { WALL = START + 20, ROOF = FLOOR - 8 };
    Level *level = valley(HORDE);
    level_paint(level, WALL, 0, WALL, FLOOR, TILE_SOLID);
    level_paint(level, 0, ROOF, START, ROOF, TILE_SOLID);
    Cast cast = cast_of(level);
    for (int32_t tick = 0; tick < 400; tick += 5) {
        play(&cast, BUTTON_RIGHT, 5);
        Tally tally = tally_of(&cast, cells(0, 0, START - 8, ROOF - 1));
        assert_true(tally.right < WALL * TILE_UNITS);
        assert_int_equal(tally.in_watched, 0);
    }
    assert_true(floods_depth_at(cast.floods, (Vec2){WALL * TILE_UNITS - 8, floor_y}) >
                12 * TILE_UNITS);
    finish(&cast);
}

static void leap_from(Cast *cast, int32_t column) {
    while (leader_x(cast) < (float)column * TILE_UNITS) {
        play(cast, BUTTON_RIGHT, 1);
    }
    play(cast, BUTTON_RIGHT | BUTTON_JUMP, 30);
}

TEST(it_arcs_over_a_gap_as_the_leader_did) {
    enum { GAP_AT = START + 10 };
    Level *level = valley(HORDE);
    level_paint(level, GAP_AT, FLOOR, GAP_AT + 3, level->height - 1, TILE_AIR);
    Cast cast = cast_of(level);
    leap_from(&cast, GAP_AT);
    play(&cast, BUTTON_RIGHT, 110);
    assert_int_equal(
        tally_of(&cast, cells(GAP_AT + 1, FLOOR - 2, GAP_AT + 2, FLOOR + 13)).in_watched, 0);
    assert_true(tally_of(&cast, cells(GAP_AT + 1, FLOOR - 15, GAP_AT + 2, FLOOR - 4)).in_watched >
                3);
    finish(&cast);
}

TEST(at_rest_it_does_not_hang_over_a_chasm) {
    Level *level = valley(HORDE);
    level_paint(level, START - 60, FLOOR, START - 12, level->height - 1, TILE_AIR);
    Cast cast = cast_of(level);
    play(&cast, 0, 120);
    Tally tally = tally_of(&cast, cells(0, 0, START - 14, FLOOR + 13));
    assert_true(tally.pieces > 100);
    assert_int_equal(tally.in_watched, 0);
    finish(&cast);
}

TEST(a_huge_heap_is_a_mound_that_pours_into_the_flock_with_no_jump_in_size) {
    Level *level = valley(0);
    level_add(level, ENTITY_HEN, START + 10, FLOOR - 1, HORDE);
    Cast cast = cast_of(level);
    Tally was = tally_of(&cast, (Box){0});
    float whole = was.area;
    assert_int_equal(was.asleep, was.pieces);
    assert_true(was.top < floor_y - 16 * TILE_UNITS);
    for (int32_t tick = 0; tick < 420; tick++) {
        play(&cast, BUTTON_RIGHT, 1);
        Tally now = tally_of(&cast, (Box){0});
        assert_float_equal(now.area, was.area, whole * 0.05F);
        assert_true(now.area > whole * 0.7F);
        was = now;
    }
    assert_int_equal(was.asleep, 0);
    finish(&cast);
}

TEST(an_heir_takes_over_the_flood_as_it_is) {
    Level *level = valley(HORDE);
    level_paint(level, START + 20, FLOOR - 1, START + 20, FLOOR - 1, TILE_SPIKES);
    Cast cast = cast_of(level);
    MemberId first = world_info(cast.world).focus;
    const Flood *flood = floods_find(cast.floods, first);
    while (world_info(cast.world).focus == first) {
        play(&cast, BUTTON_RIGHT, 1);
    }
    assert_ptr_equal(floods_find(cast.floods, world_info(cast.world).focus), flood);
    assert_true(flood->hens > HORDE * 0.99F);
    finish(&cast);
}

TEST(after_a_win_it_drains_into_the_coop) {
    Level *level = valley(HORDE);
    level_add(level, ENTITY_COOP, START + 10, FLOOR - 1, 0);
    Cast cast = cast_of(level);
    while (world_info(cast.world).status != STATUS_WON) {
        play(&cast, BUTTON_RIGHT, 1);
    }
    play(&cast, 0, 30);
    assert_true(tally_of(&cast, (Box){0}).pieces > 100);
    play(&cast, 0, 270);
    assert_int_equal(tally_of(&cast, (Box){0}).pieces, 0);
    finish(&cast);
}

TEST(the_view_widens_as_a_mound_comes_near) {
    Level *level = valley(0);
    level_add(level, ENTITY_HEN, START + 80, FLOOR - 1, HORDE);
    Cast cast = cast_of(level);
    assert_true(floods_looming(cast.floods, leader_of(&cast)->anchor) < FLOOD_BEGINS);
    play(&cast, BUTTON_RIGHT, 500);
    Camera camera;
    camera_reset(&camera, cast.world, screen);
    camera.looming = floods_looming(cast.floods, leader_of(&cast)->anchor);
    for (int32_t tick = 0; tick < 120; tick++) {
        camera_tick(&camera, cast.world, (Input){0}, screen);
    }
    assert_true(camera_viewpoint(&camera, 1).zoom < 0.6F);
    finish(&cast);
}

TEST(a_row_of_heaps_is_shown_by_a_few_from_each) {
    enum { HEAPS = 50 };
    Level *level = valley(0);
    for (int32_t heap = 0; heap < HEAPS; heap++) {
        level_add(level, ENTITY_HEN, START + 10 + heap, FLOOR - 1, 200);
    }
    Cast cast = cast_of(level);
    int32_t piles = 0;
    for (int32_t i = 0; i < cast.sleeper_count; i++) {
        piles += cast.heaps->sleepers[i].snores;
    }
    assert_int_equal(piles, HEAPS);
    assert_in_range(cast.sleeper_count, 500, 1100);
    finish(&cast);
}

TEST(flocks_and_heaps_off_the_stage_have_no_actors_until_it_covers_them) {
    Level *level = valley(5);
    level_add(level, ENTITY_HEN, WIDTH - 10, FLOOR - 1, 40);
    Cast cast = cast_of(level);
    cast.stage = cells(START - 20, 0, START + 20, FLOOR);
    play(&cast, 0, 1);
    assert_int_equal(cast.shown_count, 6);
    cast_cover(&cast, cells(0, 0, WIDTH, FLOOR));
    assert_int_equal(cast.shown_count, 46);
    finish(&cast);
}

TEST(a_view_that_closes_in_from_the_whole_level_finds_any_of_its_mounds) {
    enum { MOUNDS = 2 * MOST_FLOODS, APART = 40 };
    Level *level = level_create(MOUNDS * APART, FLOOR + 14, 0);
    assert_non_null(level);
    level_paint(level, 0, FLOOR, level->width - 1, level->height - 1, TILE_SOLID);
    level_add(level, ENTITY_LEADER, 1, FLOOR - 1, 0);
    for (int32_t column = APART / 2; column < level->width; column += APART) {
        level_add(level, ENTITY_HEN, column, FLOOR - 1, FLOOD_IS_WHOLE);
    }
    Cast cast = cast_of(level);
    for (int32_t column = APART / 2; column < level->width; column += APART) {
        cast_cover(&cast, cells(0, 0, level->width, level->height));
        cast_cover(&cast, cells(column - 20, FLOOR - 15, column + 20, FLOOR + 7));
        assert_true(floods_depth_at(cast.floods, (Vec2){(float)column * TILE_UNITS, floor_y}) >
                    4 * TILE_UNITS);
    }
    finish(&cast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_doubling_is_larger_in_the_world_and_on_a_screen_that_holds_its_top),
        cmocka_unit_test(a_million_hens_take_a_few_thousand_pieces_and_a_hundred_actors),
        cmocka_unit_test(nothing_is_laid_out_for_a_view_that_it_is_not_in),
        cmocka_unit_test(a_flood_begins_too_low_to_be_seen_behind_the_wave),
        cmocka_unit_test(on_the_run_it_trails_the_leader_and_follows_her_round),
        cmocka_unit_test(it_piles_against_a_wall_and_no_hen_is_in_it_or_past_it_or_over_a_roof),
        cmocka_unit_test(it_arcs_over_a_gap_as_the_leader_did),
        cmocka_unit_test(at_rest_it_does_not_hang_over_a_chasm),
        cmocka_unit_test(a_huge_heap_is_a_mound_that_pours_into_the_flock_with_no_jump_in_size),
        cmocka_unit_test(an_heir_takes_over_the_flood_as_it_is),
        cmocka_unit_test(after_a_win_it_drains_into_the_coop),
        cmocka_unit_test(the_view_widens_as_a_mound_comes_near),
        cmocka_unit_test(a_row_of_heaps_is_shown_by_a_few_from_each),
        cmocka_unit_test(flocks_and_heaps_off_the_stage_have_no_actors_until_it_covers_them),
        cmocka_unit_test(a_view_that_closes_in_from_the_whole_level_finds_any_of_its_mounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
