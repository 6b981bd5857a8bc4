#include "pecking/view/gpu.h"
/* SDL has its own copy of the OpenGL headers, which Windows lacks. */
#define SDL_USE_BUILTIN_OPENGL_DEFINITIONS
#include <SDL_opengles2.h>

/* A browser gives the true name only through WEBGL_debug_renderer_info. */
#ifdef __EMSCRIPTEN__
enum { DEVICE_NAME = 0x9246 };
#else
enum { DEVICE_NAME = GL_RENDERER };
#endif

bool gpu_is_imitated(const char *device) {
    static const char *const imitations[] = {
        "llvmpipe",          "softpipe",     "SwiftShader", "Software Rasterizer",
        "Software Renderer", "Basic Render", "GDI Generic"};
    for (size_t i = 0; i < SDL_arraysize(imitations); i++) {
        if (SDL_strstr(device, imitations[i])) {
            return true;
        }
    }
    return false;
}

/* Of the current OpenGL context, or "". */
static const char *device_name(void) {
    union {
        void *address;
        const GLubyte *(GL_APIENTRY *call)(GLenum name);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const GLubyte *name = get_string.address ? get_string.call(DEVICE_NAME) : NULL;
    return name ? (const char *)name : "";
}

bool renderer_has_gpu(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE) {
        return false;
    }
    return !SDL_strstr(info.name, "opengl") || !gpu_is_imitated(device_name());
}
