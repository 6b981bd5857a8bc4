#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"
#include "sim/hive/recovery.h"

static const FormRules *const forms[] = {
    [FORM_LINE] = &line_form, [FORM_TOWER] = &tower_form, [FORM_BRIDGE] = &bridge_form,
    [FORM_BALL] = &ball_form, [FORM_KITE] = &kite_form,   [FORM_GIANT] = &giant_form,
};
_Static_assert(sizeof forms / sizeof forms[0] == FORM_COUNT, "each form has its rules");

int32_t form_followers_needed(Form form) {
    return forms[form]->followers;
}

const char *form_name(Form form) {
    return forms[form]->name;
}

uint16_t form_button(Form form) {
    return forms[form]->button;
}

Point form_size(Form form) {
    return (Point){2 * forms[form]->hull.half_width, forms[form]->hull.height};
}

bool form_breaks(Form form, Tile tile) {
    return (forms[form]->breaks >> tile & 1) != 0;
}

const FormRules *form_of(const Flock *flock) {
    return forms[flock->form];
}

Hull form_hull(const Flock *flock) {
    Hull hull = flock->shape.built ? form_of(flock)->hull : HEN_HULL;
    hull.height += flock->shape.lift;
    return hull;
}

Cells form_cells(const Flock *flock) {
    const FormRules *form = form_of(flock);
    return form->cells ? form->cells(flock) : terrain_cells(flock->body.feet, form_hull(flock));
}

Point form_footing(const Flock *flock) {
    return form_of(flock)->footing ? form_of(flock)->footing(flock) : flock->body.feet;
}

static bool is_allowed(const Level *level, int32_t form) {
    return (level->forms & 1U << form) != 0;
}

bool form_is_available(const Level *level, Form form, int32_t followers) {
    return is_allowed(level, (int32_t)form) && followers >= forms[form]->followers;
}

Form form_for_buttons(const Level *level, uint32_t buttons) {
    for (int32_t form = FORM_TOWER; form < FORM_COUNT; form++) {
        if (buttons & forms[form]->button && is_allowed(level, form)) {
            return (Form)form;
        }
    }
    return FORM_LINE;
}

bool form_is_held_by_any(const World *world, Form form) {
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        const Flock *flock = hive_mind_flock(world, i);
        if (flock->form == (int32_t)form && form_is_gathering(flock) && flock_is_listening(flock)) {
            return true;
        }
    }
    return false;
}

void form_refuse(World *world, const Flock *flock, int32_t followers_needed) {
    emit(world, EVENT_FORM_REFUSED, flock->leader, world->hens.feet[flock->leader],
         followers_needed);
}

static void start(World *world, Flock *flock, int32_t form) {
    if (!forms[form]->start(world, flock)) {
        form_refuse(world, flock, 0);
        return;
    }
    flock->form = form;
    flock->shape.ending = false;
    flock->shape.hop_credit = forms[form]->all_hops_ticks;
    emit(world, EVENT_FORM_STARTED, flock->leader, flock->body.feet, form);
}

void form_toggle_if_told(World *world, Flock *flock) {
    Intent *intent = &flock->intent;
    if (intent->form_ticks == 0) {
        return;
    }
    int32_t needed = forms[intent->form]->followers;
    if (flock->form == intent->form && !flock->shape.ending) {
        flock->shape.ending = true;
    } else if (flock->line.count < needed) {
        form_refuse(world, flock, needed);
    } else if (flock->form != FORM_LINE && flock->form != intent->form) {
        /* From one form to another is by way of the line, however long that takes. */
        flock->shape.ending = true;
        intent->form_ticks = 1 + JUMP_BUFFER_TICKS;
        return;
    } else if (!flock->body.grounded) {
        return;
    } else {
        start(world, flock, intent->form);
    }
    intent->form_ticks = 0;
}

void form_announce_unlocked(World *world, const Flock *flock, int32_t followers_before) {
    for (int32_t form = FORM_TOWER; form < FORM_COUNT; form++) {
        bool is_news = !(world->totals->forms_unlocked & 1U << form);
        if (is_news && followers_before < forms[form]->followers &&
            form_is_available(world->level, (Form)form, flock->line.count)) {
            world->totals->forms_unlocked |= 1U << form;
            emit(world, EVENT_FORM_UNLOCKED, flock->leader, flock->body.feet, form);
        }
    }
}

