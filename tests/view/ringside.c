#include "view/ringside.h"
#include "support/check.h"
#include "view/brawl/callouts.h"
#include "view/brawl/ruckus.h"

static Box stage_of(const Ringside *ringside) {
    return box_grown(view_of(&ringside->camera), 4 * TILE_UNITS);
}

Ringside *ringside_open(Level *level) {
    Ringside *ringside = test_calloc(1, sizeof *ringside);
    ringside->world = world_begin(level);
    yard_pin_all(ringside->world);
    ringside->camera = camera_on(ringside->world);
    assert_true(troupe_init(&ringside->troupe, ringside->world, stage_of(ringside)));
    markers_cut(&ringside->markers, &ringside->troupe);
    return ringside;
}

void ringside_close(Ringside *ringside) {
    troupe_free(&ringside->troupe);
    world_finish(ringside->world);
    test_free(ringside);
}

void ringside_step(Ringside *ringside, Inputs inputs) {
    world_step_together(ringside->world, inputs);
    camera_tick(&ringside->camera, ringside->world, inputs.of[0], FILM_SCREEN);
    particles_tick(&ringside->particles, ringside->world);
    troupe_tick(&ringside->troupe, stage_of(ringside), 0);
    markers_tick(&ringside->markers, &ringside->troupe, &ringside->particles);
    ruckus_tick(&ringside->particles, &ringside->troupe);
    callouts_tick(&ringside->markers, &ringside->troupe, 1);
}

void ringside_play(Ringside *ringside, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        ringside_step(ringside, (Inputs){{{.buttons = (uint16_t)buttons}}});
    }
}

void ringside_capture(Ringside *ringside) {
    int32_t before = brawl_info(ringside->world).captures;
    for (int32_t tick = 0; brawl_info(ringside->world).captures == before; tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
        ringside_play(ringside, tick % 30 < 3 ? BUTTON_PECK : 0, 1);
    }
}

const Brawler *ringside_hen(const Ringside *ringside, MemberId hen) {
    const Brawler *shown = troupe_find(&ringside->troupe, hen);
    assert_non_null(shown);
    return shown;
}

Point ringside_feet(const Ringside *ringside, int32_t player) {
    return member_info(ringside->world, player_info(ringside->world, player).hen).feet;
}

int32_t ringside_particles(const Ringside *ringside, ParticleKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < ringside->particles.count; i++) {
        count += ringside->particles.items[i].kind == kind;
    }
    return count;
}
