#include "view/foes/bosses/rig.h"
#include "view/actors/motion.h"

static const float tilting = 0.25F, turning_speed = 0.25F;

Rig mix_rigs(Rig from, Rig to, float amount) {
    return (Rig){mix_places(from.body, to.body, amount), mix_places(from.tool, to.tool, amount),
                 mix(from.tilt, to.tilt, amount), mix(from.facing, to.facing, amount)};
}

Rig rig_eased(Rig from, Rig to, RigPace pace, int32_t ticks) {
    float steps = (float)ticks;
    return (Rig){mix_places(from.body, to.body, 1 - powf(1 - pace.body, steps)),
                 mix_places(from.tool, to.tool, 1 - powf(1 - pace.tool, steps)),
                 mix(from.tilt, to.tilt, 1 - powf(1 - tilting, steps)),
                 ease(from.facing, to.facing, 1, turning_speed * steps)};
}