BodyStep form_move(World *world, Flock *flock) {
    if (flock->form == FORM_LINE) {
        return line_form.move(world, flock);
    }
    Shape *shape = &flock->shape;
    int32_t from_x = flock->body.feet.x;
    shape->age++;
    shape->ending = shape->ending || flock->line.count < form_of(flock)->followers;
    BodyStep step = form_of(flock)->move(world, flock);
    shape->travelled += shape->built ? flock->body.feet.x - from_x : 0;
    return step;
}

bool form_is_whole(const World *world, const Flock *flock) {
    return !flock->shape.ending && gather_stacked(world, flock) == flock->line.count;
}

void form_complete(World *world, Flock *flock) {
    if (!flock->shape.built) {
        flock->shape.built = true;
        emit(world, EVENT_FORM_BUILT, flock->leader, flock->body.feet, flock->form);
    }
}

void form_end(World *world, Flock *flock) {
    if (flock->form == FORM_LINE) {
        return;
    }
    Body *body = &flock->body;
    emit(world, EVENT_FORM_ENDED, flock->leader, body->feet, flock->form);
    form_of(flock)->release(world, flock, flock_boarding_crumb(world, flock),
                            gather_stacked(world, flock));
    for (int32_t i = 0; i < flock->line.count; i++) {
        MemberId hen = line_members(world, flock)[i];
        if (world->hens.gait[hen] == GAIT_HOPPING) {
            world->hens.gait[hen] = GAIT_RIDING;
        }
        member_mark(world, hen, MARK_OUT_OF_ORDER, true);
    }
    body->feet.y -= flock->shape.lift;
    if (body->grounded && !terrain_has_floor(world, body->feet, HEN_HULL)) {
        body_leave_ground(body, world, 0);
    }
    body->platform =
        body->grounded ? terrain_platform_under(world, body->feet, HEN_HULL) : NO_DEVICE;
    flock->form = FORM_LINE;
    flock->shape = (Shape){0};
}

/* Ground that the form is already standing on by its edge, or leaning against. */
static bool find_ground_beside(const World *world, Point feet, Hull hull, Point *ground) {
    int32_t reach = cell_of(hull.half_width + TILE) + 1;
    for (int32_t aside = 1; abs(aside) <= reach; aside = aside > 0 ? -aside : 1 - aside) {
        for (int32_t up = -1; up <= 1; up++) {
            *ground = feet_in_cell(cell_of(feet.x) + aside, cell_of(feet.y - 1) - up);
            if (abs(ground->x - feet.x) <= hull.half_width + TILE &&
                terrain_is_firm_ground(world, *ground) &&
                terrain_is_clear(world, *ground, HEN_HULL) &&
                terrain_in_reach(world, feet, *ground)) {
                return true;
            }
        }
    }
    return false;
}

void form_break_up(World *world, Flock *flock) {
    Body *body = &flock->body;
    /* Thrown off a tower that stands at a ledge, she would be steered over it before she knew. */
    bool is_toppled = flock->shape.lift > 0 && body->grounded;
    bool is_safe = terrain_is_safe_drop(world, body->feet, ANY_DEPTH);
    Point beside = body->feet;
    bool is_by_ground =
        !is_safe && find_ground_beside(world, body->feet, form_hull(flock), &beside);
    /* Speed that the form gave her is not hers to answer for. */
    if (!form_of(flock)->is_leapt_from) {
        body->velocity = (Point){0, most(body->velocity.y, 0)};
        body->drift = 0;
    }
    form_end(world, flock);
    if (is_by_ground) {
        recovery_begin_at(world, flock, flock_dismount(world, flock), beside);
    } else if (!is_safe || is_toppled) {
        flock_dismount(world, flock);
        recovery_begin(world, flock, HAVEN_ANY);
    }
}

void form_break_up_if_due(World *world, Flock *flock) {
    const Shape *shape = &flock->shape;
    if (shape->ending && (shape->lift == 0 || !flock->body.grounded)) {
        form_break_up(world, flock);
    }
}
