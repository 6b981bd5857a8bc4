/* How music is cut up, by the synthesiser and for the game.
 *
 * SDL_mixer streams one file at a time, and decodes any other in a single call that holds up the
 * device. So each stem is stored in slices that take a few milliseconds to decode. */
#pragma once

enum {
    SLICE_FRAMES = 65536, /* at most, before the overlap */
    /* Each slice ends with the start of the next. Fading across this hides the seam between two
     * lossy encodings. */
    SLICE_OVERLAP = 256,
};
