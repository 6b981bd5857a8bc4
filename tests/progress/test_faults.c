/* A save that is killed, finds the disk full, or may not write. The faults are the system's own. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "nest.h"
#include <SDL.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_RUN = 50, QUICKER_RUN = 40, NOBODY = 65534 };

/* Each of these says whether the child was killed before it had finished. */
typedef bool Killing(Nest *nest, void (*work)(Nest *nest), int32_t nth);

/* It stops on the way into each call and on the way out. */
static bool kill_at_system_call(Nest *nest, void (*work)(Nest *nest), int32_t nth) {
    pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0) {
            _exit(1);
        }
        raise(SIGSTOP);
        work(nest);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    for (int32_t stop = 0; stop < 2 * nth && WIFSTOPPED(status); stop++) {
        assert_int_equal(ptrace(PTRACE_SYSCALL, child, NULL, NULL), 0);
        assert_int_equal(waitpid(child, &status, 0), child);
    }
    if (!WIFSTOPPED(status)) {
        assert_int_equal(status, 0);
        return false;
    }
    kill(child, SIGKILL);
    return waitpid(child, &status, 0) == child;
}

static void die(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

/* A write that passes the limit on a file's size is cut there, and the next raises a signal. */
static bool kill_at_byte(Nest *nest, void (*work)(Nest *nest), int32_t nth) {
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, die);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)nth, (rlim_t)nth});
        work(nest);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

static Nest *nest_with_a_win(void) {
    Nest *nest = nest_open(TWO_WORLDS);
    nest_win_with_run(nest, 0, FIRST_RUN);
    return nest;
}

static void win_more_quickly(Nest *nest) {
    nest_win_with_run(nest, 0, QUICKER_RUN);
}

static bool is_either_run(int32_t ticks) {
    return ticks == FIRST_RUN || ticks == QUICKER_RUN;
}

/* Returns at how many points it could be killed. */
static int32_t kill_a_save_everywhere(Killing *killing) {
    Nest *nest = nest_with_a_win();
    int32_t nth = 0;
    for (bool killed = true; killed; nth++) {
        killed = killing(nest, win_more_quickly, nth);
        nest_restart(nest, TWO_WORLDS);
        int32_t best = nest_standing(nest, 0).best.ticks;
        assert_int_equal(nest->toasts.count, 0);
        assert_true(is_either_run(best) && is_either_run(nest_ghost_ticks(nest, 0)));
        assert_true(killed || best == QUICKER_RUN);
        if (best == QUICKER_RUN) {
            nest_close(nest);
            nest = nest_with_a_win();
        }
    }
    nest_close(nest);
    print_message("killed at %d points\n", nth - 1);
    return nth;
}

TEST(killed_after_any_system_call_of_a_save_the_slot_is_the_old_one_or_the_new) {
    assert_true(kill_a_save_everywhere(kill_at_system_call) > 30);
}

TEST(killed_at_any_byte_of_a_save_the_slot_is_the_old_one_or_the_new) {
    assert_true(kill_a_save_everywhere(kill_at_byte) > 150);
}

static void restore(Nest *nest) {
    Problems problems = {0};
    KeptReading reading = kept_read(nest->progress.slots[0].keeper.path, &save_format);
    kept_write(nest->progress.slots[0].keeper.path, &save_format, reading.content, &problems);
}

TEST(killed_while_restoring_a_damaged_save_it_loses_neither_the_copy_nor_the_damaged_file) {
    for (int32_t nth = 0, killed = true; killed; nth++) {
        Nest *nest = nest_open(TWO_WORLDS);
        nest_write(nest, "slot-1.json", "{");
        nest_copy_in(nest, "slot-1.json.last-good", SAMPLES "save-format-1.json");
        killed = kill_at_system_call(nest, restore, nth);
        nest_restart(nest, TWO_WORLDS);
        assert_true(nest_standing(nest, 1).won);
        assert_file_holds(nest, "slot-1.json.damaged-1", "{");
        nest_close(nest);
    }
}

