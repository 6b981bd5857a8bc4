/* Floods in random runs over rough ground, with rewinds and retries. */
#include "pecking/sim/rewind.h"
#include "support/check.h"
#include "support/dice.h"
#include "view/actors/flood/flood_look.h"
#include "view/rehearsal.h"

enum { SEEDS = 5, MOVES = 24, WIDTH = 70, HEIGHT = 30, FLOOR = 26, HISTORY_BYTES = 16 << 20 };
static const Box everywhere = {-1e5F, -1e5F, 2e5F, 2e5F};

/* It is narrower than its floods are long, and the leader starts against one side. */
static Level *rough_level(Dice *dice) {
    static const Tile tiles[] = {TILE_SOLID, TILE_SOLID, TILE_ONE_WAY, TILE_SPIKES};
    Level *level = level_create(WIDTH, HEIGHT, 0);
    assert_non_null(level);
    level_paint(level, 0, FLOOR, WIDTH - 1, HEIGHT - 1, TILE_SOLID);
    for (int32_t column = 6; column < WIDTH - 10; column += 8) {
        int32_t row = one_in(dice, 2) ? FLOOR - 1 : roll(dice, 0, FLOOR - 1);
        if (one_in(dice, 4)) {
            level_paint(level, column, FLOOR, column + 2, HEIGHT - 1, TILE_AIR);
        } else {
            level_paint(level, column, row, column + 3, row, tiles[roll(dice, 0, 3)]);
        }
        level_add(level, ENTITY_HEN, column + 6, FLOOR - 1, roll(dice, 1, 1500));
    }
    level_add(level, ENTITY_LEADER, one_in(dice, 2) ? 0 : WIDTH - 1, FLOOR - 1,
              roll(dice, 400, 4000));
    return level;
}

static void check_fill(void *pieces, Box box) {
    (void)pieces;
    assert_true(box.x >= 0 && box.x + box.w <= WIDTH * TILE_UNITS + 0.01F && isfinite(box.y));
}

static void check_piece(void *pieces, Piece piece) {
    ++*(int32_t *)pieces;
    assert_true(piece.at.x >= 0 && piece.at.x <= WIDTH * TILE_UNITS);
    assert_true(isfinite(piece.size + piece.angle + piece.phase));
    assert_in_range(piece.shade, 0, PIECE_SHADES - 1);
}

/* Returns how many pieces there are. */
static int32_t check_floods(const Cast *cast) {
    int32_t pieces = 0;
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        const Flood *flood = &cast->floods->slots[i].flood;
        if (cast->floods->slots[i].used) {
            assert_true(flood->bed.open.first >= 0 && flood->bed.open.last < WIDTH);
            assert_true(isfinite(flood->now.middle + flood->now.lean + flood->now.flowed));
            flood_lay_out(&(FloodView){flood, flood_surge(flood, 0.5F), 0.5F,
                                       cast_seconds(cast, 0.5F), everywhere, &pieces, check_fill,
                                       check_piece});
        }
    }
    FlockInfo flock = focus_info(cast->world);
    assert_int_equal(floods_find(cast->floods, flock.leader) != NULL,
                     flock.follower_count > FLOOD_BEGINS);
    return pieces;
}

static void make_a_move(Cast *cast, Rewind *rewind, Dice *dice) {
    static const uint16_t extras[] = {0,           BUTTON_JUMP,  BUTTON_JUMP, BUTTON_JUMP,
                                      BUTTON_BALL, BUTTON_TOWER, BUTTON_KITE, BUTTON_RETRY};
    bool rewinding = one_in(dice, 5);
    uint16_t buttons = (one_in(dice, 2) ? BUTTON_LEFT : BUTTON_RIGHT) | extras[roll(dice, 0, 7)];
    for (int32_t left = roll(dice, 5, rewinding ? 15 : 70); left > 0; left--) {
        if (rewinding) {
            rewind_back(rewind, 4);
            cast_rewound(cast);
        } else {
            rewind_step(rewind, (Input){.buttons = buttons});
            cast_tick(cast);
        }
    }
}

TEST(a_huge_flock_always_has_its_flood_and_every_flood_keeps_within_the_level) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Dice dice = {seed};
        Cast cast = cast_of(rough_level(&dice));
        Rewind *rewind = rewind_create((World *)cast.world, HISTORY_BYTES);
        assert_non_null(rewind);
        int32_t pieces = 0;
        for (int32_t move = 0; move < MOVES && world_info(cast.world).focus != NO_MEMBER; move++) {
            pieces += check_floods(&cast);
            make_a_move(&cast, rewind, &dice);
        }
        assert_true(pieces > 100);
        rewind_destroy(rewind);
        finish(&cast);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_huge_flock_always_has_its_flood_and_every_flood_keeps_within_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
