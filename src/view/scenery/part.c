#include "view/scenery/part.h"
#include "pecking/view/dice.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

enum { PUFFS = 7, SPARKS = 6 };
static const float puff_seconds = 7, spark_seconds = 2.2F;
/* The share of each round of sparks for which they fly. */
static const float spark_flight = 0.4F;

/* What sways no more than this is large, and in low detail it stands still. */
static const float tree_sway = 0.02F;

/* Gusts travel along the level, so neighbours bend one after another. */
static float bend(float x, Breeze breeze) {
    float seconds = breeze.seconds;
    float sway =
        0.65F * sinf(seconds * 1.7F - x * 0.021F) + 0.35F * sinf(seconds * 2.9F - x * 0.057F);
    float flutter = sinf(seconds * 9 - x * 0.11F);
    return sway + tanhf(breeze.wind) * (5.5F + flutter);
}

/* Scattered pieces all differ in size, which keeps them out of step and does not scroll. */
static float phase_of(const Part *part, Placement placement) {
    return placement.scale.x * 97 + part->at.x * 0.37F;
}

static void draw_smoke(Canvas *canvas, SpriteId sprite, const Part *part, Placement source,
                       Breeze breeze) {
    float lean = tanhf(0.3F + 1.5F * breeze.wind);
    for (int i = 0; i < PUFFS; i++) {
        float age =
            fraction(breeze.seconds / puff_seconds + (float)i / PUFFS + phase_of(part, source));
        float size = mix(0.25F, 1, age);
        Placement puff = {source.at,
                          {source.scale.y * size, source.scale.y * size},
                          0,
                          colour_faded(source.tint, ramp(age, 0, 0.06F) * (1 - age))};
        puff.scale.x *= i % 2 ? -1 : 1;
        puff.at.x += part->amount * age * (lean * age + 0.06F * sinf(age * 7 + (float)i * 2));
        puff.at.y -= part->amount * age * (1 - 0.5F * fabsf(lean) * age);
        canvas_draw(canvas, sprite, puff);
    }
}

static void draw_sparks(Canvas *canvas, SpriteId sprite, const Part *part, Placement source,
                        Breeze breeze) {
    float rounds = breeze.seconds / spark_seconds + phase_of(part, source);
    float age = fraction(rounds) / spark_flight;
    for (int i = 0; i < SPARKS && age < 1; i++) {
        Dice dice = dice_for(0, (int32_t)floorf(rounds), i);
        Placement spark = source;
        spark.at.x += part->amount * age * dice_between(&dice, -0.6F, 0.6F);
        spark.at.y += part->amount * age * (age - dice_between(&dice, 0, 1.2F));
        spark.tint = colour_faded(source.tint, 1 - age * age);
        canvas_draw_glowing(canvas, sprite, spark);
    }
}

void part_draw(Canvas *canvas, SpriteId sprite, const Part *part, Placement placement,
               Breeze breeze) {
    float phase = phase_of(part, placement);
    switch (part->motion) {
    case PART_STILL:
        break;
    case PART_SWAYING:
        if (!canvas_low_detail(canvas) || fabsf(part->amount) > tree_sway) {
            placement.angle += part->amount * bend(placement.at.x, breeze);
        }
        break;
    case PART_TURNING:
        placement.angle += part->amount * breeze.seconds;
        break;
    case PART_BOBBING:
        placement.at.y += part->amount * sinf(breeze.seconds * 1.3F + phase);
        break;
    case PART_SMOKING:
        draw_smoke(canvas, sprite, part, placement, breeze);
        return;
    case PART_SPARKING:
        draw_sparks(canvas, sprite, part, placement, breeze);
        return;
    case PART_GLOWING:
        placement.tint = colour_faded(
            placement.tint, 1 - part->amount * (1 + sinf(breeze.seconds * 1.9F + phase)) / 2);
        canvas_draw_glowing(canvas, sprite, placement);
        return;
    }
    canvas_draw(canvas, sprite, placement);
}

float part_throw(const Part *part) {
    return part->motion == PART_SMOKING || part->motion == PART_SPARKING ? part->amount : 0;
}
