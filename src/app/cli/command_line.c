#include "app/cli/command_line.h"
#include "app/cli/help.h"
#include "app/cli/options.h"
#include "pecking/formats/system.h"
#include "pecking/formats/words.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool asks_for(char *const *words, const char *option) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, option) == 0) {
            return true;
        }
    }
    return false;
}

/* `play` may be left out, so a first word that names no command is an option, a level or a slip. */
static bool may_follow_play(const char *word) {
    if (word[0] == '-' || strpbrk(word, "./\\") || path_status(word).kind != PATH_ABSENT) {
        return true;
    }
    return refuse_usage(NULL, "unknown command %s; %s", quoted(word, strlen(word)).text,
                        names_hint(NAMES(command_table), word, strlen(word)).text);
}

static ExitCode run_words(char **words) {
    int row = *words ? names_find(NAMES(command_table), *words, strlen(*words)) : NO_NAME;
    const Command *named = row == NO_NAME ? NULL : &command_table[row];
    if (asks_for(words, "--help") || asks_for(words, "-h")) {
        print_help(named);
        return EXIT_DONE;
    }
    if (asks_for(words, "--version")) {
        print_version();
        return EXIT_DONE;
    }
    if (!named && *words && !may_follow_play(*words)) {
        return EXIT_BAD_USAGE;
    }
    const Command *command = named ? named : &command_table[0];
    Arguments arguments;
    if (!options_parse(command, named ? words + 1 : words, &arguments)) {
        return EXIT_BAD_USAGE;
    }
    return command->run(&arguments);
}

int command_line_run(int argc, char *argv[]) {
    ExitCode code = run_words(argc > 0 ? argv + 1 : argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "pecking-order: cannot write to standard output: %s\n", strerror(errno));
        return EXIT_BAD_FILE;
    }
    return (int)code;
}
