/* Each team's MVP: her podium rises, she flies to it from her row, and her crown comes down. */
#include "pecking/view/names.h"
#include "view/ceremony/show.h"

#define PODIUM_WIDTH 72.0F
#define PODIUM_HEIGHT 58.0F
#define FLOOR_HEIGHT 8.0F
#define CROWN_SCALE 1.9F
#define BEAM_LENGTH 100.0F /* as it is drawn */

enum { RISE_TICKS = 40, CROWN_FALL_TICKS = 18 };

static bool has_podium(const Show *show, int32_t team) {
    return show->scoreboard->boards[team].row_count > 0;
}

/* The winners' is the taller. */
static Box podium_of(const Show *show, int32_t team) {
    Box stage = show->hall.stage;
    float aside = has_podium(show, 1 - team) ? PODIUM_WIDTH / 2 + 1.5F : 0;
    float height = PODIUM_HEIGHT + stage.h * (show->scoreboard->winner == team ? 0.14F : 0.0F) +
                   (stage.h - 190) * 0.35F;
    return (Box){box_centre(stage).x + (team == 0 ? -aside : aside) - PODIUM_WIDTH / 2,
                 stage.y + stage.h - FLOOR_HEIGHT - height, PODIUM_WIDTH, height};
}

Vec2 show_podium_top(const Show *show, int32_t team) {
    Box podium = podium_of(show, team);
    return (Vec2){box_centre(podium).x, podium.y};
}

/* They search the stage during the drum roll, and settle as the crowns land. */
void show_spotlights(const Show *show) {
    float lit = show_progress(show, PODIUM_AT, 15);
    float searching = 1 - ramp(show->time, PODIUM_AT + 30, CROWNED_AT);
    for (int32_t team = 0; team < TEAM_COUNT && lit > 0; team++) {
        Vec2 top = show_podium_top(show, has_podium(show, team) ? team : 1 - team);
        Vec2 lamp = {show->hall.middle.x + (team == 0 ? 50.0F : -50.0F), top.y - 230};
        float sweep = 0.3F * searching * sinf(show->time * 0.13F + 3 * (float)team);
        float angle = atan2f(lamp.x - top.x, top.y - lamp.y) + sweep;
        show_sprite(
            show, "ceremony/beam", 1.5F,
            (Placement){lamp, {2.4F, 270 / BEAM_LENGTH}, angle, colour_faded(COLOUR_WHITE, lit)});
    }
}

static void draw_plaque(const Show *show, int32_t team, Box podium) {
    const Board *board = &show->scoreboard->boards[team];
    const BoardRow *mvp = &board->rows[board->mvp_row];
    Font *font = show->painter->font;
    HenName name = hen_name(show->scoreboard->seed, mvp->hen);
    float shown = show_progress(show, CROWNED_AT, 10);
    Vec2 at = {box_centre(podium).x, podium.y + 19};
    TextStyle style = {10, colour_faded(COLOUR_CREAM, shown), ALIGN_CENTRE, podium.w - 8};
    char *second_word = SDL_strchr(name.text, ' ');
    char votes[24];
    if (second_word) {
        *second_word++ = '\0';
        style.size = 8;
        text_draw(font, second_word, (Vec2){at.x, at.y + 10}, style);
        at.y -= 4;
    }
    text_draw(font, name.text, at, style);
    SDL_snprintf(votes, sizeof votes, "%d %s", mvp->info.votes,
                 mvp->info.votes == 1 ? "vote" : "votes");
    style = (TextStyle){7, colour_faded(COLOUR_FIREFLY, shown), ALIGN_CENTRE, style.max_width};
    text_draw(font, votes, (Vec2){at.x, podium.y + (second_word ? 43.0F : 35.0F)}, style);
}

static void draw_podium(const Show *show, int32_t team) {
    Box podium = podium_of(show, team);
    float sunk = (podium.h - 8) * (1 - ramp(show->time, PODIUM_AT, PODIUM_AT + RISE_TICKS));
    Box block = {podium.x + 2, podium.y + sunk, podium.w - 4, podium.h - sunk + 4};
    paint_slab(show->painter, block, team_trim(team));
    paint_slab(show->painter, (Box){podium.x, block.y, podium.w, 7}, team_colour(team));
    if (block.h > 74) {
        Vec2 at = {box_centre(block).x, block.y + (block.h + 44) / 2};
        team_draw_emblem(show->large, team,
                         placed_with(at, fminf((block.h - 52) / 24, 1.6F), 0, COLOUR_WHITE));
    }
    draw_plaque(show, team, podium);
}

