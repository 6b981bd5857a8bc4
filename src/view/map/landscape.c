#include "view/map/landscape.h"
#include "pecking/view/palette.h"
#include "view/map/lands.h"
#include <math.h>

/* Trees go in first, along the back, or the small things would leave them no room. */
static const struct {
    KitRole role;
    int tries, most;
    float scale, least_height, depth; /* `depth` is the ground that each keeps clear */
    float front;
} sowings[] = {{KIT_PROPS, 40, 3, 0.56F, 30, 12, -36},
               {KIT_PROPS, 60, 5, 0.66F, 0, 15, ISLAND_FRONT - 4},
               {KIT_PLANTS, 40, 12, 0.75F, 0, 5, ISLAND_FRONT - 4}};
enum { MOST_A_PLOT = 1 + 3 + 5 + 12 };
/* A stop's plot can clash only with so many before and after it. */
enum { NEAR_PLOTS = 2 };

/* Of the sheet that an island is cut from. */
static const float end_width = 50, middle_width = 120;
static const Vec2 coop_place = {46, 2};
static const float coop_scale = 0.55F;

/* Plants one island, a stop's plot at a time. */
typedef struct {
    Landscape *landscape;
    const Island *island;
    int32_t first, count; /* of the features: the island's first, and all so far */
    int32_t stop;
    Dice dice;
} Gardener;

static void load_kits(Landscape *landscape, Theme theme) {
    static const ThemeArt map_folder = {.folder = "map"};
    const ThemeArt *art = theme_art(theme);
    const LandArt *land = land_art(theme);
    Kit *kits = landscape->kits[theme];
    if (!kits->set) {
        kit_load(&kits[KIT_FIELDS], landscape->canvas, &map_folder, &land->fields);
        kit_load(&kits[KIT_LANDMARKS], landscape->canvas, &map_folder, &land->landmarks);
        kit_load(&kits[KIT_SET_PIECE], landscape->canvas, &map_folder, &land->set_piece);
        kit_load(&kits[KIT_PROPS], landscape->canvas, art, art->props);
        kit_load(&kits[KIT_PLANTS], landscape->canvas, art, art->plants);
    }
}

static Box outline_of(const Feature *feature) {
    Box box = feature->kit->boxes[feature->piece];
    Vec2 at = feature->placement.at;
    float size = feature->placement.scale.y;
    return (Box){at.x + box.x * size, at.y + box.y * size, box.w * size, box.h * size};
}

static bool hides_the_way(const Gardener *gardener, Box outline) {
    const Survey *survey = gardener->landscape->survey;
    int32_t first = SDL_max(gardener->stop - NEAR_PLOTS, 0);
    int32_t last = SDL_min(gardener->stop + NEAR_PLOTS, survey->stop_count - 1);
    for (int32_t stop = first; stop <= last; stop++) {
        Vec2 at = survey->stops[stop].at;
        if (boxes_overlap(outline, (Box){at.x - 28, at.y - 14, 56, 46})) {
            return true;
        }
    }
    int32_t from = first > 0 ? (int32_t)(survey->stops[first].distance / ROAD_STEP) : 0;
    for (int32_t i = from; (float)i * ROAD_STEP < survey->stops[last].distance; i++) {
        if (boxes_overlap(outline, box_around(survey->road[i], 14, 14))) {
            return true;
        }
    }
    return gardener->first == 0 &&
           boxes_overlap(outline, (Box){coop_place.x - 22, coop_place.y - 40, 44, 44});
}

static bool treads_on(const Gardener *gardener, Box footing, int32_t from, int32_t end) {
    for (int32_t i = SDL_max(from, gardener->first); i < SDL_min(end, gardener->count); i++) {
        if (boxes_overlap(footing, gardener->landscape->features[i].footing)) {
            return true;
        }
    }
    return false;
}

/* An island's first features are its landmarks, one for each stop. */
static bool is_crowded(const Gardener *gardener, Box footing) {
    int32_t landmark = gardener->first + gardener->stop - gardener->island->first_stop;
    return treads_on(gardener, footing, landmark - NEAR_PLOTS, landmark + NEAR_PLOTS + 1) ||
           treads_on(gardener, footing, gardener->count - NEAR_PLOTS * MOST_A_PLOT,
                     gardener->count);
}

/* What fills the bend at a stop. Where there is none it has no kit. */
static Feature landmark_at(const Gardener *gardener) {
    const Survey *survey = gardener->landscape->survey;
    const Kit *kits = gardener->landscape->kits[gardener->island->theme];
    int32_t nth = gardener->stop - gardener->island->first_stop;
    float x = survey->stops[gardener->stop].at.x;
    Feature feature = {0};
    if (survey_is_set_piece(survey, gardener->stop)) {
        feature = (Feature){.kit = &kits[KIT_SET_PIECE], .placement = placed_at((Vec2){x, -4})};
    } else if (nth % 4 == 0) {
        feature =
            (Feature){.kit = &kits[KIT_LANDMARKS], .placement = placed_at((Vec2){x + 8, -16})};
    } else if (nth % 4 == 2) {
        feature = (Feature){.kit = &kits[KIT_FIELDS], .placement = placed_at((Vec2){x, 30})};
    } else {
        return feature;
    }
    feature.piece = nth / 4 % feature.kit->count;
    feature.footing = outline_of(&feature);
    /* A tree may stand well behind a building, but nothing close before it. */
    float sky = fmaxf(feature.footing.h - 44, 0);
    feature.footing.y += sky;
    feature.footing.h += 12 - sky;
    return feature;
}

