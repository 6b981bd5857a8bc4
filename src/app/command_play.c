#include "app/game.h"

ExitCode command_play(const PlayOptions *options) {
    Game *game = game_open(options, real_clock());
    if (!game) {
        return EXIT_BAD_FILE;
    }
    while (game->running) {
        game_frame(game);
    }
    return game_close(game);
}
