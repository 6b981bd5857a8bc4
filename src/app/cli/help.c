#include "app/cli/help.h"
#include <stdarg.h>
#include <stdio.h>

enum { HELP_COLUMN = 20 };

static int print_option(const CommandOption *option) {
    return option->value_name ? printf("%s %s", option->name, option->value_name)
                              : printf("%s", option->name);
}

static void print_usage(const Command *command) {
    static const char *const levels[] = {[LEVELS_NONE_OR_ONE] = " [LEVEL]",
                                         [LEVELS_ONE] = " LEVEL",
                                         [LEVELS_ONE_OR_MORE] = " LEVEL...",
                                         [LEVELS_NONE] = "",
                                         [LEVELS_ONE_MAP] = " MAP"};
    printf(command == command_table ? "pecking-order [%s]%s" : "pecking-order %s%s", command->name,
           levels[command->levels]);
    for (const CommandOption *option = command->options; option->name; option++) {
        fputs(option->required ? " " : " [", stdout);
        print_option(option);
        fputs(option->required ? "" : "]", stdout);
    }
}

static void print_command_help(const Command *command) {
    printf("pecking-order %s: %s\n\nUsage: ", command->name, command->summary);
    print_usage(command);
    puts("\n\nOptions:");
    for (const CommandOption *option = command->options; option->name; option++) {
        fputs("  ", stdout);
        int width = print_option(option);
        printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    }
    printf("  %-*s%s\n", HELP_COLUMN, "--help", "show this help");
}

static void print_program_help(void) {
    puts("Pecking Order: gather the hens and lead the flock home.\n\nUsage:");
    for (const Command *command = command_table; command->name; command++) {
        fputs("  ", stdout);
        print_usage(command);
        printf("\n      %s\n", command->summary);
    }
    puts("  pecking-order COMMAND --help\n"
         "      explain a command's options\n"
         "  pecking-order --version\n"
         "      show the version\n\n"
         "Exit status: 0 done, 1 bad file or no win found, 2 bad usage.");
}

void print_help(const Command *command) {
    if (command) {
        print_command_help(command);
    } else {
        print_program_help();
    }
}

void print_version(void) {
    puts("pecking-order " PECKING_VERSION);
}

bool refuse_usage(const Command *command, const char *format, ...) {
    fputs("pecking-order: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nFor the usage, run: pecking-order %s%s--help\n",
            command ? command->name : "", command ? " " : "");
    return false;
}
