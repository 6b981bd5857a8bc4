#include "view/film.h"
#include "support/check.h"
#include "support/sketch.h"

Camera camera_on(const World *world) {
    Camera camera;
    camera_reset(&camera, world, FILM_SCREEN);
    return camera;
}

void film(Camera *camera, World *world, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        hold(world, buttons, 1);
        camera_tick(camera, world, (Input){.buttons = (uint16_t)buttons}, FILM_SCREEN);
    }
}

Box view_of(const Camera *camera) {
    Viewpoint viewpoint = camera_viewpoint(camera, 1);
    Vec2 size = {FILM_SCREEN.x / viewpoint.zoom, FILM_SCREEN.y / viewpoint.zoom};
    return (Box){viewpoint.centre.x - size.x / 2, viewpoint.centre.y - size.y / 2, size.x, size.y};
}

void assert_between(float value, float least, float most) {
    if (!(value >= least && value <= most)) {
        fail_msg("%g is not between %g and %g", (double)value, (double)least, (double)most);
    }
}

void assert_hen_seen(const Camera *camera, Point feet) {
    Box view = view_of(camera);
    assert_between(vec2_from_point(feet).x - view.x, 5, view.w - 5);
    assert_between(vec2_from_point(feet).y - view.y, 20, view.h + 0.01F);
}

Point focus_feet(const World *world) {
    return member_info(world, world_info(world).focus).feet;
}
