#include "pecking/view/postcard.h"
#include "view/scenery/theme.h"

SpriteId postcard_sprite(Canvas *canvas, Theme theme, PostcardPiece piece) {
    static const char *const names[] = {[POSTCARD_VIEW] = "card",
                                        [POSTCARD_CLIFF] = "card_cliff",
                                        [POSTCARD_GAP] = "card_gap",
                                        [POSTCARD_SPIKES] = "ground/spikes"};
    return theme_sprite(theme_art(theme), canvas, names[piece]);
}
