/* The foxes' factory at dusk. Its ground is riveted plate, and its caves are brick halls. There are
 * no crates and no level pipes, which would be taken for floors. */
#include "view/scenery/themes/shorthand.h"

/* clang-format off */
#define BEACON(x, y) GLOWING("backdrop/beacon", x, y, 1, 1)

static const PieceSet smog = {{
    ALONE("backdrop/smog_roll"),
    ALONE("backdrop/smog_trail"),
    {{STILL("backdrop/smog_roll", 30, -8, -0.6F), STILL("backdrop/smog_trail", -10, 0, 0.8F)}},
}};

static const PieceSet airships = {{{{BOBBING("backdrop/airship", 0, 0, 1, 2)}}}};

static const PieceSet skyline = {{
    {{SMOKING("backdrop/smoke", -30, -82, 1.5F, 56), SMOKING("backdrop/smoke", 34, -66, 1.2F, 46),
      STILL("backdrop/cooling_towers", 0, 0, 1)}},
    ALONE("backdrop/slag_heaps"),
    {{SMOKING("backdrop/smoke", 12, -90, 0.7F, 50), STILL("backdrop/skyline", 0, 0, 1), BEACON(-84, -73)}},
    SIZED("backdrop/skyline", 0.8F),
}};

static const PieceSet works = {{
    {{SMOKING("backdrop/smoke", 44, -118, 1.1F, 74), STILL("backdrop/sheds", 0, 0, 1),
      GLOWING("backdrop/shed_lights", 0, 0, 1, 0.15F)}},
    {{STILL("backdrop/gasholder", 0, 0, 1), BEACON(-48, -73), BEACON(32, -73)}},
    {{SMOKING("backdrop/smoke", -52, -100, 0.9F, 64), SMOKING("backdrop/smoke", -34, -82, 0.7F, 50),
      STILL("backdrop/works", 0, 0, 1), GLOWING("backdrop/works_lights", 0, 0, 1, 0.1F),
      GLOWING("backdrop/fox_sign", 12, -92, 1, 0.35F)}},
    {{SWAYING("backdrop/hook", 54, -123, 1, 0.05F), STILL("backdrop/crane", 0, 0, 1), BEACON(-19, -124)}},
    {{STILL("backdrop/furnace", 0, 0, 1), GLOWING("backdrop/flame", 42, -62, 1, 0.4F),
      SPARKING("props/spark", 42, -70, 0.8F, 24)}},
    {{STILL("backdrop/sheds", 0, 0, 0.8F), GLOWING("backdrop/shed_lights", 0, 0, 0.8F, 0.15F)}},
}};

static const PieceSet yard = {{
    ALONE("backdrop/scrap"), ALONE("backdrop/pipework"), SIZED("backdrop/scrap", 0.85F),
    SIZED("backdrop/pipework", 0.8F), SIZED("backdrop/scrap", 0.9F),
    {{SMOKING("backdrop/steam", -2, -68, 1, 30), STILL("backdrop/boiler", 0, 0, 1)}},
    {{STILL("backdrop/pylon", 0, 0, 1), BEACON(0, -109)}},
    {{TURNING("backdrop/great_cog", -12, -34, 1, 0.2F), TURNING("backdrop/great_cog", 34, -24, 0.55F, -0.36F),
      STILL("backdrop/scrap", 0, 0, 1)}},
}};

static const PieceSet dump = {{ALONE("backdrop/scrap"), ALONE("backdrop/pipework")}};

#define VALVE {{SMOKING("backdrop/steam", 13, -26, 0.9F, 22), STILL("props/valve", 0, 0, 1), \
                TURNING("props/handwheel", -4, -20, 1, 0.5F)}}
#define GEARS {{STILL("props/cog_stand", 0, 0, 1), TURNING("props/cog", -5, -17, 1, 0.6F), \
                TURNING("props/pinion", 13, -11, 1, -1)}}
#define FORGE {{SMOKING("backdrop/smoke", 9, -42, 0.45F, 30), STILL("props/forge", 0, 0, 1), \
                GLOWING("props/fire", 0, -11, 1, 0.25F), SPARKING("props/spark", 0, -12, 1, 16)}}
#define DRUMS {{STILL("props/drum", -8, 0, 1), STILL("props/drum", 8, 0, 1), STILL("props/drum", 0, -13.6F, 1)}}

