#include "view/actors/layout.h"
#include "pecking/view/palette.h"

Bone bone_on(Bone parent, float x, float y, float turn) {
    float sine = sinf(parent.turn);
    float cosine = cosf(parent.turn);
    return (Bone){{parent.at.x + x * cosine - y * sine, parent.at.y + x * sine + y * cosine},
                  parent.turn + turn};
}

static Vec2 scale_of(Stand stand) {
    return (Vec2){stand.size * (1 + 0.14F * stand.squash), stand.size * (1 - 0.16F * stand.squash)};
}

Vec2 stand_place(Stand stand, Vec2 place) {
    Vec2 scale = scale_of(stand);
    return (Vec2){stand.at.x + place.x * scale.x * stand.facing, stand.at.y + place.y * scale.y};
}

Seat layout_fit(const Layout *layout, Bone bone, Seat seat) {
    float way = seat.facing < 0 ? -1 : 1;
    seat.centre = stand_place(layout->stand, bone.at);
    float facing = layout->stand.facing;
    seat.centre.x += seat.depth * layout->stand.size * (1 - facing * facing);
    seat.facing = way * copysignf(mix(0.6F, 1, fabsf(facing)), facing);
    seat.tilt += way * bone.turn;
    seat.size *= layout->stand.size;
    return seat;
}

void layout_add_seat(Layout *layout, Bone bone, Seat seat) {
    SDL_assert(layout->seat_count < MOST_SEATS);
    layout->seats[layout->seat_count++] = layout_fit(layout, bone, seat);
}

Prop *layout_add_prop(Layout *layout, const char *sprite, Bone bone, Vec2 scale, float layer) {
    SDL_assert(layout->prop_count < MOST_PROPS_IN_A_FORM);
    float facing = layout->stand.facing;
    /* Never edge-on, like the hens. */
    float width = copysignf(mix(0.5F, 1, fabsf(facing)), facing);
    Vec2 whole = scale_of(layout->stand);
    Prop *prop = &layout->props[layout->prop_count++];
    *prop = (Prop){sprite,
                   {stand_place(layout->stand, bone.at),
                    {scale.x * whole.x * width, scale.y * whole.y},
                    bone.turn * facing,
                    COLOUR_WHITE},
                   layer};
    return prop;
}

void layout_add_shadow(Layout *layout, const Bearing *bearing, float width) {
    float near = (1 - bearing->drop / BEARING_SIGHT) * (1 - bearing->afloat) * bearing->filled;
    float size = width / 64 * mix(0.6F, 1, near);
    layout_add_prop(layout, "forms/shadow", (Bone){0}, (Vec2){1, 1}, -2)->placement =
        (Placement){{bearing->base.x, bearing->base.y + bearing->drop + 1},
                    {size, size},
                    0,
                    colour_faded(COLOUR_WHITE, near)};
}
