#include "keeper.h"

#include <leyline/os.h>

#include <SDL.h>

#define PATIENCE 0.25     /* seconds that the main thread may be away before we step in */
enum { STEP_EVERY = 50 }; /* milliseconds */

struct ley_keeper {
    void (*step)(void *context);
    void *context;
    SDL_Thread *thread;
    SDL_sem *ending;
    SDL_mutex *lock; /* held while stepping, and guards what follows */
    bool is_in_charge;
    double since;
};

static int keep(void *context)
{
    ley_keeper *keeper = context;
    while (SDL_SemWaitTimeout(keeper->ending, STEP_EVERY) == SDL_MUTEX_TIMEDOUT) {
        SDL_LockMutex(keeper->lock);
        if (keeper->is_in_charge && ley_clock_now() > keeper->since + PATIENCE)
            keeper->step(keeper->context);
        SDL_UnlockMutex(keeper->lock);
    }
    return 0;
}

ley_keeper *ley_keeper_create(void (*step)(void *context), void *context)
{
    ley_keeper *keeper = LEY_NEW(ley_keeper);
    *keeper =
        (ley_keeper){step, context, .ending = SDL_CreateSemaphore(0), .lock = SDL_CreateMutex()};
    keeper->thread = SDL_CreateThread(keep, "keeper", keeper);
    return keeper;
}

void ley_keeper_destroy(ley_keeper *keeper)
{
    if (!keeper)
        return;
    SDL_SemPost(keeper->ending);
    SDL_WaitThread(keeper->thread, NULL);
    SDL_DestroySemaphore(keeper->ending);
    SDL_DestroyMutex(keeper->lock);
    free(keeper);
}

static void set_in_charge(ley_keeper *keeper, bool is_in_charge)
{
    if (!keeper)
        return;
    SDL_LockMutex(keeper->lock);
    keeper->is_in_charge = is_in_charge;
    keeper->since = ley_clock_now();
    SDL_UnlockMutex(keeper->lock);
}

void ley_keeper_hand_over(ley_keeper *keeper)
{
    set_in_charge(keeper, true);
}

void ley_keeper_take_back(ley_keeper *keeper)
{
    set_in_charge(keeper, false);
}
