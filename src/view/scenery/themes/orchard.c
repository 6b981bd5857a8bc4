/* The orchard on an autumn afternoon. Red and gold leaves stay above head height, where they hide
 * no fox and no brown hen. */
#include "view/scenery/themes/shorthand.h"

/* clang-format off */
static const PieceSet clouds = {{
    ALONE("backdrop/cloud_heap"),
    ALONE("backdrop/cloud_bank"),
    {{STILL("backdrop/cloud_heap", 22, -6, 0.6F), STILL("backdrop/cloud_bank", -10, 0, -0.8F)}},
}};

static const PieceSet wisps = {{
    ALONE("backdrop/mackerel"), SIZED("backdrop/mackerel", 0.7F), SIZED("backdrop/cloud_bank", 0.5F),
}};

static const PieceSet fliers = {{
    {{BOBBING("backdrop/starlings", 0, 0, 1, 2)}},
    {{BOBBING("backdrop/balloon", 0, 0, 1, 3)}},
    {{BOBBING("backdrop/balloon", 0, 0, 0.7F, 3), BOBBING("backdrop/balloon", 34, 16, 0.4F, 2)}},
}};

static const PieceSet crags = {{
    ALONE("backdrop/crag_castle"), ALONE("backdrop/crag_scarp"), ALONE("backdrop/crag_viaduct"),
    SIZED("backdrop/crag_scarp", 0.85F),
}};

static const PieceSet woods = {{ALONE("backdrop/wood_high"), ALONE("backdrop/wood_low")}};

static const PieceSet hills = {{
    {{STILL("backdrop/oast", -4, -57, 1), STILL("backdrop/far_pear", -46, -52, 0.7F),
      STILL("backdrop/hill_rows", 0, 0, 1)}},
    {{STILL("backdrop/chapel", -4, -63, 1), STILL("backdrop/far_apple", 34, -61, 0.7F),
      STILL("backdrop/hill_vines", 0, 0, 1)}},
    {{SMOKING("backdrop/smoke", -10, -86, 1, 42), STILL("backdrop/mill", 0, -50, 1),
      TURNING("backdrop/mill_wheel", 22, -58, 1, 0.6F), STILL("backdrop/hill_pears", 0, 0, 1)}},
    {{STILL("backdrop/far_apple", -12, -58, 0.8F), STILL("backdrop/far_pear", 9, -58, 0.6F),
      STILL("backdrop/hill_rows", 0, 0, 1)}},
    {{SMOKING("backdrop/smoke", 20, -48, 0.9F, 50), STILL("backdrop/hill_pears", 0, 0, 1)}},
    ALONE("backdrop/hill_vines"),
}};

static const PieceSet rows = {{
    ALONE("backdrop/far_apple"), ALONE("backdrop/far_pear"), ALONE("backdrop/far_pear"),
}};

static const PieceSet hedgerow = {{
    ALONE("backdrop/hedge"), ALONE("backdrop/hedge_low"), SIZED("backdrop/hedge", 0.85F),
    SIZED("backdrop/hedge_low", 0.9F), ALONE("backdrop/hedge"), ALONE("backdrop/hedge_low"),
    {{SWAYING("backdrop/maple", 0, -4, 1, 0.008F), STILL("backdrop/hedge", 0, 0, 1)}},
    {{SWAYING("backdrop/aspen", -10, -4, 1, 0.015F), SWAYING("backdrop/aspen", 13, -4, -0.8F, 0.015F),
      STILL("backdrop/hedge_low", 0, 0, 1)}},
    {{SWAYING("backdrop/maple", 0, -4, -0.8F, 0.008F), STILL("backdrop/hedge_low", 0, 0, 1)}},
    SIZED("backdrop/hedge", 0.9F),
}};

static const PieceSet thicket = {{ALONE("backdrop/hedge"), ALONE("backdrop/hedge_low")}};

#define TREE(crown, size) \
    STILL("props/trunk", 0, 0, size), SWAYING(crown, 0, -52 * (size), size, 0.012F)

