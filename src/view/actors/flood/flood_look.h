/* What a flood is drawn with, as a stream of pieces from back to front. It needs no canvas. */
#pragma once
#include "view/actors/cutouts.h"
#include "view/actors/flood/flood.h"

typedef enum { PIECE_CLUMP, PIECE_HEN, PIECE_FEATHER, PIECE_DUST } PieceKind;

enum { PIECE_SHADES = 4 };
/* From the feet of a hen of size 1 up to where her piece is. */
#define PIECE_HEN_MIDDLE 8.0F

typedef struct {
    PieceKind kind;
    Vec2 at; /* its middle */
    Bustle bustle;
    uint32_t number; /* picks its drawing */
    float phase;     /* of its stride; of dust, how far it has faded */
    float facing;    /* -1 or 1 */
    float size, angle;
    int32_t shade; /* 0 is in full light */
} Piece;

/* One flood at one moment, and who is told of it. */
typedef struct {
    const Flood *flood;
    Surge surge;
    float blend, seconds;
    Box view;
    void *easel;
    void (*fill)(void *easel, Box box); /* the darkness between the hens */
    void (*place)(void *easel, Piece piece);
} FloodView;

/* Only what can be seen in the view. */
void flood_lay_out(const FloodView *view);

/* For spray.c: the top of the flood with its billows, and where its lean takes a place in it. */
float flood_skyline(const FloodView *view, float x);
Vec2 flood_leaning(const FloodView *view, Vec2 place, float keel);