static const PieceSet props = {{
    {{STILL("props/lamp_post", -8, 0, 1), GLOWING("props/lamplight", 8, -65, 1, 0.1F)}},
    {{STILL("props/lamp_post", -8, 0, 1), GLOWING("props/lamplight", 8, -65, 1, 0.1F),
      STILL("props/drum", 6, 0, 0.9F)}},
    ALONE("props/water_tower"),
    VALVE, GEARS, FORGE, DRUMS,
    ALONE("props/reel"),
    ALONE("props/cage"),
    {{STILL("props/warning", 0, 0, 1), STILL("props/cone", 10, 0, 1)}},
    ALONE("props/bottles"),
    ALONE("props/statue"),
    {{SMOKING("backdrop/steam", 10, -40, 0.7F, 18), STILL("props/tank", 0, 0, 1)}},
}};

static const PieceSet cave_props = {{
    VALVE, GEARS, FORGE, DRUMS,
    ALONE("props/tank"),
    {{STILL("props/cage", -8, 0, 1), STILL("props/cage", 12, 0, 0.7F)}},
    {{STILL("props/window", 0, -18, 1), STILL("props/bottles", 6, 0, 0.8F)}},
    {{STILL("props/window", 0, -18, 1)}},
    {{STILL("props/window", -17, -24, 1), STILL("props/window", 17, -24, 1)}},
}};

static const PieceSet plants = {{
    PLANT("props/weed"), PLANT("props/weed"), {{SWAYING("props/weed", 0, 0, 0.65F, 0.12F)}},
    ALONE("props/bolts"), SIZED("props/bolts", 0.7F), ALONE("props/tin"), ALONE("props/cone"),
    SIZED("props/bolts", 0.8F), {{SWAYING("props/weed", 0, 0, 0.5F, 0.12F)}}, SIZED("props/bolts", 0.6F),
    {{SMOKING("backdrop/steam", 0, -8, 0.5F, 14), STILL("props/vent", 0, 0, 1)}},
}};

static const PieceSet cave_plants = {{ALONE("props/bolts"), SIZED("props/bolts", 0.7F), ALONE("props/tin")}};
static const PieceSet shore_plants = {{ALONE("props/bollard")}};
static const PieceSet cave_hanging = {{{{SWAYING("props/pendant", 0, 0, 1, 0.03F)}}}};

static const PieceSet hanging = {{
    PLANT("buried/chain"), PLANT("buried/hook"), ALONE("buried/cable"), ALONE("buried/cable"),
    {{SWAYING("buried/chain", 0, 0, 0.7F, 0.1F)}},
    {{STILL("buried/live_wire", 0, 0, 1), SPARKING("props/spark", 1, 13, 1, 14)}},
}};

static const PieceSet water_plants = {{
    ALONE("props/tin"), ALONE("props/bolts"),
    {{SMOKING("props/bubble", 5, -8, 0.6F, 8), STILL("props/sunk_pipe", 0, 0, 0.8F)}},
}};

static const PieceSet buried = {{
    ALONE("buried/grille"), SIZED("buried/grille", 0.7F), ALONE("buried/elbow"), ALONE("buried/elbow"),
    ALONE("buried/gauge"), ALONE("buried/patch"), ALONE("buried/rust"), ALONE("buried/rust"),
    SIZED("buried/rust", 0.7F),
    {{STILL("buried/porthole", 0, 0, 1), TURNING("buried/fan", 0, 0, 1, 2.5F)}},
}};

static const PieceSet treasures = {{
    ALONE("buried/stencil"), ALONE("buried/mouse"),
    {{STILL("buried/porthole", 0, 0, 1), GLOWING("buried/embers", 0, 0, 1, 0.35F)}},
}};

static const PieceSet cave_marks = {{
    ALONE("buried/cracks"), SIZED("buried/cracks", 0.7F), ALONE("buried/cracks"), ALONE("buried/poster"),
    ALONE("buried/fuse_box"), ALONE("buried/clock"), {{TURNING("buried/wall_cog", 0, 0, 1, 0.4F)}},
    {{TURNING("buried/wall_cog", 0, 0, 0.7F, -0.6F)}},
}};

