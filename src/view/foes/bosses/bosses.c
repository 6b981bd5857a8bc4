#include "view/foes/bosses/bosses.h"
#include "view/foes/bosses/props.h"

BossMoment boss_moment(const BossKit *kit, const World *world, const Foe *boss, int32_t clock,
                       float blend) {
    return (BossMoment){kit, &boss->info, foe_look(boss, blend), (float)clock - 1 + blend,
                        showdown_ground(world, &boss->info)};
}

static void draw_shadow(const BossMoment *boss) {
    float near = 1 - ramp(boss->ground.y - boss->look.feet.y, 0, BOSS_FURTHEST_FALL);
    Placement shadow = {{boss->look.feet.x, boss->ground.y + 1},
                        {5, 1.6F},
                        0,
                        colour_faded(COLOUR_WHITE, 0.4F * near)};
    foe_kit_draw(&boss->kit->small, MARK_SHADOW, shadow);
}

void boss_draw(const BossMoment *boss) {
    const BossArt *art = species_of(boss->info)->boss;
    if (boss->info->mood == FOE_GONE) {
        art->draw_defeat(boss);
        return;
    }
    draw_shadow(boss);
    draw_mark_beam(boss);
    art->draw(boss);
}

void boss_draw_signs(const BossMoment *boss) {
    if (boss->info->mood != FOE_GONE) {
        draw_mark(boss);
        species_of(boss->info)->boss->draw_signs(boss);
    }
}
