#include "view/foes/pose.h"
#include "view/actors/motion.h"

FoePose mix_foe_poses(FoePose from, FoePose to, float amount) {
    return (FoePose){
        .gaze = to.gaze,
        .sink = mix(from.sink, to.sink, amount),
        .pitch = mix(from.pitch, to.pitch, amount),
        .stretch = mix(from.stretch, to.stretch, amount),
        .nod = mix(from.nod, to.nod, amount),
        .jaw = mix(from.jaw, to.jaw, amount),
        .tail = mix(from.tail, to.tail, amount),
        .ears = mix(from.ears, to.ears, amount),
        .tongue = mix(from.tongue, to.tongue, amount),
        .fore = mix(from.fore, to.fore, amount),
        .hind = mix(from.hind, to.hind, amount),
        .beat = mix(from.beat, to.beat, amount),
        .phase = from.phase + remainderf(to.phase - from.phase, FULL_TURN) * amount,
    };
}
