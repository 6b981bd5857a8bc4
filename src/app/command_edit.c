#include "app/commands.h"

ExitCode command_edit(const EditOptions *options) {
    return command_play(
        &(PlayOptions){.level = options->level, .narrate = options->narrate, .edit = true});
}
