/* The threads that the app lends to a search. They stop taking jobs at a deadline. */
#pragma once
#include "pecking/tools/solver.h"

/* The calling thread is one of the `size`, and the crew is smaller if threads cannot be had. The
 * deadline is a time of SDL_GetTicks64. NULL when out of memory. */
Crew *thread_crew_create(int32_t size, uint64_t deadline);
void thread_crew_destroy(Crew *crew);
