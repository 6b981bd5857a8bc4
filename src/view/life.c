#include "view/life.h"
#include "pecking/sim/observe.h"

bool life_load(Life *life, Canvas *canvas, Font *font, const World *world, Viewpoint viewpoint) {
    *life = (Life){0};
    if (world_level(world)->mode == MODE_BRAWL) {
        life->melee = melee_create(canvas, font, world, viewpoint);
        return life->melee;
    }
    life->actors = actors_create(canvas, font, world, viewpoint);
    life->foes = foes_create(canvas, world);
    return life->actors && life->foes;
}

void life_free(Life *life) {
    melee_destroy(life->melee);
    actors_destroy(life->actors);
    foes_destroy(life->foes);
}

void life_tick(Life *life, Viewpoint viewpoint) {
    if (life->melee) {
        melee_tick(life->melee, viewpoint);
    } else {
        foes_tick(life->foes);
        actors_watch(life->actors, viewpoint);
        actors_tick(life->actors);
    }
}

void life_rewound(Life *life, Viewpoint viewpoint) {
    if (!life->melee) {
        foes_rewound(life->foes);
        actors_watch(life->actors, viewpoint);
        actors_rewound(life->actors);
    }
}

float life_looming(const Life *life) {
    return life->melee ? 0 : actors_looming(life->actors);
}

void life_draw_homes(Life *life, float blend) {
    if (life->melee) {
        melee_draw_starts(life->melee, blend);
    } else {
        actors_draw_floods(life->actors, blend);
        foes_draw_homes(life->foes);
    }
}

void life_draw_bosses(Life *life, float blend) {
    if (!life->melee) {
        foes_draw_bosses(life->foes, false, blend);
    }
}

/* No crowd hides a foe, and no foe a leader. */
void life_draw_crowd(Life *life, float blend) {
    if (life->melee) {
        melee_draw_crowd(life->melee, blend);
    } else {
        actors_draw_crowd(life->actors, blend);
        foes_draw_bodies(life->foes, blend);
    }
}

void life_draw_leaders(Life *life, float blend) {
    if (!life->melee) {
        foes_draw_bosses(life->foes, true, blend);
        actors_draw_leaders(life->actors, blend);
        foes_draw_marks(life->foes, blend);
    }
}

void life_draw_flocks_aim(Life *life, float blend) {
    if (!life->melee) {
        foes_draw_reticule(life->foes, blend);
    }
}

void life_draw_players(Life *life, float blend) {
    if (life->melee) {
        melee_draw_players(life->melee, blend);
    }
}

void life_draw_markers(Life *life, Viewpoint viewpoint, float blend) {
    if (life->melee) {
        melee_draw_markers(life->melee, viewpoint, blend);
    }
}