const ThemeArt factory_art = {
    .folder = "factory",
    .skies = {
        [WEATHER_CLEAR] = {
            RGB_INIT(0x141828), RGB_INIT(0x242A40), RGB_INIT(0x4C586C), RGB_INIT(0xA8A890),
            .sunlight = RGB_INIT(0xD88858),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_WIND] = {
            RGB_INIT(0x142848), RGB_INIT(0x204468), RGB_INIT(0x447C94), RGB_INIT(0xA0C0B0),
            .sunlight = RGB_INIT(0xD8B080),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF)},
        [WEATHER_RAIN] = {
            RGB_INIT(0x303848), RGB_INIT(0x444C60), RGB_INIT(0x687888), RGB_INIT(0xA0B4B0),
            .far_light = RGB_INIT(0xC8DCEC), .near_light = RGB_INIT(0xE0E8F8),
            .cloud = RGB_INIT(0x484C60), .hidden_parallax = 0.04F},
        [WEATHER_FOG] = {
            RGB_INIT(0x606860), RGB_INIT(0x70786C), RGB_INIT(0x848C7C), RGB_INIT(0xA0A48C),
            .far_light = RGB_INIT(0xFFFFFF), .near_light = RGB_INIT(0xFFFFFF),
            .cloud = RGB_INIT(0x686E64), .hidden_parallax = 0.04F},
        [WEATHER_STORM] = {
            RGB_INIT(0x2C3048), RGB_INIT(0x3C4058), RGB_INIT(0x607080), RGB_INIT(0xC0E0C0),
            .far_light = RGB_INIT(0x889098), .near_light = RGB_INIT(0xE4E4F4),
            .cloud = RGB_INIT(0x484058), .hidden_parallax = 0.04F},
    },
    .motes = {"factory/spark", .spacing = 105, .velocity = {6, -16}, .wander = 7,
              .colours = {RGB_INIT(0xFF8838), RGB_INIT(0xFFB858), RGB_INIT(0xFF6A2B), RGB_INIT(0xB8B0B0)}},
    .leaves = {RGB_INIT(0xD8D0C0), RGB_INIT(0x8C8C98), RGB_INIT(0xA86448), RGB_INIT(0xB0A890)},
    .glint = {225, 232, 240, 170},
    .layers = {
        /* The first is overhead, and only a tall window shows it. */
        {&smog, .parallax = 0.02F, .foot = -270, .stride = 70, .rise = 800,
         .shrink = 0.45F, .drift = 2, .sail = 14, .tint = RGB_INIT(0x8890A8)},
        {&smog, .parallax = 0.02F, .foot = -150, .stride = 170, .gaps = 0.1F, .rise = 70,
         .shrink = 0.35F, .drift = -2.6F, .sail = 24, .tint = RGB_INIT(0xC8C8D8)},
        {&airships, .parallax = 0.035F, .foot = -135, .stride = 700, .rise = 40,
         .shrink = 0.35F, .drift = -1.5F, .sail = 6, .tint = RGB_INIT(0xFFFFFF)},
        {&skyline, .parallax = 0.06F, .foot = -22, .stride = 230, .shrink = 0.1F,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x7C8C8C)},
        {&works, .parallax = 0.16F, .foot = -4, .stride = 165, .shrink = 0.1F,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x525E6C)},
        {&yard, .parallax = 0.34F, .foot = 8, .stride = 70,
         .tint = RGB_INIT(0xFFFFFF), .haze = RGB_INIT(0x343C4E)},
        /* These two show when the camera climbs. */
        {&dump, .parallax = 0.41F, .foot = 44, .stride = 76, .shrink = 0.3F,
         .tint = RGB_INIT(0xE8E8F0), .haze = RGB_INIT(0x343C4E)},
        {&dump, .parallax = 0.5F, .foot = 72, .stride = 70, .shrink = 0.25F,
         .tint = RGB_INIT(0xD0D0DC), .haze = RGB_INIT(0x343C4E)},
    },
    .soil = RGB_INIT(0x5C7C84), .deep_soil = RGB_INIT(0x282E44),
    .cave_wall = RGB_INIT(0x443444), .cave_shadow = RGB_INIT(0x201828), .pit = RGB_INIT(0x140C18),
    .deep_tint = RGB_INIT(0x78789C), .cave_tint = RGB_INIT(0xE0D8E0),
    .water = RGB_INIT(0x58C8A8), .deep_water = RGB_INIT(0x206870),
    .soil_facing = "ground/plates", .cave_facing = "ground/bricks",
    .clutter = 0.36F,
    .props = &props, .cave_props = &cave_props,
    .plants = &plants, .cave_plants = &cave_plants, .shore_plants = &shore_plants,
    .water_plants = &water_plants, .hanging = &hanging, .cave_hanging = &cave_hanging,
    .buried = &buried, .treasures = &treasures, .cave_marks = &cave_marks,
};
/* clang-format on */
