/* The pecking order beside a plain array that does the same things the slow way. */
#include "sim/brawl/ranks.h"
#include "sim/shares.h"
#include "support/check.h"
#include "support/dice.h"
#include <string.h>

enum { MOST_HENS = 600 };

typedef struct {
    MemberId hens[MOST_HENS];
    int32_t count;
} List;

typedef struct {
    Ladders ladders;
    Rung rungs[MOST_HENS];
    Swap swaps[MOST_HENS];
    int32_t swap_counts[MOST_HENS / SHARE_HENS + 1];
    Ranks ranks;
    List orders[TEAM_COUNT], queues[TEAM_COUNT];
    int32_t passes;
} Pair;

static Pair *pair_create(int32_t hens) {
    Pair *pair = test_calloc(1, sizeof *pair);
    pair->ranks = (Ranks){hens, &pair->ladders, pair->rungs, pair->swaps, pair->swap_counts};
    ranks_reset(&pair->ranks);
    return pair;
}

static void list_remove(List *list, MemberId hen) {
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        if (list->hens[i] != hen) {
            list->hens[kept++] = list->hens[i];
        }
    }
    list->count = kept;
}

static void forget(Pair *pair, MemberId hen) {
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        list_remove(&pair->orders[team], hen);
        list_remove(&pair->queues[team], hen);
    }
}

static void enqueue(Pair *pair, MemberId hen, int32_t team) {
    ranks_enqueue(&pair->ranks, hen, team);
    forget(pair, hen);
    pair->queues[team].hens[pair->queues[team].count++] = hen;
}

static void swap_if_due(const Pair *pair, List *order, int32_t upper) {
    MemberId *two = &order->hens[upper];
    if (pair->rungs[two[1]].score > pair->rungs[two[0]].score) {
        MemberId sinks = two[0];
        two[0] = two[1];
        two[1] = sinks;
    }
}

static void add_queue(List *order, List *queue) {
    memcpy(order->hens + order->count, queue->hens, (size_t)queue->count * sizeof(MemberId));
    order->count += queue->count;
    queue->count = 0;
}

static void pass(Pair *pair) {
    ranks_pass(&pair->ranks, NULL);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        List *order = &pair->orders[team];
        for (int32_t upper = 3 - pair->passes % 4; upper + 1 < order->count; upper += 4) {
            swap_if_due(pair, order, upper);
        }
        add_queue(order, &pair->queues[team]);
    }
    pair->passes++;
}

/* A bubble sort, which keeps ties as they are. */
static void sort_arrays(Pair *pair) {
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        List *order = &pair->orders[team];
        add_queue(order, &pair->queues[team]);
        for (int32_t end = order->count; end > 1; end--) {
            for (int32_t upper = 0; upper + 1 < end; upper++) {
                swap_if_due(pair, order, upper);
            }
        }
    }
}

static bool chain_matches(const Pair *pair, const Chain *chain, const List *list, int32_t team,
                          bool is_queue) {
    MemberId above = NO_MEMBER;
    MemberId hen = chain->top;
    for (int32_t i = 0; i < list->count; i++) {
        const Rung *rung = &pair->rungs[list->hens[i]];
        if (hen != list->hens[i] || rung->above != above || rung->team != team ||
            rung->rank != (is_queue ? RANK_QUEUED : i + 1)) {
            return false;
        }
        above = hen;
        hen = rung->below;
    }
    return hen == NO_MEMBER && chain->bottom == above && chain->count == list->count;
}

static bool matches(const Pair *pair) {
    bool all = true;
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        all &= chain_matches(pair, &pair->ladders.orders[team], &pair->orders[team], team, false);
        all &= chain_matches(pair, &pair->ladders.queues[team], &pair->queues[team], team, true);
    }
    return all;
}

static void change_something(Pair *pair, Dice *dice) {
    MemberId hen = roll(dice, 0, pair->ranks.hens - 1);
    int32_t change = roll(dice, 0, 5);
    if (change == 0) {
        ranks_remove(&pair->ranks, hen);
        forget(pair, hen);
    } else if (change <= 2) {
        enqueue(pair, hen, roll(dice, 0, 1));
    } else {
        pair->rungs[hen].score = roll(dice, 0, 1 + pair->ranks.hens / 2);
    }
}

