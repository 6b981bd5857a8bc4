/* The playground has one of everything, and its replay tries it all. */
#include "pecking/sim/events.h"
#include "pecking/sim/surroundings.h"
#include "shipped.h"
#include "support/check.h"
#include "support/watch.h"

#define PLAYGROUND "extras/playground.json"

/* A door's tile is never in a level. */
enum { LEVEL_TILES = TILE_DOOR, EVERY_TILE = (1 << LEVEL_TILES) - 1 };
/* Only a brawl has teams, and each boss has a level of his own. */
enum { EVERY_ENTITY = (1 << ENTITY_AIRSHIP) - 1 };

TEST(the_playground_has_every_tile_entity_and_form) {
    Level *level = shipped_level(PLAYGROUND);
    for (int32_t tile = 0; tile < LEVEL_TILES; tile++) {
        assert_int_not_equal(level_count_tiles(level, (Tile)tile), 0);
    }
    for (int32_t type = 0; type < ENTITY_TYPE_COUNT; type++) {
        assert_int_equal(level_count_entities(level, (EntityType)type) > 0,
                         EVERY_ENTITY >> type & 1);
    }
    assert_int_equal(level->forms, ALL_FORMS);
    level_destroy(level);
}

/* A bit for each that has been met. */
typedef struct {
    uint32_t tiles, entities, forms;
    bool has_pecked_a_fox;
} Tour;

/* The entity that has had an effect in this event. A leader has one whenever she jumps. */
static uint32_t entity_in(const World *world, const Event *event) {
    switch (event->kind) {
    case EVENT_JUMPED:
        return 1U << ENTITY_LEADER;
    case EVENT_HENS_JOINED:
        return 1U << ENTITY_HEN;
    case EVENT_OWLET_JOINED:
        return 1U << ENTITY_OWLET;
    case EVENT_WON:
        return 1U << ENTITY_COOP;
    case EVENT_CHECKPOINT:
        return 1U << ENTITY_CHECKPOINT;
    case EVENT_HIJACKED:
        return 1U << (focus_flock(world).perched ? ENTITY_PERCH : ENTITY_GRAIN);
    case EVENT_PLATE_PRESSED:
    case EVENT_DOOR_OPENED:
    case EVENT_BELL_RUNG:
    case EVENT_LINE_SPLIT:
    case EVENT_SPRUNG:
        return 1U << world_level(world)->entities[event->amount].type;
    case EVENT_FOE_WARNED:
    case EVENT_FOE_SCARED:
    case EVENT_FOE_STUNNED:
    case EVENT_FOE_ROUTED:
        return 1U << foe_info(world, event->amount).type;
    default:
        return 0;
    }
}

static void note_event(Tour *tour, const World *world, const Event *event) {
    uint32_t entity = entity_in(world, event);
    tour->entities |= entity;
    if (event->kind == EVENT_TILE_BROKEN) {
        tour->tiles |= 1U << event->amount;
    } else if (event->kind == EVENT_CORN_TAKEN) {
        tour->tiles |= 1U << TILE_CORN;
    } else if (event->kind == EVENT_FOE_ROUTED && entity == 1U << ENTITY_FOX) {
        tour->has_pecked_a_fox |= focus_flock(world).form == FORM_LINE;
    }
}

static bool is_at_a_sign(const Level *level, Point feet) {
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type == ENTITY_SIGN && entity->x == cell_of(feet.x) &&
            entity->y == cell_of(feet.y - 1)) {
            return true;
        }
    }
    return false;
}

/* Ground, planks and water are stood on, and air and spikes are stood in. */
static uint32_t tiles_underfoot(const World *world, Point base) {
    Tile on = world_tile(world, cell_of(base.x), cell_of(base.y));
    Tile in = world_tile(world, cell_of(base.x), cell_of(base.y - 1));
    return (on <= TILE_WATER ? 1U << on : 0) | (in <= TILE_SPIKES ? 1U << in : 0);
}

static void note_tick(const World *world, void *notes) {
    Tour *tour = notes;
    FlockInfo flock = focus_flock(world);
    tour->forms |= flock.built || flock.form == FORM_LINE ? 1U << flock.form : 0;
    tour->tiles |= flock.grounded ? tiles_underfoot(world, flock.base) : 0;
    tour->entities |= flock.lifted ? 1U << ENTITY_FAN : 0;
    tour->entities |= member_info(world, flock.leader).carried != 0 ? 1U << ENTITY_PLATFORM : 0;
    tour->entities |= is_at_a_sign(world_level(world), flock.feet) ? 1U << ENTITY_SIGN : 0;
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        note_event(tour, world, &events.items[i]);
    }
}

TEST(its_replay_meets_every_tile_and_entity_takes_every_form_and_pecks_a_fox) {
    Level *level = shipped_level(PLAYGROUND);
    Replay *replay = shipped_replay(PLAYGROUND);
    Tour tour = {0};

    assert_int_equal(play_through(level, replay, note_tick, &tour), STATUS_WON);

    assert_int_equal(tour.tiles, EVERY_TILE);
    assert_int_equal(tour.entities, EVERY_ENTITY);
    assert_int_equal(tour.forms, ALL_FORMS);
    assert_true(tour.has_pecked_a_fox);
    replay_destroy(replay);
    level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_playground_has_every_tile_entity_and_form),
        cmocka_unit_test(its_replay_meets_every_tile_and_entity_takes_every_form_and_pecks_a_fox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
