#include "view/actors/cutouts.h"
#include "pecking/view/dice.h"
#include "pecking/view/palette.h"
#include "view/actors/collage.h"
#include "view/actors/motion.h"

enum { CLUMP_SIDE = 3, CLUMP_HENS = CLUMP_SIDE * CLUMP_SIDE, CLUMP_SALT = 0xC10B };

static const Box hen_box = {-13, -21, 26, 22};
static const Box clump_box = {-29, -26, 58, 50};
static const float hen_middle = 9;
static const int hen_frames[BUSTLE_COUNT] = {4, 4, 2, 1};
/* Flying hens make no clumps of their own. */
static const int clump_frames[BUSTLE_COUNT] = {2, 0, 1, 1};

static HenPose pose_for(Bustle bustle, Breed breed, float phase) {
    float turn = phase * FULL_TURN;
    switch (bustle) {
    case BUSTLE_RUNNING:
        return (HenPose){.breed = breed, .stride = 1, .step = turn};
    case BUSTLE_FLYING:
        return (HenPose){.breed = breed, .tucked = 1, .wings = 1, .flap = turn + 0.5F};
    case BUSTLE_ASLEEP:
        return hen_pose_asleep((int32_t)breed, 0);
    default:
        return (HenPose){.breed = breed, .peck = phase};
    }
}

static SpriteId make_hen(Figures figures, Bustle bustle, Breed breed, float phase) {
    Collage collage = collage_begin(figures.canvas, hen_box);
    figures.collage = &collage;
    HenPose pose = pose_for(bustle, breed, phase);
    pose.breed = breed;
    figures_draw_hen(&figures, pose, placed_at((Vec2){0, 0}));
    return collage_end(&collage, 1);
}

/* Combs are drawn in, or a crowd would be nothing but red. */
static void add_to_clump(const Figures *figures, Bustle bustle, int kind, int place, float phase) {
    Dice dice = dice_for(CLUMP_SALT + bustle, kind, place);
    static const Breed breeds[CLUMP_HENS] = {BREED_WHITE, BREED_BUFF,  BREED_WHITE,
                                             BREED_BROWN, BREED_WHITE, BREED_BUFF,
                                             BREED_WHITE, BREED_BLUE,  BREED_WHITE};
    bool running = bustle == BUSTLE_RUNNING;
    phase += dice_between(&dice, 0, 1);
    HenPose pose =
        pose_for(running && dice_chance(&dice, 0.4F) ? BUSTLE_FLYING : bustle, BREED_WHITE, phase);
    pose.breed = breeds[(place * (1 + kind % 2 * 3) + kind * 4) % CLUMP_HENS];
    pose.peck = dice_between(&dice, -0.4F, 0.3F);
    pose.curled = dice_between(&dice, 0.8F, 1.6F);
    pose.sitting = 1;
    pose.squawking = running && dice_chance(&dice, 0.2F);
    pose.eyes = pose.squawking ? EYES_WIDE : pose.eyes;

    int row = place / CLUMP_SIDE - 1;
    float column = (float)(place % CLUMP_SIDE - 1) + (row == 0 ? 0.17F : -0.17F);
    float bounce = running ? 1.1F * sinf(phase * FULL_TURN) : 0;
    Placement placement =
        placed_at((Vec2){column * CLUMP_WIDTH / CLUMP_SIDE + dice_between(&dice, -1.5F, 1.5F),
                         (float)row * CLUMP_HEIGHT / CLUMP_SIDE + hen_middle - 2 + bounce +
                             dice_between(&dice, -2, 2)});
    placement.angle = dice_between(&dice, -0.3F, 0.3F);
    placement.scale.x = !running && dice_chance(&dice, 0.3F) ? -1 : 1;
    figures_draw_hen(figures, pose, placement);
}

static SpriteId make_clump(Figures figures, Bustle bustle, int kind, float phase) {
    static const int strides[] = {2, 4, 5, 7}; /* each visits all nine places */
    Collage collage = collage_begin(figures.canvas, clump_box);
    figures.collage = &collage;
    for (int nth = 0; nth < CLUMP_HENS; nth++) {
        int place = (kind + nth * strides[(size_t)kind % SDL_arraysize(strides)]) % CLUMP_HENS;
        add_to_clump(&figures, bustle, kind, place, phase);
    }
    return collage_end(&collage, 1);
}

Cutouts cutouts_make(const Figures *figures) {
    Cutouts cutouts = {.canvas = figures->canvas};
    for (Bustle bustle = 0; bustle < BUSTLE_COUNT; bustle++) {
        for (int i = 0; i < BREED_COUNT * hen_frames[bustle]; i++) {
            int frame = i / BREED_COUNT;
            cutouts.hens[bustle][i % BREED_COUNT][frame] =
                make_hen(*figures, bustle, (Breed)(i % BREED_COUNT),
                         (float)frame / (float)hen_frames[bustle]);
        }
        for (int i = 0; i < CLUMP_KINDS * clump_frames[bustle]; i++) {
            int frame = i / CLUMP_KINDS;
            cutouts.clumps[bustle][i % CLUMP_KINDS][frame] =
                make_clump(*figures, bustle, i % CLUMP_KINDS, (float)frame / CLUMP_FRAMES);
        }
    }
    return cutouts;
}

bool cutouts_prepare(const Cutouts *cutouts, int32_t nth, float zoom) {
    for (Bustle bustle = 0; bustle < BUSTLE_COUNT; bustle++) {
        if (nth < CLUMP_KINDS * clump_frames[bustle]) {
            canvas_prepare(cutouts->canvas,
                           cutouts->clumps[bustle][nth % CLUMP_KINDS][nth / CLUMP_KINDS], zoom);
            return true;
        }
        nth -= CLUMP_KINDS * clump_frames[bustle];
        if (nth < BREED_COUNT * hen_frames[bustle]) {
            canvas_prepare(cutouts->canvas,
                           cutouts->hens[bustle][nth % BREED_COUNT][nth / BREED_COUNT], zoom);
            return true;
        }
        nth -= BREED_COUNT * hen_frames[bustle];
    }
    return false;
}

static int frame_at(float phase, int frames) {
    return (int)(fraction(phase) * (float)frames) % frames;
}

SpriteId cutout_hen(const Cutouts *cutouts, Bustle bustle, Breed breed, float phase) {
    return cutouts->hens[bustle][breed][frame_at(phase, hen_frames[bustle])];
}

SpriteId cutout_clump(const Cutouts *cutouts, Bustle bustle, uint32_t number, float phase) {
    bustle = bustle == BUSTLE_FLYING ? BUSTLE_RUNNING : bustle;
    return cutouts->clumps[bustle][number % CLUMP_KINDS][frame_at(phase, clump_frames[bustle])];
}
