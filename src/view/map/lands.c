#include "view/map/lands.h"
#include "view/scenery/themes/shorthand.h"

/* clang-format off */
static const LandArt lands[THEME_COUNT] = {
    [THEME_FARM] = {
        "map/farm/island", .road = RGB_INIT(0xF4DCA4), .verge = RGB_INIT(0xB88C58),
        .sea = RGB_INIT(0x7CC8E4), .deep_sea = RGB_INIT(0x3C80BC),
        .landmarks = {{
            {{STILL("farm/cottage", 0, 0, 1), SMOKING("smoke", 12, -49, 0.8F, 26)}},
            {{STILL("farm/windmill", 0, 0, 1), TURNING("farm/sails", 0, -44, 1, 0.5F)}}}},
        .fields = {{ALONE("farm/wheat"), ALONE("farm/pond")}},
        .set_piece = {{ALONE("farm/great_barn")}}},
    [THEME_ORCHARD] = {
        "map/orchard/island", .road = RGB_INIT(0xFCE8C0), .verge = RGB_INIT(0x96603C),
        .sea = RGB_INIT(0x78C4B8), .deep_sea = RGB_INIT(0x2E7488),
        .landmarks = {{ALONE("orchard/oast"), ALONE("orchard/apple_house")}},
        .fields = {{ALONE("orchard/pumpkins"), ALONE("orchard/pond")}},
        .set_piece = {{{{STILL("orchard/mast", 0, 0, 1), BOBBING("orchard/airship", 4, -92, 1, 2)}}}}},
    [THEME_FOREST] = {
        "map/forest/island", .road = RGB_INIT(0xB8B0DC), .verge = RGB_INIT(0x403C74),
        .sea = RGB_INIT(0x2C4C90), .deep_sea = RGB_INIT(0x121C4C),
        .landmarks = {{
            {{STILL("forest/toadstool_house", 0, 0, 1), SMOKING("smoke", 14, -57, 0.6F, 22)}},
            ALONE("forest/owl_tower")}},
        .fields = {{LIGHT("forest/ring"), ALONE("forest/pool")}},
        .set_piece = {{ALONE("forest/eyrie")}}},
    [THEME_FACTORY] = {
        "map/factory/island", .road = RGB_INIT(0xE8C878), .verge = RGB_INIT(0x34384E),
        .sea = RGB_INIT(0x40706C), .deep_sea = RGB_INIT(0x1C3040),
        .landmarks = {{
            {{STILL("factory/works", 0, 0, 1), SMOKING("smoke", 18, -67, 1, 36)}},
            ALONE("factory/gasholder")}},
        .fields = {{ALONE("factory/vat"), ALONE("factory/siding")}},
        .set_piece = {{{{STILL("factory/stronghold", 0, 0, 1), SMOKING("smoke", -40, -87, 1, 34),
                         SMOKING("smoke", 40, -97, 1.2F, 40)}}}}},
};
/* clang-format on */

const LandArt *land_art(Theme theme) {
    return &lands[theme];
}
