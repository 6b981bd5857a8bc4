/* Small random changes to JSON that leave it JSON, and mostly leave it fit for its reader. */
#pragma once
#include "support/dice.h"
#include <cjson/cJSON.h>
#include <stddef.h>

/* libFuzzer's own mutations, which know the dictionary and what the target has compared. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

/* Changes, copies or removes one value. */
void tree_edit(cJSON *tree, Dice *dice);
/* Copies a value of the donor's into a place that is reached by the same keys. */
void tree_graft(cJSON *tree, const cJSON *donor, Dice *dice);