/* By passes alone, or at once. */
static void check_it_comes_to_the_sorted_array(Pair *pair, bool at_once) {
    int32_t passes = at_once ? 0 : 4 * pair->ranks.hens + 4;
    if (at_once) {
        ranks_sort(&pair->ranks);
    }
    for (int32_t i = 0; i < passes; i++) {
        ranks_pass(&pair->ranks, NULL);
    }
    sort_arrays(pair);
    assert_true(matches(pair));
}

TEST(a_million_random_changes_leave_the_order_whole_and_it_converges) {
    static const struct {
        int32_t hens, changes;
    } trials[] = {{1, 50000},  {2, 100000},  {3, 150000},  {4, 150000},       {5, 150000},
                  {6, 150000}, {10, 150000}, {40, 100000}, {MOST_HENS, 20000}};
    uint32_t sizes_seen = 0;
    for (size_t i = 0; i < sizeof trials / sizeof trials[0]; i++) {
        Dice dice = {i + 1};
        Pair *pair = pair_create(trials[i].hens);
        for (int32_t change = 0; change < trials[i].changes; change++) {
            change_something(pair, &dice);
            assert_true(matches(pair));
            if (one_in(&dice, 3)) {
                pass(pair);
                assert_true(matches(pair));
            }
            if (one_in(&dice, 10 * trials[i].hens)) {
                check_it_comes_to_the_sorted_array(pair, one_in(&dice, 2));
                sizes_seen |= 1U << least(pair->orders[0].count, 6);
            }
        }
        check_it_comes_to_the_sorted_array(pair, false);
        test_free(pair);
    }
    assert_int_equal(sizes_seen, 0x7F);
}

static Pair *team_of_size(int32_t hens) {
    Pair *pair = pair_create(hens);
    for (MemberId hen = 0; hen < hens; hen++) {
        enqueue(pair, hen, 0);
    }
    pass(pair);
    return pair;
}

TEST(an_order_that_is_upside_down_turns_over) {
    for (int32_t hens = 1; hens <= 9; hens++) {
        Pair *pair = team_of_size(hens);
        for (MemberId hen = 0; hen < hens; hen++) {
            pair->rungs[hen].score = hen;
        }
        check_it_comes_to_the_sorted_array(pair, false);
        assert_int_equal(pair->ladders.orders[0].top, hens - 1);
        test_free(pair);
    }
}

TEST(a_climbing_hen_gains_a_rank_on_every_pass) {
    Pair *pair = team_of_size(100);
    pair->rungs[99].score = 1;
    while (pair->rungs[99].rank == 100) {
        pass(pair);
    }
    for (int32_t rank = 98; rank >= 1; rank--) {
        pass(pair);
        assert_int_equal(pair->rungs[99].rank, rank);
    }
    test_free(pair);
}

/* Does the last job first. */
static bool run_backward(Crew *crew, Job *job, void *work, int32_t count) {
    crew->size++;
    while (count-- > 0) {
        job(work, 0, count);
    }
    return true;
}

TEST(the_swap_pass_runs_on_the_crew_and_the_order_of_its_jobs_changes_nothing) {
    Pair *pairs[] = {team_of_size(MOST_HENS), team_of_size(MOST_HENS)};
    Dice dice = {7};
    for (MemberId hen = 0; hen < MOST_HENS; hen++) {
        pairs[0]->rungs[hen].score = pairs[1]->rungs[hen].score = roll(&dice, 0, 50);
    }
    Crew crew = {0, run_backward};
    for (int32_t i = 0; i < 40; i++) {
        ranks_pass(&pairs[0]->ranks, NULL);
        ranks_pass(&pairs[1]->ranks, &crew);
        assert_memory_equal(pairs[0]->rungs, pairs[1]->rungs, sizeof pairs[0]->rungs);
    }
    assert_int_equal(crew.size, 40);
    test_free(pairs[0]);
    test_free(pairs[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_random_changes_leave_the_order_whole_and_it_converges),
        cmocka_unit_test(an_order_that_is_upside_down_turns_over),
        cmocka_unit_test(a_climbing_hen_gains_a_rank_on_every_pass),
        cmocka_unit_test(the_swap_pass_runs_on_the_crew_and_the_order_of_its_jobs_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
