/* The four levels that each bring in a form, and the obstacle in each that calls for it. */
#include "pecking/sim/events.h"
#include "shipped.h"
#include "support/check.h"
#include "support/watch.h"

typedef struct {
    const char *name;
    Form form;
    int32_t left, width; /* the columns that have nothing for a hen to stand on */
    int32_t top, bottom; /* the rows in which they are crossed */
    Tile below;          /* what is in the bottom row: air over a pit */
    Tile wall;           /* what is in the next column, or air */
} Lesson;

static const Lesson lessons[] = {
    {"far-fields/mind-the-gap.json", FORM_BRIDGE, 168, 13, 48, 53, TILE_WATER, TILE_AIR},
    {"far-fields/roll-with-it.json", FORM_BALL, 200, 42, 44, 48, TILE_WATER, TILE_CRACKED},
    {"far-fields/flight-of-fancy.json", FORM_KITE, 154, 40, 30, 83, TILE_AIR, TILE_AIR},
    {"far-fields/the-big-cluck.json", FORM_GIANT, 198, 36, 30, 36, TILE_SPIKES, TILE_STONE},
};

static void for_each_lesson(void (*check)(const Lesson *, Level *, const Replay *)) {
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++) {
        Level *level = shipped_level(lessons[i].name);
        Replay *replay = shipped_replay(lessons[i].name);
        check(&lessons[i], level, replay);
        replay_destroy(replay);
        level_destroy(level);
    }
}

static void offer_no_footing(const Lesson *lesson, Level *level, const Replay *replay) {
    (void)replay;
    for (int32_t column = lesson->left; column < lesson->left + lesson->width; column++) {
        for (int32_t row = lesson->top; row < lesson->bottom; row++) {
            Tile tile = level_tile(level, column, row);
            assert_true(tile == TILE_AIR || tile == TILE_CORN);
        }
        assert_int_equal(level_tile(level, column, lesson->bottom), lesson->below);
    }
}

TEST(each_obstacle_has_no_footing_from_end_to_end) {
    for_each_lesson(offer_no_footing);
}

TEST(the_bridges_gap_has_a_ceiling_two_tiles_above_its_banks) {
    const Lesson *gap = &lessons[0];
    Level *level = shipped_level(gap->name);
    for (int32_t column = gap->left - 1; column <= gap->left + gap->width; column++) {
        assert_int_equal(level_tile(level, column, gap->top - 1), TILE_SOLID);
    }
    assert_int_equal(level_tile(level, gap->left - 1, gap->top + 2), TILE_SOLID);
    assert_int_equal(level_tile(level, gap->left + gap->width, gap->top + 2), TILE_SOLID);
    level_destroy(level);
}

typedef struct {
    const Lesson *lesson;
    int32_t columns_crossed; /* in the lesson's form, one after another from the left */
    int32_t blocks_broken;   /* of the wall, by that form */
    int32_t unlocked_at;     /* a tick */
} Notes;

static void take_notes(const World *world, void *notebook) {
    Notes *notes = notebook;
    const Lesson *lesson = notes->lesson;
    FlockInfo flock = focus_flock(world);
    bool is_formed = flock.form == lesson->form && flock.built;
    Point at = flock.form == FORM_BRIDGE ? flock.feet : flock.base;
    int32_t row = cell_of(at.y - 1);
    notes->columns_crossed += is_formed && notes->columns_crossed < lesson->width &&
                              cell_of(at.x) == lesson->left + notes->columns_crossed &&
                              row >= lesson->top && row <= lesson->bottom;
    EventList events = world_events(world);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        notes->blocks_broken += is_formed && event->kind == EVENT_TILE_BROKEN &&
                                event->amount == (int32_t)lesson->wall &&
                                cell_of(event->at.x) == lesson->left + lesson->width;
        if (event->kind == EVENT_FORM_UNLOCKED && event->amount == (int32_t)lesson->form) {
            notes->unlocked_at = world_info(world).tick;
        }
    }
}

static Notes notes_on(const Lesson *lesson, const Level *level, const Replay *replay) {
    Notes notes = {.lesson = lesson};
    assert_int_equal(play_through(level, replay, take_notes, &notes), STATUS_WON);
    return notes;
}

static void cross_in_form(const Lesson *lesson, Level *level, const Replay *replay) {
    Notes notes = notes_on(lesson, level, replay);
    assert_int_equal(notes.columns_crossed, lesson->width);
    assert_int_equal(notes.blocks_broken > 0, lesson->wall != TILE_AIR);
}

TEST(each_replay_crosses_its_obstacle_in_the_new_form_and_breaks_the_wall_beyond) {
    for_each_lesson(cross_in_form);
}

static void fail_without_form(const Lesson *lesson, Level *level, const Replay *replay) {
    level->forms &= ~(1U << lesson->form);
    assert_int_not_equal(play_through(level, replay, NULL, NULL), STATUS_WON);
}

TEST(no_replay_wins_once_its_form_is_forbidden) {
    for_each_lesson(fail_without_form);
}

static void unlock_on_the_way(const Lesson *lesson, Level *level, const Replay *replay) {
    assert_int_equal(level->forms | 1U << FORM_LINE, (2U << lesson->form) - 1);
    assert_in_range(notes_on(lesson, level, replay).unlocked_at, 5 * TICKS_PER_SECOND,
                    45 * TICKS_PER_SECOND);
}

TEST(each_level_adds_one_form_which_the_flock_unlocks_on_the_way) {
    for_each_lesson(unlock_on_the_way);
}

/* So a player who has lost too many for the form is told that the level cannot be won. */
static void ask_for_enough(const Lesson *lesson, Level *level, const Replay *replay) {
    (void)replay;
    assert_in_range(level->goal_hens, 1 + form_followers_needed(lesson->form),
                    3 * level_hen_count(level) / 4);
}

TEST(each_goal_is_enough_for_the_form_and_leaves_a_quarter_of_the_hens_spare) {
    for_each_lesson(ask_for_enough);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_has_no_footing_from_end_to_end),
        cmocka_unit_test(the_bridges_gap_has_a_ceiling_two_tiles_above_its_banks),
        cmocka_unit_test(
            each_replay_crosses_its_obstacle_in_the_new_form_and_breaks_the_wall_beyond),
        cmocka_unit_test(no_replay_wins_once_its_form_is_forbidden),
        cmocka_unit_test(each_level_adds_one_form_which_the_flock_unlocks_on_the_way),
        cmocka_unit_test(each_goal_is_enough_for_the_form_and_leaves_a_quarter_of_the_hens_spare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
