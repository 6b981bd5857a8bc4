/* The farm at dawn. */
#include "view/scenery/themes/shorthand.h"

/* clang-format off */
static const PieceSet clouds = {{
    ALONE("backdrop/cloud_tall"),
    ALONE("backdrop/cloud_long"),
    {{STILL("backdrop/cloud_long", 30, -9, -0.6F), STILL("backdrop/cloud_tall", -10, 0, 0.75F)}},
}};

static const PieceSet wisps = {{
    ALONE("backdrop/cloud_wisp"),
    {{STILL("backdrop/cloud_long", 0, 0, 0.55F)}},
    {{STILL("backdrop/cloud_tall", 0, 0, 0.5F)}},
}};

static const PieceSet birds = {{
    {{SWAYING("backdrop/bird", 0, 0, 1, 0.3F), SWAYING("backdrop/bird", 13, 6, 0.8F, 0.3F),
      SWAYING("backdrop/bird", -11, 9, 0.7F, 0.3F)}},
    {{SWAYING("backdrop/bird", 0, 0, 0.9F, 0.3F), SWAYING("backdrop/bird", 15, -4, 0.7F, 0.3F)}},
}};

static const PieceSet ridges = {{
    ALONE("backdrop/ridge_peak"),
    ALONE("backdrop/ridge_twin"),
    ALONE("backdrop/ridge_low"),
}};

static const PieceSet foothills = {{
    ALONE("backdrop/ridge_twin"),
    ALONE("backdrop/ridge_low"),
}};

static const PieceSet hills = {{
    {{STILL("backdrop/windmill", 0, -59, 1), TURNING("backdrop/sails", 0, -100, 1, 0.45F),
      STILL("backdrop/far_tree", -44, -55, 0.8F), STILL("backdrop/hill_furrows", 0, 0, 1)}},
    {{STILL("backdrop/barn", -20, -50, 1), STILL("backdrop/far_tree", -52, -48, 1),
      STILL("backdrop/poplar", 24, -46, 0.8F), STILL("backdrop/hill_fields", 0, 0, 1)}},
    {{STILL("backdrop/cottage", 10, -68, 0.9F), STILL("backdrop/poplar", 33, -66, 0.9F),
      STILL("backdrop/poplar", 43, -64, 0.7F), STILL("backdrop/hill_lane", 0, 0, 1)}},
    {{STILL("backdrop/far_tree", -30, -57, 1), STILL("backdrop/far_tree", -14, -59, 0.7F),
      STILL("backdrop/far_tree", 70, -48, 0.9F), STILL("backdrop/hill_furrows", 0, 0, 1)}},
    {{STILL("backdrop/poplar", -50, -48, 0.8F), STILL("backdrop/poplar", -38, -50, 1),
      STILL("backdrop/poplar", -26, -50, 0.85F), STILL("backdrop/hill_fields", 0, 0, 1)}},
}};

static const PieceSet pasture = {{
    {{STILL("backdrop/far_tree", 0, 0, 1.1F)}},
    {{STILL("backdrop/far_tree", -9, -2, 0.8F), STILL("backdrop/far_tree", 6, 0, 1.1F)}},
    {{STILL("backdrop/poplar", -5, 0, 1), STILL("backdrop/poplar", 6, 1, 0.8F)}},
    ALONE("backdrop/stooks"),
    ALONE("backdrop/stooks"),
}};

static const PieceSet hedgerow = {{
    ALONE("backdrop/hedge"),
    ALONE("backdrop/hedge"),
    {{STILL("backdrop/hedge", 0, 0, 0.8F)}},
    {{STILL("backdrop/hedge", -14, 0, 0.7F), STILL("backdrop/hedge", 24, 0, -0.6F)}},
    {{STILL("backdrop/hedge", 0, 0, 0.75F)}},
    {{STILL("backdrop/hedge", 0, 0, 0.9F)}},
    {{STILL("backdrop/near_tree", 0, -4, 1), STILL("backdrop/hedge", 0, 0, 0.9F)}},
    {{STILL("backdrop/near_tree", 18, -4, 0.65F), STILL("backdrop/near_tree", -12, -4, 0.85F),
      STILL("backdrop/hedge", 0, 0, 1)}},
    {{STILL("backdrop/hedge", 0, 0, 0.85F)}},
}};

static const PieceSet thicket = {{ALONE("backdrop/hedge")}};

