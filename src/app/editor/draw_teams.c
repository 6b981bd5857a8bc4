/* Teams' starts. The preview's world is never a brawl, since an arena in the making may lack a
 * team, so a few hens stand here for each start. */
#include "app/editor/cells.h"
#include "app/editor/drawing.h"
#include "app/editor/strokes.h"
#include "pecking/view/teams.h"

/* In cells from the start's middle, from the back to the front. */
static const float places[] = {-0.9F, 0.9F, 0};

static void draw_start(const Lens *lens, const Painter *painter, const Entity *start, Box cell) {
    Vec2 feet = {box_centre(cell).x, cell.y + cell.h};
    int total = (int)SDL_arraysize(places);
    for (int nth = SDL_max(total - start->count, 0); nth < total; nth++) {
        paint_hen(painter, in_team_dress(hen_pose_idle(nth, 0), start->team),
                  (Vec2){feet.x + places[nth] * cell.w, feet.y}, lens->zoom);
    }
    char text[48];
    SDL_snprintf(text, sizeof text, "%s %s", team_name(start->team), grouped(start->count).text);
    stroke_tag(painter, text, (Vec2){feet.x, feet.y + 9}, team_colour(start->team));
}

void draw_teams(const Editor *editor, const Painter *painter) {
    const Lens *lens = &editor->lens;
    int32_t players = 0;
    for (int32_t i = 0; i < document_entity_count(editor->document); i++) {
        const Entity *start = document_entity(editor->document, i);
        if (!start || start->type != ENTITY_TEAM) {
            continue;
        }
        players += start->player;
        Box box = lens_box(lens, entity_cells(start));
        if (!boxes_overlap(box_grown(box, 2 * TILE_UNITS), lens->frame)) {
            continue;
        }
        draw_start(lens, painter, start, lens_box(lens, (SDL_Rect){start->x, start->y, 1, 1}));
        if (start->player && players <= MAX_PLAYERS) {
            Placement above = {{box_centre(box).x, box.y - 6}, {0.75F, 0.75F}, 0, COLOUR_WHITE};
            player_draw_badge(&painter->figures, painter->font, players - 1, above);
        }
    }
}