static const PieceSet props = {{
    {{TREE("props/crown_green", 1), STILL("props/ladder", -13, 0, 1), STILL("props/basket", 14, 0, 0.9F)}},
    {{SWAYING("props/swing", 21, -46, 1, 0.07F), TREE("props/crown_red", 1)}},
    {{TREE("props/crown_gold", 0.9F), STILL("props/windfall", 14, 0, 1)}},
    {{TREE("props/crown_green", 0.8F), STILL("props/windfall", -13, 0, 1)}},
    {{SWAYING("props/birch", -6, 0, 1, 0.008F), SWAYING("props/birch", 9, 0, -0.75F, 0.01F)}},
    {{STILL("props/skep", -10, 0, 1), STILL("props/skep", 11, 0, 0.8F), BOBBING("props/bees", 2, -23, 1, 2)}},
    ALONE("props/barrow"),
    {{STILL("props/press", -8, 0, 1), STILL("props/cask", 13, 0, 0.9F)}},
    {{STILL("props/cask", -8, 0, 0.9F), STILL("props/cask", 8, 0, 0.9F), STILL("props/cask", 0, -13, 0.9F)}},
    ALONE("props/leaf_pile"),
    ALONE("props/bramble"),
    {{STILL("props/basket", -8, 0, 1), STILL("props/gourds", 11, 0, 1)}},
    {{STILL("props/bramble", 5, 0, -0.8F), STILL("props/gourds", -10, 0, 0.9F)}},
}};

static const PieceSet cave_props = {{
    {{STILL("props/cask", -8, 0, 0.9F), STILL("props/cask", 8, 0, 0.9F), STILL("props/cask", 0, -13, 0.9F)}},
    {{STILL("props/press", -4, 0, 0.9F), STILL("props/jugs", 13, 0, 1)}},
    {{STILL("props/basket", -8, 0, 1), STILL("props/basket", 9, 0, -0.85F)}},
    {{STILL("props/cask", -6, 0, 1), STILL("props/gourds", 12, 0, 0.9F)}},
}};

static const PieceSet plants = {{
    PLANT("props/stalks"), PLANT("props/stalks"), PLANT("props/stalks"), PLANT("props/aster"),
    ALONE("props/fallen_leaf"), ALONE("props/fallen_leaf"), ALONE("props/windfall"), ALONE("props/ceps"),
}};

static const PieceSet cave_plants = {{
    ALONE("props/ceps"), ALONE("props/ceps"), ALONE("props/jugs"), ALONE("props/fallen_leaf"),
    SIZED("props/cask", 0.8F),
}};

static const PieceSet shore_plants = {{{{SWAYING("props/rushes", 0, 0, 1, 0.07F)}}}};
static const PieceSet hanging = {{PLANT("buried/root"), PLANT("buried/root"), PLANT("buried/creeper")}};
static const PieceSet cave_hanging = {{{{SWAYING("props/cellar_lamp", 0, 0, 1, 0.05F)}}}};

static const PieceSet water_plants = {{
    PLANT("props/pondweed"), PLANT("props/pondweed"),
    {{SWAYING("props/pondweed", 0, 0, 0.6F, 0.12F), BOBBING("props/carp", 2, -19, 1, 1.5F)}},
}};

static const PieceSet buried = {{
    ALONE("buried/old_root"), ALONE("buried/old_root"), ALONE("buried/flint"), SIZED("buried/flint", 0.55F),
    ALONE("buried/shale"), SIZED("buried/shale", 0.7F), ALONE("buried/acorns"), ALONE("buried/pips"),
    ALONE("buried/pips"), ALONE("buried/leaf_print"),
    {{STILL("buried/flint", -4, -3, -0.6F), STILL("buried/pips", 4, 5, 1)}},
}};

static const PieceSet treasures = {{
    ALONE("buried/hedgehog"), ALONE("buried/horseshoe"), ALONE("buried/crock"),
}};

static const PieceSet cave_marks = {{
    ALONE("buried/masonry"), ALONE("buried/masonry"), SIZED("buried/masonry", 0.8F),
    SIZED("buried/masonry", 0.9F), SIZED("buried/masonry", 0.7F), ALONE("buried/rack"),
}};

#define AUTUMN_LEAVES {RGB_INIT(0xE8782E), RGB_INIT(0xD0483A), RGB_INIT(0xF4BC44), RGB_INIT(0xB8642A)}

