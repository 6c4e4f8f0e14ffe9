#include <leyline/workers.h>

#include <leyline/memory.h>

#include <pthread.h>

typedef struct {
    ley_job *first, *last;
    pthread_cond_t filled;
} queue;

struct ley_workers {
    pthread_mutex_t lock; /* guards both queues and `closing` */
    queue waiting, finished;
    bool closing;
    size_t outstanding; /* submitted and not collected */
    LEY_ARRAY(pthread_t) threads;
};

static void put(ley_workers *workers, queue *into, ley_job *job)
{
    job->next = NULL;
    pthread_mutex_lock(&workers->lock);
    *(into->first ? &into->last->next : &into->first) = job;
    into->last = job;
    pthread_cond_signal(&into->filled);
    pthread_mutex_unlock(&workers->lock);
}

static ley_job *take(ley_workers *workers, queue *from, bool wait)
{
    pthread_mutex_lock(&workers->lock);
    while (wait && !from->first && !workers->closing)
        pthread_cond_wait(&from->filled, &workers->lock);
    ley_job *job = from->first;
    if (job)
        from->first = job->next;
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void run(ley_workers *workers, ley_job *job)
{
    job->run(job);
    put(workers, &workers->finished, job);
}

static void *work(void *context)
{
    ley_workers *workers = context;
    for (ley_job *job; (job = take(workers, &workers->waiting, true));)
        run(workers, job);
    return NULL;
}

ley_workers *ley_workers_create(int threads)
{
    ley_workers *workers = LEY_NEW(ley_workers);
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->waiting.filled, NULL);
    pthread_cond_init(&workers->finished.filled, NULL);
    for (int i = 0; i < threads; i++) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, work, workers) == 0)
            LEY_PUSH(&workers->threads, thread);
    }
    return workers;
}

void ley_workers_destroy(ley_workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->waiting.filled);
    pthread_mutex_unlock(&workers->lock);
    LEY_EACH (thread, &workers->threads)
        pthread_join(*thread, NULL);
    pthread_cond_destroy(&workers->waiting.filled);
    pthread_cond_destroy(&workers->finished.filled);
    pthread_mutex_destroy(&workers->lock);
    free(workers->threads.items);
    free(workers);
}

void ley_workers_submit(ley_workers *workers, ley_job *job)
{
    workers->outstanding++;
    if (workers->threads.count)
        put(workers, &workers->waiting, job);
    else
        run(workers, job);
}

ley_job *ley_workers_collect(ley_workers *workers, bool wait)
{
    ley_job *job = take(workers, &workers->finished, wait && workers->outstanding);
    workers->outstanding -= job != NULL;
    return job;
}
