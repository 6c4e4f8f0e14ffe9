#include "support.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void ley_make_temporary(char path[LEY_TEMPORARY_SIZE])
{
    snprintf(path, LEY_TEMPORARY_SIZE, "%s/leyline-test-XXXXXX", P_tmpdir);
    assert_non_null(mkdtemp(path));
}

bool ley_is_private(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & 0777) == 0600;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): a sanitizer has a heap of its own
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

size_t ley_heap_size(void)
{
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void ley_limit_files(size_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

int ley_run_in_copy(int (*function)(void))
{
    pid_t child = fork();
    if (child == 0)
        _exit(function());
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}