static const PieceSet props = {{
    {{STILL("props/trunk", 0, 0, 1), SWAYING("props/crown", 0, -52, 1, 0.012F)}},
    {{STILL("props/trunk", 0, 0, -0.8F), STILL("props/crown", 0, -42, 0.8F),
      STILL("props/blossom", 0, -42, 0.8F)}},
    {{STILL("props/fence", -22, 0, 1), STILL("props/fence", 22, 0, -1),
      SWAYING("props/sunflower", 30, 0, 0.9F, 0.05F)}},
    {{STILL("props/fence", 0, 0, 1), STILL("props/cartwheel", 16, 0, 1)}},
    {{SWAYING("props/sunflower", -7, 0, 1, 0.05F), SWAYING("props/sunflower", 7, 0, -0.75F, 0.06F)}},
    {{SWAYING("props/sunflower", -13, 0, 0.7F, 0.06F), SWAYING("props/sunflower", 0, 0, -1, 0.05F),
      SWAYING("props/sunflower", 13, 0, 0.85F, 0.05F)}},
    {{STILL("props/haystack", -6, 0, 1), SWAYING("props/wheat", 19, 0, 0.9F, 0.06F)}},
    {{SWAYING("props/scarecrow", 0, 0, 1, 0.025F), STILL("props/pumpkin", -14, 0, 1),
      STILL("props/pumpkin", 13, 0, -0.75F)}},
    {{SWAYING("props/wheat", -16, 0, 0.9F, 0.07F), SWAYING("props/wheat", 0, 0, -1, 0.07F),
      SWAYING("props/wheat", 16, 0, 0.95F, 0.07F)}},
    {{STILL("props/bush", 0, 0, 1)}},
    {{STILL("props/bush", -6, 0, 0.8F), STILL("props/pumpkin", 11, 0, 0.9F)}},
}};

static const PieceSet cave_props = {{
    ALONE("props/cartwheel"),
    {{STILL("props/pumpkin", -6, 0, 1), STILL("props/pumpkin", 7, 0, -0.75F)}},
    {{STILL("props/mushrooms", -4, 0, 1), STILL("props/mushrooms", 5, 0, -0.8F)}},
}};

static const PieceSet plants = {{
    PLANT("props/tuft"), PLANT("props/tuft"), PLANT("props/tuft"), PLANT("props/tuft"),
    PLANT("props/daisy"), PLANT("props/campion"), PLANT("props/bluebell"),
}};

static const PieceSet cave_plants = {{ALONE("props/mushrooms"), PLANT("props/tuft")}};
static const PieceSet shore_plants = {{{{SWAYING("props/reeds", 0, 0, 1, 0.06F)}}}};
static const PieceSet hanging = {{PLANT("buried/root"), PLANT("buried/root"), PLANT("buried/vine")}};
static const PieceSet cave_hanging = {{{{SWAYING("props/lantern", 0, 0, 1, 0.05F)}}}};

static const PieceSet water_plants = {{
    PLANT("props/waterweed"),
    PLANT("props/waterweed"),
    {{SWAYING("props/waterweed", 0, 0, 0.7F, 0.12F), SWAYING("props/minnow", 2, -20, 1, 0.2F)}},
}};

static const PieceSet buried = {{
    ALONE("buried/boulder"), ALONE("buried/boulder"), ALONE("buried/slab"), ALONE("buried/stone"),
    ALONE("buried/pebbles"), ALONE("buried/pebbles"), ALONE("buried/grit"), ALONE("buried/grit"),
    ALONE("buried/seam"), ALONE("buried/seam"),
    {{STILL("buried/stone", -4, -3, 0.9F), STILL("buried/grit", 5, 6, 1)}},
    {{STILL("buried/seam", 0, -5, 1), STILL("buried/pebbles", 4, 4, 0.8F)}},
}};

static const PieceSet treasures = {{
    ALONE("buried/bone"), ALONE("buried/fossil"), ALONE("buried/worm"),
}};

static const PieceSet cave_marks = {{
    ALONE("buried/cobbles"), {{STILL("buried/cobbles", 0, 0, 0.6F)}}, {{STILL("buried/cobbles", 0, 0, 0.8F)}},
}};