static void try_to_plant(Gardener *gardener, size_t sowing) {
    const Island *island = gardener->island;
    const Kit *kit = &gardener->landscape->kits[island->theme][sowings[sowing].role];
    Dice *dice = &gardener->dice;
    Vec2 at = gardener->landscape->survey->stops[gardener->stop].at;
    bool is_end = gardener->stop == island->first_stop ||
                  gardener->stop == island->first_stop + island->stop_count - 1;
    at.x += dice_between(dice, -1, 1) * (is_end ? 76.0F : 44.0F);
    at.y = dice_between(dice, ISLAND_BACK + 4, sowings[sowing].front);
    Feature feature = {.kit = kit, .piece = dice_below(dice, kit->count)};
    feature.placement = scattered_at(at, 0.2F, dice);
    feature.placement.scale.x *= sowings[sowing].scale;
    feature.placement.scale.y *= sowings[sowing].scale;
    Box outline = outline_of(&feature);
    feature.footing = box_around(at, outline.w * 0.75F, sowings[sowing].depth);
    bool is_ashore = outline.x > island->left + 16 && outline.x + outline.w < island->right - 16;
    if (is_ashore && outline.h >= sowings[sowing].least_height &&
        !is_crowded(gardener, feature.footing) && !hides_the_way(gardener, outline)) {
        gardener->landscape->features[gardener->count++] = feature;
    }
}

static void plant_plot(Gardener *gardener) {
    for (size_t sowing = 0; sowing < SDL_arraysize(sowings); sowing++) {
        int32_t enough = gardener->count + sowings[sowing].most;
        for (int i = 0; i < sowings[sowing].tries && gardener->count < enough; i++) {
            try_to_plant(gardener, sowing);
        }
    }
}

static int by_depth(const void *a, const void *b) {
    float first = ((const Feature *)a)->placement.at.y;
    float second = ((const Feature *)b)->placement.at.y;
    return (first > second) - (first < second);
}

/* Returns the count of features after it. */
static int32_t plant_island(Landscape *landscape, int32_t number) {
    const Island *island = &landscape->survey->islands[number];
    int32_t first = landscape->firsts[number];
    int32_t end = island->first_stop + island->stop_count;
    Gardener gardener = {landscape, island, first, first, 0, dice_for(1, number, 0)};
    load_kits(landscape, island->theme);
    for (gardener.stop = island->first_stop; gardener.stop < end; gardener.stop++) {
        landscape->features[gardener.count++] = landmark_at(&gardener);
    }
    for (gardener.stop = island->first_stop; gardener.stop < end; gardener.stop++) {
        plant_plot(&gardener);
    }
    SDL_qsort(&landscape->features[first], (size_t)(gardener.count - first), sizeof(Feature),
              by_depth);
    return gardener.count;
}

bool landscape_plant(Landscape *landscape, Canvas *canvas, const Survey *survey) {
    landscape->canvas = canvas;
    landscape->survey = survey;
    landscape->features = SDL_calloc((size_t)survey->stop_count * MOST_A_PLOT, sizeof(Feature));
    landscape->firsts = SDL_calloc((size_t)survey->island_count + 1, sizeof(int32_t));
    if (!landscape->features || !landscape->firsts) {
        return false;
    }
    for (int32_t i = 0; i < survey->island_count; i++) {
        landscape->firsts[i + 1] = plant_island(landscape, i);
    }
    return true;
}

void landscape_free(Landscape *landscape) {
    SDL_free(landscape->features);
    SDL_free(landscape->firsts);
}

void landscape_draw_ground(const Landscape *landscape, int32_t island) {
    Canvas *canvas = landscape->canvas;
    const Island *shape = &landscape->survey->islands[island];
    SpriteId sheet = canvas_sprite(canvas, land_art(shape->theme)->ground);
    Box whole = canvas_sprite_box(canvas, sheet);
    float inland = shape->right - shape->left - 2 * end_width;
    int middles = SDL_max((int)lroundf(inland / middle_width), 1);
    /* Whole units, so that neighbours agree on the edge that they share. */
    float x = shape->left;
    for (int i = -1; i <= middles; i++) {
        Dice dice = dice_for(2, island, i);
        Box part = {middle_width * (float)dice_below(&dice, 2), whole.y, middle_width, whole.h};
        float next = roundf(shape->left + end_width + inland * (float)(i + 1) / (float)middles);
        if (i < 0 || i == middles) {
            part = (Box){i < 0 ? whole.x : 2 * middle_width, whole.y, end_width, whole.h};
            next = x + end_width;
        }
        canvas_draw_part(canvas, sheet, part, (Box){x, whole.y, next - x, whole.h}, COLOUR_WHITE);
        x = next;
    }
}

void landscape_draw_features(const Landscape *landscape, int32_t island, float seconds) {
    Canvas *canvas = landscape->canvas;
    Box seen = box_grown(canvas_visible(canvas), 80);
    SpriteId shadow = canvas_sprite(canvas, "map/dab");
    for (int32_t i = landscape->firsts[island]; i < landscape->firsts[island + 1]; i++) {
        const Feature *feature = &landscape->features[i];
        if (!feature->kit || !boxes_overlap(feature->footing, seen)) {
            continue;
        }
        if (feature->kit == &landscape->kits[landscape->survey->islands[island].theme][KIT_PROPS]) {
            Vec2 size = {feature->footing.w / 17, 0.5F};
            canvas_draw(
                canvas, shadow,
                (Placement){feature->placement.at, size, 0, colour_faded(COLOUR_INK, 0.16F)});
        }
        kit_draw(feature->kit, feature->piece, feature->placement, (Breeze){seconds, 0});
    }
    if (island == 0) {
        canvas_draw(canvas, canvas_sprite(canvas, "things/coop"),
                    (Placement){coop_place, {coop_scale, coop_scale}, 0, COLOUR_WHITE});
    }
}
