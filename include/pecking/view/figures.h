/* The characters as jointed puppets, to draw in any pose, at any place and size. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/canvas.h"

typedef enum { BREED_WHITE, BREED_BROWN, BREED_BUFF, BREED_BLUE, BREED_COUNT } Breed;
typedef enum {
    EYES_OPEN,
    EYES_SHUT,
    EYES_HAPPY,
    EYES_WIDE,
    EYES_DIZZY,
    EYES_WINCING,
    EYES_FIERCE
} Eyes;

/* A team's headgear, tail and plumage. Her breed then picks the shade. */
typedef enum { DRESS_NONE, DRESS_SUN, DRESS_MOON, DRESS_COUNT } Dress;

/* All zeros is a white hen who stands and looks right. Amounts run from 0 to 1. */
typedef struct {
    Breed breed;
    Eyes eyes;
    bool leader;       /* wears the large comb */
    bool looking_back; /* over her shoulder */
    float stride;      /* how far the legs swing */
    float step;        /* where they are in the swing, in radians */
    float sitting;     /* sunk onto her legs */
    float tucked;      /* legs trailing, as in flight */
    float wings;       /* from folded to spread */
    float flap;        /* where spread wings are in their beat, in radians */
    float peck;        /* 1 has the beak near the ground; below 0 she looks up */
    float trailing;    /* comb and tail blown up by a fall; below 0, pressed down by a rise */
    float curled;      /* head, comb and tail drawn in, to pack with other hens */
    bool squawking;
    SDL_Color dye; /* her plumage takes this colour, as far as its alpha says */
    Dress dress;
    SDL_Color rim; /* a second outline, round a hen in a team's dress */
} HenPose;

typedef struct {
    Eyes eyes;
    float wings, flap; /* as a hen's */
    float gaze;        /* -1 left to 1 right */
} OwletPose;

enum { FIGURE_PART_COUNT = 32 };

/* Plain data with nothing to free. It lasts as long as the canvas. */
typedef struct {
    Canvas *canvas;
    SpriteId parts[FIGURE_PART_COUNT];
    float scale;
    struct Collage *collage; /* when set, parts are pasted into it and not drawn */
} Figures;

/* The figures are crisp up to this scale: load one set for icons and another for a title. */
Figures figures_load(Canvas *canvas, float scale);

/* Each is placed like a sprite: a hen or an owlet by her feet, the firefly by its centre. */
void figures_draw_hen(const Figures *figures, HenPose pose, Placement placement);
void figures_draw_owlet(const Figures *figures, OwletPose pose, Placement placement);

/* A form's icon, the Line's too, by its centre. It is up to 24 units wide and 22 tall. */
void figures_draw_form_icon(const Figures *figures, Form form, Placement placement);

/* The firefly in two layers, so that a hen can stand between them and keep her colours. */
void figures_draw_glow(const Figures *figures, float seconds, Placement placement);
void figures_draw_unlit_firefly(const Figures *figures, float seconds, Placement placement);

Breed breed_of(int32_t number);
SDL_Color breed_colour(Breed breed);
SDL_Color hen_plumage(const HenPose *pose);

/* Ready-made poses at a moment in time. Each number is another hen, of her own breed and rhythm. */
HenPose hen_pose_idle(int32_t number, float seconds);
HenPose hen_pose_running(int32_t number, float seconds);
HenPose hen_pose_cheering(int32_t number, float seconds);
HenPose hen_pose_asleep(int32_t number, float seconds);
OwletPose owlet_pose_idle(int32_t number, float seconds);
