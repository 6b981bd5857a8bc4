/* Scenes played before a witness, whose achievements go to a store in memory. */
#pragma once
#include "app/progress/witness.h"
#include "nest.h"
#include "pecking/sim/rewind.h"
#include "support/stage.h"
#include "support/yard.h"

typedef struct {
    AchievementState stored[ACHIEVEMENT_COUNT];
    Toasts toasts;
    Achievements achievements;
    Course course;
    World *world;
    Rewind *rewind; /* NULL in a brawl */
    Witness witness;
} Trophies;

/* Begins an attempt, and ends any before it. It takes over the level. */
World *attempt(Trophies *trophies, Level *level);
void play(Trophies *trophies, unsigned buttons, int32_t ticks);
/* Fails after half a minute. */
void play_until(Trophies *trophies, unsigned buttons, EventKind kind);
void go_back(Trophies *trophies, int32_t ticks);

Trophies *trophies_open(void);
void trophies_close(Trophies *trophies);

/* A scene plays the feat if `in_full`, and else falls just short of it. */
typedef void Feat(Trophies *trophies, bool in_full);
void assert_only_the_full_feat_earns(Achievement achievement, Feat *feat);

/* The test of one achievement, followed by the body of its Feat. */
#define FEAT(achievement, sentence)                                                                \
    static Feat sentence##_scene;                                                                  \
    TEST(sentence) {                                                                               \
        assert_only_the_full_feat_earns(achievement, sentence##_scene);                            \
    }                                                                                              \
    static void sentence##_scene(Trophies *trophies, bool in_full)
