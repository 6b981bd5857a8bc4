#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "formats/reading.h"
#include "pecking/formats/file.h"
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char path[] = "kept.txt";

static void print_spaces(FILE *out, const void *count) {
    fprintf(out, "%*s", *(const int *)count, "");
}

static bool write_spaces(const char *to, int count, Problems *problems) {
    return file_replace(to, print_spaces, &count, problems);
}

static void assert_only_three_spaces_remain(void) {
    assert_string_equal(printed_to(fopen(path, "rb")).text, "   ");
    assert_int_not_equal(remove("kept.txt.being-written"), 0);
}

TEST(a_file_that_cannot_be_read_says_why) {
    Problems problems = {0};
    size_t size = 0;
    assert_null(file_read("nowhere.json", &size, &problems));
    assert_null(file_read(".", &size, &problems));
    assert_says(printed_problems(&problems),
                "a: cannot read: No such file or directory\na: cannot read: Is a directory");
}

TEST(a_file_that_cannot_be_written_says_why) {
    Problems problems = {0};
    assert_false(write_spaces("nowhere/a.json", 1, &problems));
    assert_false(write_spaces(".", 1, &problems));
    assert_says(printed_problems(&problems),
                "a: cannot write: No such file or directory\na: cannot write: Is a directory");
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_whole) {
    Problems problems = {0};
    assert_true(write_spaces(path, 3, &problems));
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    bool wrote_a_little = write_spaces(path, 200, &problems); /* fails only on closing */
    bool wrote_a_lot = write_spaces(path, 200000, &problems);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(wrote_a_little || wrote_a_lot);
    assert_says(printed_problems(&problems),
                "a: cannot write: File too large\na: cannot write: File too large");
    assert_only_three_spaces_remain();
}

TEST(a_write_goes_through_a_link_and_keeps_the_files_permissions) {
    Problems problems = {0};
    assert_true(write_spaces(path, 1, &problems));
    remove("link.txt");
    assert_int_equal(chmod(path, 0640) | symlink(path, "link.txt"), 0);
    assert_true(write_spaces("link.txt", 3, &problems));

    assert_only_three_spaces_remain();
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

TEST(a_write_to_a_link_whose_file_is_missing_makes_that_file) {
    Problems problems = {0};
    remove(path);
    remove("link.txt");
    assert_int_equal(symlink(path, "link.txt"), 0);
    assert_true(write_spaces("link.txt", 3, &problems));
    assert_only_three_spaces_remain();
}

TEST(the_largest_file_is_written_and_read) {
    Problems problems = {0};
    size_t size = 0;
    assert_true(write_spaces(path, FILE_MAX_BYTES, &problems));
    char *bytes = file_read(path, &size, &problems);
    assert_int_equal(size, FILE_MAX_BYTES);
    assert_int_equal(bytes[size], '\0');
    free(bytes);
    remove(path);
}

TEST(a_file_too_large_to_read_back_is_not_written) {
    Problems problems = {0};
    assert_true(write_spaces(path, 3, &problems));
    assert_false(write_spaces(path, FILE_MAX_BYTES + 1, &problems));
    assert_says(printed_problems(&problems), "a: cannot write: larger than the limit of 64 MiB");
    assert_only_three_spaces_remain();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_cannot_be_read_says_why),
        cmocka_unit_test(a_file_that_cannot_be_written_says_why),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_whole),
        cmocka_unit_test(a_write_goes_through_a_link_and_keeps_the_files_permissions),
        cmocka_unit_test(a_write_to_a_link_whose_file_is_missing_makes_that_file),
        cmocka_unit_test(the_largest_file_is_written_and_read),
        cmocka_unit_test(a_file_too_large_to_read_back_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
