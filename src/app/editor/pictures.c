#include "app/editor/pictures.h"
#include "pecking/view/teams.h"

enum { MOST_PARTS = 4 };

#define SHARP_SCALE 1.3F
#define COLOUR_WATER RGB_COLOUR(0x4FA9DD)
#define COLOUR_SOIL RGB_COLOUR(0xA5643C)

typedef struct {
    const char *sprite;
    Vec2 at;
    bool painted; /* drawn in grey, to take the colour of its badge */
} Part;

/* The middle is in the sprites' own units, and is put at the picture's centre. */
typedef struct {
    float scale;
    Vec2 middle;
    Part parts[MOST_PARTS];
} Collage;

#define PART(name, x, y)                                                                           \
    { (name), {(x), (y)}, false }
#define PAINTED(name, x, y)                                                                        \
    { (name), {(x), (y)}, true }

static const Collage collages[ENTITY_TYPE_COUNT] = {
    [ENTITY_COOP] = {0.24F, {-1, -39}, {PART("things/coop", 0, 0)}},
    [ENTITY_CHECKPOINT] = {0.33F,
                           {8, -28},
                           {PART("things/flagpole", 0, 0), PART("things/flag", 1, -50)}},
    [ENTITY_SIGN] = {0.68F, {0, -12}, {PART("things/sign", 0, 0)}},
    [ENTITY_GRAIN] = {0.75F, {0, -7}, {PART("things/grain", 0, 0)}},
    [ENTITY_PLATE] = {0.78F,
                      {0, -2},
                      {PAINTED("devices/plate_cap", 0, -1), PART("devices/plate_bed", 0, 0)}},
    [ENTITY_DOOR] = {0.56F,
                     {8, 16},
                     {PART("devices/door", 0, 0), PART("devices/door", 0, 16),
                      PAINTED("devices/emblem_diamond", 8, 16)}},
    [ENTITY_PLATFORM] = {0.45F,
                         {24, 3},
                         {PART("devices/cog", 24, 11), PART("devices/deck_beam", 0, 0),
                          PART("devices/deck", 0, 0), PART("editor/to_and_fro", 24, -10)}},
    [ENTITY_PERCH] = {0.66F, {0, -12}, {PART("devices/perch", 0, 0)}},
    [ENTITY_BELL] = {0.95F, {0, 7.5F}, {PART("devices/clapper", 0, 0), PART("devices/bell", 0, 0)}},
    [ENTITY_SPLITTER] = {0.72F, {0, -31}, {PART("devices/fork", 0, 0)}},
    [ENTITY_SPRING] = {0.85F,
                       {0, -7},
                       {PART("devices/coil", 0, -1.5F), PART("devices/spring_foot", 0, 0),
                        PART("devices/spring_pad", 0, -10)}},
    [ENTITY_FAN] = {0.44F,
                    {0, -12},
                    {PART("devices/fan_duct", 0, 0), PART("devices/fan_blades", 0, -9.6F)}},
    [ENTITY_FOX] = {0.85F,
                    {2, -3},
                    {PART("fox/ear", -4, -3), PART("fox/head", 0, 0),
                     PART("foe/eye_sly", 1.5F, -1.5F)}},
    [ENTITY_HAWK] = {0.9F, {1, 0}, {PART("hawk/head", 0, 0), PART("foe/eye_fierce", 1.5F, -1.5F)}},
    [ENTITY_AIRSHIP] = {0.115F,
                        {-3, 10},
                        {PART("airship/gondola", 0, 50), PART("airship/balloon", 0, 0)}},
    [ENTITY_GREAT_HAWK] = {0.95F,
                           {1, -2},
                           {PART("great_hawk/head", 0, 0), PART("foe/eye_fierce", 1.3F, -1),
                            PART("great_hawk/crown", -0.5F, -4.6F)}},
    [ENTITY_MACHINE] = {0.15F,
                        {6, -68},
                        {PART("machine/chimney", -32, -92), PART("machine/hammer", 44, -88),
                         PART("machine/treads", 0, 0), PART("machine/boiler", 0, -60)}},
};

static SpriteId sprite_named(const Painter *painter, const char *name) {
    return canvas_sprite_detailed(painter->canvas, name, SHARP_SCALE);
}

void picture_of_sprite(const Painter *painter, const char *name, Placement placement) {
    canvas_draw(painter->canvas, sprite_named(painter, name), placement);
}