const ThemeArt orchard_art = {
    .folder = "orchard",
    .skies = {
        [WEATHER_CLEAR] = {
            RGB_INIT(0x357CA0), RGB_INIT(0x5FA8B0), RGB_INIT(0xCFDDB8), RGB_INIT(0xFFE2A0),
            .sunlight = RGB_INIT(0xFFEEB0),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_WIND] = {
            RGB_INIT(0x2C60A8), RGB_INIT(0x4488C4), RGB_INIT(0x88BCD8), RGB_INIT(0xE8E8C8),
            .sunlight = RGB_INIT(0xF4F0CC),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_RAIN] = {
            RGB_INIT(0x8898A4), RGB_INIT(0xA8B4B8), RGB_INIT(0xD4D8CC), RGB_INIT(0xFCF0D4),
            .far_light = RGB_INIT(0xB0BCD0), .near_light = RGB_INIT(0xE0E0F0),
            .cloud = RGB_INIT(0x9498A0), .hidden_parallax = 0.04F},
        [WEATHER_FOG] = {
            RGB_INIT(0xC8C8C0), RGB_INIT(0xD8D4C4), RGB_INIT(0xE4DCC4), RGB_INIT(0xF0E6CC),
            .far_light = RGB_INIT(0xF0F0F4), .near_light = RGB_INIT(0xFFFFFF),
            .cloud = RGB_INIT(0xB4A898), .hidden_parallax = 0.07F},
        [WEATHER_STORM] = {
            RGB_INIT(0x605878), RGB_INIT(0x847490), RGB_INIT(0xB09498), RGB_INIT(0xF8CC90),
            .far_light = RGB_INIT(0x706C94), .near_light = RGB_INIT(0xE0D8F0),
            .cloud = RGB_INIT(0x746070), .hidden_parallax = 0.04F},
    },
    .motes = {"orchard/falling_leaf", .spacing = 125, .velocity = {7, 17}, .wander = 13,
              .tumbles = true, .colours = AUTUMN_LEAVES},
    .leaves = AUTUMN_LEAVES,
    .glint = RGB_INIT(0xFFFFFF),
    .layers = {
        /* The first is overhead, and only a tall window shows it. */
        {&clouds, .parallax = 0.02F, .foot = -270, .stride = 70, .rise = 800,
         .shrink = 0.45F, .drift = 1.8F, .sail = 14, .tint = RGB_INIT(0xE4F4F8)},
        {&wisps, .parallax = 0.015F, .foot = -125, .stride = 170, .gaps = 0.2F, .rise = 80,
         .shrink = 0.25F, .drift = 1.2F, .sail = 12, .tint = {255, 255, 255, 160}},
        {&clouds, .parallax = 0.03F, .foot = -150, .stride = 250, .gaps = 0.15F, .rise = 45,
         .shrink = 0.3F, .drift = 2.4F, .sail = 26, .tint = RGB_INIT(0xFFFFFF)},
        {&fliers, .parallax = 0.035F, .foot = -128, .stride = 330, .gaps = 0.15F, .rise = 50,
         .shrink = 0.25F, .drift = -3, .sail = 10, .tint = RGB_INIT(0xFFFFFF)},
        {&crags, .parallax = 0.05F, .foot = -32, .stride = 260,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0xE6D8B4)},
        {&woods, .parallax = 0.09F, .foot = -18, .stride = 170, .shrink = 0.15F,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0xDCCB9C)},
        {&hills, .parallax = 0.16F, .foot = 4, .stride = 200,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0xBDB47C)},
        {&rows, .parallax = 0.24F, .foot = -12, .stride = 44, .gaps = 0.3F, .rise = 7,
         .shrink = 0.2F, .tint = RGB_INIT(0xFFFFFF)},
        {&hedgerow, .parallax = 0.34F, .foot = 4, .stride = 66,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x627050)},
        /* These two show when the camera climbs. */
        {&rows, .parallax = 0.42F, .foot = 44, .stride = 34, .gaps = 0.2F, .rise = 12,
         .shrink = 0.2F, .tint = RGB_INIT(0xA0B0B0)},
        {&thicket, .parallax = 0.48F, .foot = 54, .stride = 70, .shrink = 0.25F,
         .tint = RGB_INIT(0xD4D8E0), .haze = RGB_INIT(0x627050)},
    },
    .soil = RGB_INIT(0x80503F), .deep_soil = RGB_INIT(0x462836),
    .cave_wall = RGB_INIT(0x54404C), .cave_shadow = RGB_INIT(0x2C1C30), .pit = RGB_INIT(0x28162C),
    .deep_tint = RGB_INIT(0x9484C8), .cave_tint = RGB_INIT(0xD0C8D8),
    .water = RGB_INIT(0x54B4B4), .deep_water = RGB_INIT(0x2A6078),
    .clutter = 0.65F,
    .props = &props, .cave_props = &cave_props,
    .plants = &plants, .cave_plants = &cave_plants, .shore_plants = &shore_plants,
    .water_plants = &water_plants, .hanging = &hanging, .cave_hanging = &cave_hanging,
    .buried = &buried, .treasures = &treasures, .cave_marks = &cave_marks,
};
/* clang-format on */
