/* A film is a list of shots. A shot draws any moment of itself from the time
 * alone, so it has no state, and is as smooth as the display. Times are seconds. */
#pragma once
#include "view/audio/spot_effects.h"
#include "view/story/players.h"

/* The stretch of one shot's time that is heard in this tick. The audio may be NULL. */
typedef struct {
    Audio *audio;
    float from, to;
} Soundtrack;

/* Plays the effect if its time is in that stretch. */
void sound_at(const Soundtrack *track, float at, Effect effect, float volume);

typedef struct {
    float length;
    /* The time runs on past the length while the page turns to the next. */
    void (*draw)(const Stage *stage, float t);
    void (*sound)(const Soundtrack *track);
} Shot;

extern const Shot raid_shot, scattering_shot, dawn_shot;
extern const Shot wreck_shot, flood_shot, roost_shot;

/* Ends with NULL. */
typedef const Shot *const *Film;

float film_length(Film film);
void film_draw(Film film, Stage *stage, float seconds);
void film_sound(Film film, Soundtrack track);