/* Both face the middle. Once crowned, she hops. */
static Placement mvp_placement(const Show *show, int32_t team) {
    float flown = show_progress(show, MVP_FLIES_AT, MVP_FLIGHT_TICKS);
    float eased = ramp(flown, 0, 1);
    Vec2 perch = hall_perch(&show->hall, team, show->scoreboard->boards[team].mvp_row);
    Vec2 feet = mix_places(perch, show_podium_top(show, team), eased);
    float scale = mix(hall_hen_scale(&show->hall), STAR_SCALE, eased);
    float cheering = fmaxf(show->time - FINISHED_AT, 0) / TICKS_PER_SECOND;
    float hop = arch(fraction(cheering * (team == 0 ? 0.8F : 0.7F)) * 2.4F);
    float squash = 0.16F * (arch(show_progress(show, MVP_FLIES_AT + MVP_FLIGHT_TICKS, 10)) +
                            arch(show_progress(show, CROWNED_AT, 12)));
    feet.y -= 34 * arch(flown) + 9 * hop;
    return (Placement){feet,
                       {scale * (1 + squash) * (team == 0 ? 1.0F : -1.0F), scale * (1 - squash)},
                       0,
                       COLOUR_WHITE};
}

static void draw_crown(const Show *show, int32_t team, Placement hen) {
    float fallen = show_progress(show, CROWNED_AT - CROWN_FALL_TICKS, CROWN_FALL_TICKS);
    Vec2 at = {hen.at.x + 2.2F * hen.scale.x,
               hen.at.y - 20.5F * hen.scale.y - 36 * (1 - fallen * fallen)};
    show_sprite(show, "icons/crown", CROWN_SCALE,
                placed_with(at, CROWN_SCALE, team == 0 ? -0.16F : 0.16F,
                            colour_faded(COLOUR_WHITE, fallen * 3)));
}

static void draw_mvp(const Show *show, int32_t team) {
    const Board *board = &show->scoreboard->boards[team];
    const BoardRow *mvp = &board->rows[board->mvp_row];
    Placement placement = mvp_placement(show, team);
    HenPose pose = hen_pose_cheering(mvp->hen, show_seconds(show));
    pose.peck = 0;
    pose.squawking = show->time >= CROWNED_AT;
    if (show->time < MVP_FLIES_AT + MVP_FLIGHT_TICKS) {
        pose.tucked = 1;
        pose.eyes = EYES_OPEN;
    } else if (show->time < CROWNED_AT) {
        pose.wings = 0;
        pose.eyes = EYES_WIDE;
    }
    figures_draw_hen(show->large, in_team_dress(pose, team), placement);
    draw_crown(show, team, placement);
    if (mvp->info.player != NO_PLAYER && show->time >= CROWNED_AT) {
        Vec2 top = show_podium_top(show, team);
        player_draw_badge(&show->painter->figures, show->painter->font, mvp->info.player,
                          placed_at((Vec2){top.x + (team == 0 ? -27.0F : 27.0F), top.y - 4}));
    }
}

void show_award(const Show *show) {
    Box stage = show->hall.stage;
    Vec2 at = {box_centre(stage).x, stage.y + 16};
    float shown = show_progress(show, PODIUM_AT + 8, 14);
    text_draw(show->painter->font, "Most Valuable Poultry", at,
              (TextStyle){9, colour_faded(COLOUR_CORN, shown), ALIGN_CENTRE, stage.w - 8});
}

void show_podiums(const Show *show) {
    Box stage = show->hall.stage;
    Vec2 floor = {box_centre(stage).x, stage.y + stage.h - FLOOR_HEIGHT / 2};
    if (show->time < PODIUM_AT) {
        return;
    }

    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        if (has_podium(show, team)) {
            draw_podium(show, team);
        }
    }
    paint_slab(show->painter, box_around(floor, stage.w - 4, FLOOR_HEIGHT), COLOUR_WOOD);
    for (int32_t team = 0; team < TEAM_COUNT && show->time >= MVP_FLIES_AT; team++) {
        if (has_podium(show, team)) {
            draw_mvp(show, team);
        }
    }
}
