/* Which events are worth a line of text, and what it says. */
#include "pecking/sim/surroundings.h"
#include "view/foes/species.h"
#include "view/hud/state.h"
#include <stdarg.h>

/* `button`, if not 0, is named after the text. */
__attribute__((format(printf, 3, 4))) static void tell(Hud *hud, unsigned button,
                                                       const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hud->toast = (Toast){.button = button, .shown_at = hud->now};
    SDL_vsnprintf(hud->toast.text, sizeof hud->toast.text, format, arguments);
    va_end(arguments);
}

static const char *hens(int32_t count) {
    return count == 1 ? "hen" : "hens";
}

static void tell_of_unlock(Hud *hud, Form form) {
    hud->slots[form].unlocked_at = hud->now;
    if (hud->forms_announced & 1U << form) {
        return;
    }
    hud->forms_announced |= 1U << form;
    if (form == FORM_GIANT) {
        tell(hud, form_button(form), "Enough hens for the Giant Chicken! Press");
    } else {
        tell(hud, form_button(form), "Enough hens for a %s! Press", form_name(form));
    }
}

static void shake_slot_that_needs(Hud *hud, int32_t followers) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (form_followers_needed(form) == followers) {
            hud->slots[form].refused_at = hud->now;
        }
    }
}

static void tell_of_snatch(Hud *hud, int32_t foe) {
    EntityType type = foe_info(hud->world, foe).type;
    if (type == ENTITY_AIRSHIP) {
        tell(hud, BUTTON_PECK, "A hen is in the net! Peck it:");
    } else {
        tell(hud, BUTTON_PECK,
             "The %s has a hen! Catch him and peck:", species_of_type(type)->name);
    }
}

/* Advice goes as soon as it has been taken. */
static void withdraw_advice(Hud *hud, bool about_pecking) {
    if (hud->toast.button && (hud->toast.button == BUTTON_PECK) == about_pecking) {
        hud->toast.shown_at = LONG_AGO;
    }
}

void hud_note_event(Hud *hud, Event event) {
    switch (event.kind) {
    case EVENT_FORM_UNLOCKED:
        tell_of_unlock(hud, (Form)event.amount);
        break;
    case EVENT_FORM_REFUSED:
        shake_slot_that_needs(hud, event.amount);
        break;
    case EVENT_FLOCK_SLEPT:
        tell(hud, 0, "%d %s fell asleep, too far from the firefly", event.amount,
             hens(event.amount));
        break;
    case EVENT_HENS_CUT_OFF:
        tell(hud, 0, "%d %s fell asleep, cut off by a door", event.amount, hens(event.amount));
        break;
    case EVENT_HEN_SNATCHED:
        tell_of_snatch(hud, event.amount);
        break;
    case EVENT_HEN_FREED:
        if (event.amount == HAZARD_FOE) {
            tell(hud, 0, "A hen was carried off");
        }
        break;
    case EVENT_CHECKPOINT:
        tell(hud, 0, "Checkpoint");
        hud->toast.is_checkpoint = true;
        break;
    case EVENT_FORM_STARTED:
    case EVENT_HEN_RESCUED:
        withdraw_advice(hud, event.kind == EVENT_HEN_RESCUED);
        break;
    case EVENT_RETRIED:
    case EVENT_WON:
        hud->toast.shown_at = LONG_AGO;
        break;
    default:
        break;
    }
}