static void draw_collage(const Painter *painter, const Collage *collage, Vec2 centre, float scale) {
    scale *= collage->scale;
    for (const Part *part = collage->parts; part < collage->parts + MOST_PARTS && part->sprite;
         part++) {
        Vec2 at = {centre.x + (part->at.x - collage->middle.x) * scale,
                   centre.y + (part->at.y - collage->middle.y) * scale};
        /* Rasterised at the size it is shown, so that a large drawing does not shimmer. */
        SpriteId sprite = canvas_sprite_detailed(painter->canvas, part->sprite, collage->scale);
        canvas_draw(painter->canvas, sprite,
                    (Placement){at, {scale, scale}, 0, part->painted ? COLOUR_COMB : COLOUR_WHITE});
    }
}

void picture_of_team(const Painter *painter, int32_t team, Vec2 centre, float scale) {
    scale *= 0.85F;
    team_draw_emblem(&painter->figures, team, (Placement){centre, {scale, scale}, 0, COLOUR_WHITE});
}

void picture_of_entity(const Painter *painter, EntityType type, Vec2 centre, float scale) {
    Vec2 feet = {centre.x, centre.y + 8.5F * scale};
    if (type == ENTITY_LEADER) {
        paint_hen(painter, (HenPose){.leader = true}, feet, 0.85F * scale);
    } else if (type == ENTITY_HEN) {
        feet.y -= 2 * scale;
        paint_hen(painter, hen_pose_asleep(1, 0), feet, scale);
        picture_of_sprite(painter, "particle/snore",
                          (Placement){{centre.x - 4 * scale, centre.y - 6 * scale},
                                      {0.8F * scale, 0.8F * scale},
                                      0,
                                      COLOUR_WHITE});
    } else if (type == ENTITY_OWLET) {
        paint_icon(painter, ICON_OWLET, centre, scale);
    } else if (type == ENTITY_TEAM) {
        float apart = 3.5F * scale;
        picture_of_team(painter, 0, (Vec2){centre.x - apart, centre.y - apart}, 0.75F * scale);
        picture_of_team(painter, 1, (Vec2){centre.x + apart, centre.y + apart}, 0.75F * scale);
    } else {
        SDL_assert_release(collages[type].parts[0].sprite); /* a new type needs its row */
        draw_collage(painter, &collages[type], centre, scale);
    }
}

/* The nth square of a sheet. */
static void draw_square(const Painter *painter, const char *sheet, int nth, Box box,
                        SDL_Color tint) {
    SpriteId sprite = sprite_named(painter, sheet);
    Box whole = canvas_sprite_box(painter->canvas, sprite);
    Box square = {whole.x + TILE_UNITS * (float)nth, whole.y, TILE_UNITS, TILE_UNITS};
    canvas_draw_part(painter->canvas, sprite, square, box, tint);
}

void picture_of_tile(const Painter *painter, Tile tile, Vec2 centre, float scale) {
    Box box = box_around(centre, TILE_UNITS * scale, TILE_UNITS * scale);
    Placement placement = {centre, {scale, scale}, 0, COLOUR_WHITE};
    switch (tile) {
    case TILE_SOLID:
        canvas_fill_round(painter->canvas, (Box){box.x, box.y + box.h / 4, box.w, box.h * 3 / 4}, 2,
                          COLOUR_SOIL);
        draw_square(painter, "farm/ground/grass", 2, box, COLOUR_WHITE);
        break;
    case TILE_ONE_WAY:
        draw_square(painter, "farm/ground/plank", 2, box_moved(box, 0, box.h / 5), COLOUR_WHITE);
        break;
    case TILE_SPIKES:
        placement.at.y += 5 * scale;
        picture_of_sprite(painter, "farm/ground/spikes", placement);
        break;
    case TILE_WATER:
        draw_square(painter, "farm/ground/wave", 0, box, COLOUR_WATER);
        draw_square(painter, "farm/ground/foam", 0, box, COLOUR_WHITE);
        break;
    case TILE_CORN:
        picture_of_sprite(painter, "things/corn", placement);
        break;
    case TILE_CRACKED:
        draw_square(painter, "blocks/cracked", 0, box, COLOUR_WHITE);
        break;
    case TILE_STONE:
        draw_square(painter, "blocks/stone", 0, box, COLOUR_WHITE);
        break;
    case TILE_CRUMBLING:
        picture_of_sprite(painter, "blocks/crumbling", placement);
        break;
    default:
        picture_of_sprite(painter, "editor/air", placement);
        break;
    }
}
