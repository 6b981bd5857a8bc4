/* What the hens of a brawl are called. */
#include "pecking/sim/level.h"
#include "pecking/view/names.h"
#include "pecking/view/painter.h"
#include "support/check.h"

static int alphabetical(const void *a, const void *b) {
    return SDL_strcmp(((const HenName *)a)->text, ((const HenName *)b)->text);
}

TEST(no_two_hens_of_the_largest_round_share_a_name) {
    static HenName names[BRAWL_MAX_HENS];
    const uint32_t seeds[] = {0, 1, 77, UINT32_MAX};
    for (size_t i = 0; i < SDL_arraysize(seeds); i++) {
        for (MemberId hen = 0; hen < BRAWL_MAX_HENS; hen++) {
            names[hen] = hen_name(seeds[i], hen);
        }
        SDL_qsort(names, BRAWL_MAX_HENS, sizeof *names, alphabetical);
        for (MemberId hen = 1; hen < BRAWL_MAX_HENS; hen++) {
            assert_string_not_equal(names[hen - 1].text, names[hen].text);
        }
    }
}

static size_t longest_name(uint32_t seed, int32_t hens) {
    size_t longest = 0;
    for (MemberId hen = 0; hen < hens; hen++) {
        longest = SDL_max(longest, SDL_strlen(hen_name(seed, hen).text));
    }
    return longest;
}

TEST(a_smaller_round_has_shorter_names) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        assert_in_range(longest_name(seed, 130), 3, 6);
        assert_in_range(longest_name(seed, 2000), 7, 11);
        assert_in_range(longest_name(seed, BRAWL_MAX_HENS), 12, 16);
    }
}

TEST(another_seed_deals_the_names_anew) {
    int kept = 0;
    for (MemberId hen = 0; hen < 100; hen++) {
        kept += SDL_strcmp(hen_name(1, hen).text, hen_name(2, hen).text) == 0;
    }
    assert_in_range(kept, 0, 30);
}

TEST(ranks_are_spelt_as_they_are_said) {
    const struct {
        int32_t rank;
        const char *text;
    } cases[] = {{1, "1st"},   {2, "2nd"},   {3, "3rd"},   {4, "4th"},     {10, "10th"},
                 {11, "11th"}, {13, "13th"}, {21, "21st"}, {112, "112th"}, {1002, "1002nd"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        assert_string_equal(caption_ordinal(cases[i].rank).text, cases[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_hens_of_the_largest_round_share_a_name),
        cmocka_unit_test(a_smaller_round_has_shorter_names),
        cmocka_unit_test(another_seed_deals_the_names_anew),
        cmocka_unit_test(ranks_are_spelt_as_they_are_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
