/* The forest by night. What glows still shows beyond the limit of sight, and hints at the way. */
#include "view/scenery/themes/shorthand.h"

/* clang-format off */
#define TWINKLING(x, y, size) GLOWING("backdrop/star", x, y, size, 0.8F)

static const PieceSet stars = {{
    {{STILL("backdrop/stars_thick", 0, 0, 1), TWINKLING(18, -12, 1)}},
    {{STILL("backdrop/stars_thin", 0, 0, 1), TWINKLING(-22, 14, 0.7F), TWINKLING(30, -30, 0.55F)}},
    {{STILL("backdrop/stars_thick", 0, 0, 0.9F), TWINKLING(-9, 25, 0.6F)}},
    ALONE("backdrop/stars_thin"),
}};

static const PieceSet constellations = {{ALONE("backdrop/constellation")}};

static const PieceSet clouds = {{
    ALONE("backdrop/cloud"),
    {{STILL("backdrop/cloud", 34, -10, -0.55F), STILL("backdrop/cloud", -10, 0, 0.8F)}},
}};

static const PieceSet bats = {{
    {{SWAYING("backdrop/bat", 0, 0, 1, 0.35F), BOBBING("backdrop/bat", 19, 9, 0.7F, 4)}},
    {{BOBBING("backdrop/bat", 0, 0, 0.9F, 5), SWAYING("backdrop/bat", -16, -8, 0.6F, 0.35F),
      BOBBING("backdrop/bat", 20, -5, 0.6F, 3)}},
}};

static const PieceSet peaks = {{
    ALONE("backdrop/peak_horn"), ALONE("backdrop/peak_saw"), SIZED("backdrop/peak_saw", 0.8F),
}};

static const PieceSet ridges = {{ALONE("backdrop/far_pines"), ALONE("backdrop/far_pines_low")}};
static const PieceSet mists = {{ALONE("backdrop/mist"), SIZED("backdrop/mist", 0.7F)}};

static const PieceSet hills = {{
    {{STILL("backdrop/tower", 0, -54, 1), GLOWING("backdrop/window", 0, -86, 1, 0.2F),
      STILL("backdrop/pine_glade", 0, 0, 1)}},
    {{SMOKING("backdrop/smoke", 9, -81, 1, 44), STILL("backdrop/cabin", 0, -54, 1),
      STILL("backdrop/pine_glade", 0, 0, 1), GLOWING("backdrop/window", -4, -62, 1, 0.2F)}},
    {{STILL("backdrop/stones", 0, -54, 1), STILL("backdrop/pine_glade", 0, 0, 1),
      GLOWING("backdrop/wisp", 0, -63, 1, 0.6F)}},
    ALONE("backdrop/pine_falls"),
    ALONE("backdrop/pine_hill"),
    {{STILL("backdrop/pine_hill", 0, 0, 1), GLOWING("backdrop/wisp", -30, -30, 0.7F, 0.9F),
      GLOWING("backdrop/wisp", 22, -24, 0.6F, 0.9F)}},
}};

static const PieceSet trees = {{
    ALONE("backdrop/bracken"), ALONE("backdrop/saplings"), SIZED("backdrop/bracken", 0.85F),
    SIZED("backdrop/saplings", 0.85F),
    {{SWAYING("backdrop/fir", 0, -4, 1, 0.005F), STILL("backdrop/bracken", 0, 0, 1)}},
    {{SWAYING("backdrop/spruce", 16, -4, 0.75F, 0.008F), SWAYING("backdrop/spruce", -12, -4, 1, 0.008F),
      STILL("backdrop/saplings", 0, 0, 0.9F)}},
    {{STILL("backdrop/oak", 0, -4, 1), GLOWING("backdrop/eyes", 0, -52, 0.8F, 0.7F),
      STILL("backdrop/bracken", 0, 0, 0.9F)}},
    {{SWAYING("backdrop/spruce", 0, -4, 0.9F, 0.008F), STILL("backdrop/bracken", 0, 0, 0.9F)}},
    {{STILL("backdrop/saplings", 0, 0, 1), GLOWING("backdrop/wisp", 8, -24, 0.7F, 1)}},
}};

static const PieceSet thicket = {{ALONE("backdrop/bracken"), ALONE("backdrop/saplings")}};

#define TOADSTOOL(cap, x, size) \
    STILL("props/toadstool", x, 0, size), GLOWING(cap, x, -22 * (size), size, 0.12F)