static int32_t levels_on_disk(const Nest *nest) {
    KeptReading reading = kept_read(nest->progress.slots[0].keeper.path, &save_format);
    assert_int_equal(reading.state, KEPT_SOUND);
    int32_t count = ((Save *)reading.content)->level_count;
    save_destroy(reading.content);
    return count;
}

/* For the next write alone, which removes its draft when it fails. */
static void fill_the_disk(const Nest *nest) {
    Scratch draft = scratch_file(&nest->scratch, "slot-1.json.being-written");
    assert_int_equal(symlink("/dev/full", draft.path), 0);
}

TEST(on_a_full_disk_the_old_save_survives_and_the_player_is_told_once_and_it_is_tried_again) {
    Nest *nest = nest_with_a_win();
    fill_the_disk(nest);
    nest_win_with_run(nest, 1, FIRST_RUN);
    assert_non_null(SDL_strstr(nest->toasts.items[0].line, "No space left"));
    assert_told(nest, "Slot 1: not saved");
    assert_int_equal(nest_ghost_ticks(nest, 1), FIRST_RUN);
    fill_the_disk(nest);
    nest_wait(nest, KEEPER_RETRY_SECONDS);
    assert_int_equal(nest->toasts.count, 0);
    assert_int_equal(levels_on_disk(nest), 1);
    nest_wait(nest, KEEPER_RETRY_SECONDS);
    assert_int_equal(nest->toasts.items[0].kind, TOAST_RELIEF);
    assert_int_equal(levels_on_disk(nest), 2);
    nest_restart(nest, TWO_WORLDS);
    assert_int_equal(nest_ghost_ticks(nest, 1), FIRST_RUN);
    nest_close(nest);
}

/* Permissions mean nothing to root, so root becomes somebody else meanwhile. */
static void restrict_to(const char *path, mode_t mode) {
    assert_int_equal(chmod(path, mode), 0);
    assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
}

static void allow_again(const char *path) {
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chmod(path, S_IRWXU), 0);
}

TEST(in_a_read_only_folder_the_game_starts_and_nothing_is_lost_or_erased) {
    Nest *nest = nest_with_a_win();
    assert_int_equal(chmod(nest->progress.slots[0].keeper.path, 0444), 0);
    restrict_to(nest->scratch.path, 0555);
    nest_restart(nest, TWO_WORLDS);
    assert_true(nest_standing(nest, 0).won);
    nest_win(nest, 1, POOR);
    assert_told(nest, "Slot 1: not saved");
    assert_false(slot_erase(&nest->progress.slots[0]));
    assert_told(nest, "Slot 1: not erased");
    assert_int_equal(levels_on_disk(nest), 1);
    allow_again(nest->scratch.path);
    nest_restart(nest, TWO_WORLDS);
    assert_int_equal(levels_on_disk(nest), 2);
    nest_close(nest);
}

TEST(a_save_that_may_not_be_read_is_not_taken_for_a_damaged_one) {
    Nest *nest = nest_with_a_win();
    Scratch save = scratch_file(&nest->scratch, "slot-1.json");
    assert_int_equal(chmod(nest->scratch.path, 0777), 0);
    restrict_to(save.path, 0);
    nest_restart(nest, TWO_WORLDS);
    assert_told(nest, "Slot 1: left as it is");
    nest_win(nest, 1, POOR);
    allow_again(save.path);
    assert_int_equal(levels_on_disk(nest), 1);
    nest_close(nest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(killed_after_any_system_call_of_a_save_the_slot_is_the_old_one_or_the_new),
        cmocka_unit_test(killed_at_any_byte_of_a_save_the_slot_is_the_old_one_or_the_new),
        cmocka_unit_test(
            killed_while_restoring_a_damaged_save_it_loses_neither_the_copy_nor_the_damaged_file),
        cmocka_unit_test(
            on_a_full_disk_the_old_save_survives_and_the_player_is_told_once_and_it_is_tried_again),
        cmocka_unit_test(in_a_read_only_folder_the_game_starts_and_nothing_is_lost_or_erased),
        cmocka_unit_test(a_save_that_may_not_be_read_is_not_taken_for_a_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
