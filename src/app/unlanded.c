/* Temporary: keeps the executable linking until each of these has its own file. */
#include "app/commands.h"
#include <stdio.h>

__attribute__((weak)) ExitCode command_shot(const ShotOptions *options) {
    (void)options;
    fputs("shot has not landed\n", stderr);
    return EXIT_BAD_USAGE;
}

__attribute__((weak)) ExitCode command_bench(const BenchOptions *options) {
    (void)options;
    fputs("bench has not landed\n", stderr);
    return EXIT_BAD_USAGE;
}
