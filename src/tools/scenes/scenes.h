#pragma once
#include "pecking/tools/bench_scenes.h"

extern const BenchScene line_scene, flocks_scene, wake_scene, forms_scene, brawl_scene;
extern const BenchScene heap_scene, merge_scene, loss_scene, stray_scene;

typedef struct {
    int32_t leaders, asleep, freed; /* every other hen follows */
} Census;

bool census_holds(const World *world, Census expected);

/* Whether each of so many hens, from `first` on, is freed or at least this far to the right. */
bool hens_are_past(const World *world, MemberId first, int32_t count, int32_t x);

/* A fault, or NULL when the census holds and every living hen is at least this far to the right. */
const char *march_fault(const World *world, Census expected, int32_t x);

#define WRONG_COUNT "the count of hens is wrong"
#define LEFT_BEHIND "not every hen travelled"
