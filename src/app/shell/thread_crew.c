#include "app/shell/thread_crew.h"
#include <SDL.h>

typedef struct {
    Crew crew; /* first, so that its address is the whole's */
    uint64_t deadline;
    SDL_Thread **threads; /* the first is not used: worker 0 is the caller */
    SDL_cond *jobs_posted, *jobs_done;
    SDL_mutex *lock; /* guards the rest */
    Job *job;
    void *work;
    int32_t next, count, under_way;
    int32_t workers_named;
    bool dismissed;
} ThreadCrew;

static bool has_time(const ThreadCrew *crew) {
    return crew->deadline == NO_DEADLINE || SDL_GetTicks64() < crew->deadline;
}

/* With the lock held. The clock is read only here, so all agree on which jobs were left out. */
static void take_jobs(ThreadCrew *crew, int32_t worker) {
    while (crew->next < crew->count && has_time(crew)) {
        int32_t index = crew->next++;
        crew->under_way++;
        SDL_UnlockMutex(crew->lock);
        crew->job(crew->work, worker, index);
        SDL_LockMutex(crew->lock);
        crew->under_way--;
    }
}

static int serve(void *data) {
    ThreadCrew *crew = data;
    SDL_LockMutex(crew->lock);
    int32_t worker = ++crew->workers_named;
    while (!crew->dismissed) {
        take_jobs(crew, worker);
        SDL_CondSignal(crew->jobs_done);
        SDL_CondWait(crew->jobs_posted, crew->lock);
    }
    SDL_UnlockMutex(crew->lock);
    return 0;
}

/* It waits only for jobs that were begun, so a thread that the system leaves asleep costs nothing.
 */
static bool run(Crew *lent, Job *job, void *work, int32_t count) {
    ThreadCrew *crew = (ThreadCrew *)lent;
    SDL_LockMutex(crew->lock);
    crew->job = job;
    crew->work = work;
    crew->next = 0;
    crew->count = count;
    if (count > 1) {
        SDL_CondBroadcast(crew->jobs_posted);
    }
    take_jobs(crew, 0);
    while (crew->under_way > 0) {
        SDL_CondWait(crew->jobs_done, crew->lock);
    }
    bool did_all = crew->next == count;
    SDL_UnlockMutex(crew->lock);
    return did_all;
}

Crew *thread_crew_create(int32_t size, uint64_t deadline) {
    ThreadCrew *crew = SDL_malloc(sizeof *crew);
    if (!crew) {
        return NULL;
    }
    *crew = (ThreadCrew){.crew = {1, run},
                         .deadline = deadline,
                         .threads = SDL_calloc((size_t)size, sizeof(SDL_Thread *)),
                         .jobs_posted = SDL_CreateCond(),
                         .jobs_done = SDL_CreateCond(),
                         .lock = SDL_CreateMutex()};
    if (!crew->threads || !crew->jobs_posted || !crew->jobs_done || !crew->lock) {
        thread_crew_destroy(&crew->crew);
        return NULL;
    }
    while (crew->crew.size < size &&
           (crew->threads[crew->crew.size] = SDL_CreateThread(serve, "crew", crew))) {
        crew->crew.size++;
    }
    return &crew->crew;
}

void thread_crew_destroy(Crew *crew) {
    ThreadCrew *whole = (ThreadCrew *)crew;
    if (!whole) {
        return;
    }
    if (crew->size > 1) {
        SDL_LockMutex(whole->lock);
        whole->dismissed = true;
        SDL_CondBroadcast(whole->jobs_posted);
        SDL_UnlockMutex(whole->lock);
    }
    for (int32_t i = 1; i < crew->size; i++) {
        SDL_WaitThread(whole->threads[i], NULL);
    }
    SDL_DestroyCond(whole->jobs_posted);
    SDL_DestroyCond(whole->jobs_done);
    SDL_DestroyMutex(whole->lock);
    SDL_free(whole->threads);
    SDL_free(whole);
}