static const PieceSet props = {{
    {{SWAYING("props/fir", 0, 0, 1, 0.005F)}},
    {{SWAYING("props/fir", 0, 0, 0.75F, 0.007F), GLOWING("props/glowcaps", 9, 0, 1, 0.3F)}},
    {{STILL("props/hollow_tree", 0, 0, 1), GLOWING("backdrop/eyes", -0.6F, -36, 0.8F, 0.5F),
      SWAYING("props/canopy", 0, -74, 1, 0.01F)}},
    {{STILL("props/hollow_tree", 0, 0, -0.85F), SWAYING("props/canopy", 0, -63, -0.85F, 0.01F),
      GLOWING("props/jar", 23, -47, 0.9F, 0.2F)}},
    {{TOADSTOOL("props/cap_blue", -4, 1), TOADSTOOL("props/cap_blue", 11, 0.55F)}},
    {{TOADSTOOL("props/cap_pink", 3, 0.85F), TOADSTOOL("props/cap_pink", -10, 0.5F)}},
    {{SWAYING("props/fern", -6, 0, 1, 0.04F), SWAYING("props/fern", 11, 0, -0.7F, 0.05F)}},
    {{STILL("props/menhir", 0, 0, 1), GLOWING("props/rune", -1, -18, 1, 0.6F)}},
    {{STILL("props/stump", 0, 0, 1), GLOWING("backdrop/window", -1.4F, -2.6F, 0.9F, 0.2F)}},
    {{STILL("props/boulder", 0, 0, 1), GLOWING("props/glowcaps", 14, 0, 1, 0.3F)}},
    {{STILL("props/crook", -4, 0, 1), GLOWING("props/jar", 6, -38, 1, 0.2F)}},
    {{SWAYING("props/fern", 8, 0, 0.9F, 0.04F), STILL("props/boulder", -6, 0, -0.7F)}},
}};

static const PieceSet cave_props = {{
    LIGHT("props/crystals"),
    {{TOADSTOOL("props/cap_pink", 0, 0.7F)}},
    {{TOADSTOOL("props/cap_blue", -5, 0.8F), TOADSTOOL("props/cap_blue", 8, 0.45F)}},
    {{STILL("props/boulder", -5, 0, 0.8F), GLOWING("props/crystals", 9, 0, 0.7F, 0.3F)}},
}};

static const PieceSet plants = {{
    PLANT("props/sedge"), PLANT("props/sedge"), PLANT("props/sedge"), PLANT("props/fiddlehead"),
    {{SWAYING("props/fern", 0, 0, 0.45F, 0.08F)}}, ALONE("props/cone"),
    LIGHT("props/glowcaps"), LIGHT("props/moonflower"),
}};

static const PieceSet cave_plants = {{
    LIGHT("props/glowcaps"), PLANT("props/fiddlehead"), PLANT("props/sedge"),
}};

static const PieceSet shore_plants = {{{{SWAYING("props/iris", 0, 0, 1, 0.06F)}}}};
static const PieceSet hanging = {{PLANT("buried/beard"), PLANT("buried/beard"), PLANT("buried/root")}};
static const PieceSet cave_hanging = {{LIGHT("props/glow_threads")}};

static const PieceSet water_plants = {{
    PLANT("props/eelgrass"), PLANT("props/eelgrass"),
    {{SWAYING("props/eelgrass", 0, 0, 0.6F, 0.12F), GLOWING("props/glowfish", 2, -18, 1, 0.4F)}},
}};

static const PieceSet buried = {{
    ALONE("buried/cobble"), SIZED("buried/cobble", 0.6F), ALONE("buried/shingle"),
    SIZED("buried/shingle", 0.7F), ALONE("buried/threads"), ALONE("buried/ripple"), ALONE("buried/ripple"),
    {{GLOWING("buried/glints", 0, 0, 1, 0.7F)}},
    {{STILL("buried/cobble", -3, -4, 0.7F), STILL("buried/shingle", 4, 5, 0.7F)}},
}};

static const PieceSet treasures = {{LIGHT("buried/geode"), ALONE("buried/mole"), ALONE("buried/key")}};

static const PieceSet cave_marks = {{
    ALONE("buried/facets"), SIZED("buried/facets", 0.7F), {{GLOWING("buried/cave_stars", 0, 0, 1, 0.7F)}},
}};

