/* The threads that the app lends to a search or a world. A run allocates nothing. */
#pragma once
#include "pecking/sim/crew.h"

#define NO_DEADLINE UINT64_MAX

/* The calling thread is one of the `size`, and the crew is smaller if threads cannot be had. It
 * stops taking jobs at the deadline, a time of SDL_GetTicks64, so a crew for a world must have
 * NO_DEADLINE. NULL when out of memory. */
Crew *thread_crew_create(int32_t size, uint64_t deadline);
void thread_crew_destroy(Crew *crew);
