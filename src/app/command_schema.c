#include "app/commands.h"
#include "pecking/formats/schema.h"

ExitCode command_schema(void) {
    if (!schema_print(stdout)) {
        fputs("pecking-order: out of memory\n", stderr);
        return EXIT_BAD_FILE;
    }
    return EXIT_DONE;
}
