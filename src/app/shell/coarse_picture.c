#include "app/shell/coarse_picture.h"
#include "pecking/sim/units.h"

enum { JUDGED_SECONDS = 3, LEAST_FRAME_RATE = 24 };
/* Half of this would be too blurred to be worth the frames. */
enum { ALWAYS_SHARP_PIXELS = 1366 * 768 };

static void coarsen(CoarsePicture *picture, SDL_Renderer *renderer) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    if (width * height > ALWAYS_SHARP_PIXELS) {
        picture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_TARGET, width / 2, height / 2);
        SDL_SetTextureScaleMode(picture->texture, SDL_ScaleModeLinear);
    }
}

void coarse_picture_judge(CoarsePicture *picture, SDL_Renderer *renderer, int ticks) {
    picture->ticks += ticks;
    picture->frames++;
    if (picture->ticks >= JUDGED_SECONDS * TICKS_PER_SECOND) {
        if (!picture->texture && picture->frames < JUDGED_SECONDS * LEAST_FRAME_RATE) {
            coarsen(picture, renderer);
        }
        picture->ticks = picture->frames = 0;
    }
}

void coarse_picture_begin(const CoarsePicture *picture, SDL_Renderer *renderer) {
    if (picture->texture) {
        SDL_SetRenderTarget(renderer, picture->texture);
    }
}

void coarse_picture_end(const CoarsePicture *picture, SDL_Renderer *renderer) {
    if (picture->texture) {
        SDL_SetRenderTarget(renderer, NULL);
        SDL_RenderCopy(renderer, picture->texture, NULL, NULL);
    }
}

void coarse_picture_reset(CoarsePicture *picture) {
    if (picture->texture) {
        SDL_DestroyTexture(picture->texture);
    }
    *picture = (CoarsePicture){0};
}
