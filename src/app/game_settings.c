/* Puts the player's settings to work. */
#include "app/game.h"

SignKeys game_sign_keys(const Game *game) {
    return (SignKeys){.left = game_key_cap(game, BUTTON_LEFT),
                      .right = game_key_cap(game, BUTTON_RIGHT),
                      .down = game_key_cap(game, BUTTON_DOWN),
                      .jump = game_key_cap(game, BUTTON_JUMP),
                      .peck = game_key_cap(game, BUTTON_PECK),
                      .drop = game_key_cap(game, BUTTON_DROP),
                      .switch_flock = game_key_cap(game, BUTTON_SWITCH),
                      .rewind = game_key_cap(game, CONTROL_REWIND),
                      .retry = game_key_cap(game, BUTTON_RETRY),
                      .tower = game_key_cap(game, BUTTON_TOWER),
                      .bridge = game_key_cap(game, BUTTON_BRIDGE),
                      .ball = game_key_cap(game, BUTTON_BALL),
                      .kite = game_key_cap(game, BUTTON_KITE),
                      .giant = game_key_cap(game, BUTTON_GIANT)};
}
