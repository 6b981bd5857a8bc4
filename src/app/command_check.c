#include "app/commands.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/words.h"

static void print_count(int32_t count, const char *noun, const char *after) {
    if (count > 0) {
        printf("%s%s", how_many(count, noun).text, after);
    }
}

static bool check_level(const char *path, bool strict) {
    Problems problems = {0};
    level_destroy(level_read(path, &problems));
    problems_print(&problems, path, stderr);

    printf("%s: %s", path, problems.count == 0 ? "ok" : "");
    print_count(problems.errors, "error", problems.warnings ? ", " : "");
    print_count(problems.warnings, "warning", "");
    putchar('\n');
    /* Keeps each result under its problems when both streams go to one log. */
    fflush(stdout);
    return problems.errors == 0 && !(strict && problems.warnings > 0);
}

ExitCode command_check(const CheckOptions *options) {
    ExitCode code = EXIT_DONE;
    for (int i = 0; i < options->level_count; i++) {
        if (!check_level(options->levels[i], options->strict)) {
            code = EXIT_BAD_FILE;
        }
    }
    return code;
}
