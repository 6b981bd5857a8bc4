#include "view/audio/device.h"
#include <SDL.h>
#include <SDL_mixer.h>

enum { BUFFER_FRAMES = 1024 };

typedef void AlsaErrorHandler(const char *file, int line, const char *function, int error,
                              const char *format, ...);

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card ALSA prints a screenful, unless it is given a handler. */
bool device_open(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    union {
        void *symbol;
        int (*call)(AlsaErrorHandler *handler);
    } set_handler = {alsa != NULL ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL};
    if (set_handler.symbol != NULL) {
        set_handler.call(ignore_alsa_error);
    }
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    /* Floats, so that a loud sum reaches the limiter unclipped. */
    bool opened =
        started && Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (started && !opened) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(alsa);
    /* Left to the first sound, the game's thread and the audio thread could both set the decoder
     * up, and SDL_mixer has no lock for that. It takes effect only once the device is open. */
    if (opened && !(Mix_Init(MIX_INIT_OGG) & MIX_INIT_OGG)) {
        device_close();
        return false;
    }
    return opened;
}

void device_close(void) {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