const ThemeArt forest_art = {
    .folder = "forest",
    /* The backdrop is dimmed in every weather, or blue hens would be lost against it. */
    .skies = {
        [WEATHER_CLEAR] = {
            RGB_INIT(0x080A22), RGB_INIT(0x0E1233), RGB_INIT(0x23306B), RGB_INIT(0x4A6AA0),
            .sunlight = RGB_INIT(0x5870B4),
            .far_light = RGB_INIT(0xC4C8C4), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_WIND] = {
            RGB_INIT(0x100A2C), RGB_INIT(0x201650), RGB_INIT(0x48348C), RGB_INIT(0x7C68B8),
            .sunlight = RGB_INIT(0x8078C8),
            .far_light = RGB_INIT(0xD0C4C8), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_RAIN] = {
            RGB_INIT(0x182838), RGB_INIT(0x284858), RGB_INIT(0x40707C), RGB_INIT(0x6894B0),
            .far_light = RGB_INIT(0x9CC0AC), .near_light = RGB_INIT(0xE0F0F8),
            .cloud = RGB_INIT(0x34445C), .hidden_parallax = 0.04F},
        [WEATHER_FOG] = {
            RGB_INIT(0x28345C), RGB_INIT(0x34446C), RGB_INIT(0x445C8C), RGB_INIT(0x6480B0),
            .far_light = RGB_INIT(0xC0C4C0), .near_light = RGB_INIT(0xFFFFFF),
            .cloud = RGB_INIT(0x3C4C78), .hidden_parallax = 0.07F},
        [WEATHER_STORM] = {
            RGB_INIT(0x383848), RGB_INIT(0x4C4858), RGB_INIT(0x787080), RGB_INIT(0xB0B0D0),
            .far_light = RGB_INIT(0x8880A0), .near_light = RGB_INIT(0xE8E4F8),
            .cloud = RGB_INIT(0x504860), .hidden_parallax = 0.04F},
    },
    .night = RGB_INIT(0x363C74),
    .motes = {"forest/glow_worm", .spacing = 74, .velocity = {2, -2}, .wander = 16,
              .colours = {RGB_INIT(0x8FF0CC), RGB_INIT(0xB8F890), RGB_INIT(0x80E0F0), RGB_INIT(0x8FF0CC)}},
    .leaves = {RGB_INIT(0x3AA596), RGB_INIT(0x2C7C80), RGB_INIT(0x8FD0C0), RGB_INIT(0x9C88D0)},
    .glint = {190, 205, 255, 140},
    .layers = {
        /* The first is overhead, and only a tall window shows it. */
        {&stars, .parallax = 0.002F, .foot = -250, .stride = 16, .rise = 800, .tint = RGB_INIT(0xFFFFFF)},
        {&stars, .parallax = 0.002F, .foot = -130, .stride = 52, .rise = 110, .shrink = 0.2F,
         .tint = RGB_INIT(0xFFFFFF)},
        {&constellations, .parallax = 0.002F, .foot = -170, .stride = 900, .rise = 20,
         .tint = RGB_INIT(0xFFFFFF)},
        {&clouds, .parallax = 0.025F, .foot = -112, .stride = 270, .gaps = 0.15F, .rise = 80,
         .shrink = 0.3F, .drift = 2.2F, .sail = 24, .tint = RGB_INIT(0xFFFFFF)},
        {&peaks, .parallax = 0.045F, .foot = -14, .stride = 250, .shrink = 0.15F,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x44609C)},
        {&bats, .parallax = 0.06F, .foot = -90, .stride = 460, .gaps = 0.2F, .rise = 40,
         .shrink = 0.3F, .drift = -9, .tint = RGB_INIT(0xFFFFFF)},
        {&ridges, .parallax = 0.09F, .foot = -8, .stride = 200,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x3A5690)},
        {&hills, .parallax = 0.16F, .foot = 6, .stride = 215,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x2C4880)},
        {&mists, .parallax = 0.23F, .foot = -6, .stride = 170, .gaps = 0.1F, .rise = 16,
         .shrink = 0.2F, .drift = 3, .sail = 30, .tint = RGB_INIT(0xFFFFFF)},
        {&trees, .parallax = 0.34F, .foot = 12, .stride = 68,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x1A3458)},
        /* These two show when the camera climbs. */
        {&thicket, .parallax = 0.41F, .foot = 42, .stride = 64, .shrink = 0.2F,
         .tint = RGB_INIT(0xE8ECF4), .haze = RGB_INIT(0x1A3458)},
        {&thicket, .parallax = 0.5F, .foot = 70, .stride = 70, .shrink = 0.25F,
         .tint = RGB_INIT(0xCCD0E0), .haze = RGB_INIT(0x1A3458)},
    },
    .soil = RGB_INIT(0x65568C), .deep_soil = RGB_INIT(0x282048),
    .cave_wall = RGB_INIT(0x282C58), .cave_shadow = RGB_INIT(0x141430), .pit = RGB_INIT(0x08081C),
    .deep_tint = RGB_INIT(0x787098), .cave_tint = RGB_INIT(0xD8D8F0),
    .water = RGB_INIT(0x58A0E0), .deep_water = RGB_INIT(0x24489C),
    .clutter = 0.6F,
    .props = &props, .cave_props = &cave_props,
    .plants = &plants, .cave_plants = &cave_plants, .shore_plants = &shore_plants,
    .water_plants = &water_plants, .hanging = &hanging, .cave_hanging = &cave_hanging,
    .buried = &buried, .treasures = &treasures, .cave_marks = &cave_marks,
};
/* clang-format on */