const ThemeArt farm_art = {
    .folder = "farm",
    .skies = {
        [WEATHER_CLEAR] = {
            RGB_INIT(0x4668B8), RGB_INIT(0x6C9BD2), RGB_INIT(0xF2BFC0), RGB_INIT(0xFFE6B0),
            .sunlight = RGB_INIT(0xFFE7A8),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_WIND] = {
            RGB_INIT(0x3868C0), RGB_INIT(0x4E94DA), RGB_INIT(0x8CC4E8), RGB_INIT(0xE4EED8),
            .sunlight = RGB_INIT(0xF4F0CC),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_RAIN] = {
            RGB_INIT(0x9498B0), RGB_INIT(0xB4B4C4), RGB_INIT(0xDCD4DA), RGB_INIT(0xFFF0E4),
            .far_light = RGB_INIT(0x9CB4C8), .near_light = RGB_INIT(0xD8E2F4),
            .cloud = RGB_INIT(0x9C94AC), .hidden_parallax = 0.04F},
        [WEATHER_FOG] = {
            RGB_INIT(0xC4C4DC), RGB_INIT(0xD4D0E0), RGB_INIT(0xE4DCE4), RGB_INIT(0xEEE6E8),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF),
            .cloud = RGB_INIT(0xA0A4C8), .hidden_parallax = 0.1F},
        [WEATHER_STORM] = {
            RGB_INIT(0x686888), RGB_INIT(0x8480A0), RGB_INIT(0x9C94A8), RGB_INIT(0xC8CCB0),
            .far_light = RGB_INIT(0x54688C), .near_light = RGB_INIT(0xDCDCF4),
            .cloud = RGB_INIT(0x74647C), .hidden_parallax = 0.04F},
    },
    .motes = {"sky/mote", .spacing = 110, .velocity = {5, -3}, .wander = 9,
              .colours = {RGB_INIT(0xFFF8D8), RGB_INIT(0xFFF8D8), RGB_INIT(0xFFF0E0), RGB_INIT(0xFFF8C0)}},
    .leaves = {RGB_INIT(0x7FBF45), RGB_INIT(0x4E9A48), RGB_INIT(0xF0B040), RGB_INIT(0xF8A0B0)},
    .glint = RGB_INIT(0xFFFFFF),
    .layers = {
        /* The first is overhead, and only a tall window shows it. */
        {&clouds, .parallax = 0.02F, .foot = -270, .stride = 70, .rise = 800,
         .shrink = 0.45F, .drift = 1.8F, .sail = 14, .tint = RGB_INIT(0xE4E8FF)},
        {&wisps, .parallax = 0.015F, .foot = -105, .stride = 170, .gaps = 0.25F, .rise = 55,
         .shrink = 0.25F, .drift = 1.2F, .sail = 12, .tint = {255, 244, 240, 190}},
        {&clouds, .parallax = 0.03F, .foot = -148, .stride = 215, .gaps = 0.1F, .rise = 48,
         .shrink = 0.3F, .drift = 2.6F, .sail = 26, .tint = RGB_INIT(0xFFFFFF)},
        {&ridges, .parallax = 0.045F, .foot = -26, .stride = 250,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0xEBCBCE)},
        {&birds, .parallax = 0.06F, .foot = -110, .stride = 420, .gaps = 0.3F, .rise = 60,
         .shrink = 0.3F, .drift = -7, .tint = RGB_INIT(0xFFFFFF)},
        {&foothills, .parallax = 0.08F, .foot = -8, .stride = 280,
         .tint = RGB_INIT(0xDDE6F6), .haze = RGB_INIT(0xEBCBCE)},
        {&hills, .parallax = 0.16F, .foot = 12, .stride = 210,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0xBBD2B0)},
        {&pasture, .parallax = 0.22F, .foot = 14, .stride = 58, .gaps = 0.25F, .rise = 12,
         .shrink = 0.25F, .tint = RGB_INIT(0xFFFFFF)},
        {&hedgerow, .parallax = 0.34F, .foot = 16, .stride = 68,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x7DB094)},
        {&thicket, .parallax = 0.48F, .foot = 56, .stride = 72, .shrink = 0.25F,
         .tint = RGB_INIT(0xCCDAE0), .haze = RGB_INIT(0x7DB094)},
    },
    .soil = RGB_INIT(0xA9683F), .deep_soil = RGB_INIT(0x5A333A),
    .cave_wall = RGB_INIT(0x68485A), .cave_shadow = RGB_INIT(0x34203C), .pit = RGB_INIT(0x2C1838),
    .deep_tint = RGB_INIT(0x8A80D8), .cave_tint = RGB_INIT(0xC4C4DC),
    .water = RGB_INIT(0x58B8E0), .deep_water = RGB_INIT(0x2F5CA0),
    .clutter = 0.7F,
    .props = &props, .cave_props = &cave_props,
    .plants = &plants, .cave_plants = &cave_plants, .shore_plants = &shore_plants,
    .water_plants = &water_plants, .hanging = &hanging, .cave_hanging = &cave_hanging,
    .buried = &buried, .treasures = &treasures, .cave_marks = &cave_marks,
};
/* clang-format on */
