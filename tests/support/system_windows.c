#include "support.h"

#include <windows.h>

#include <aclapi.h>
#include <malloc.h>
#include <stdio.h>

void ley_make_temporary(char path[LEY_TEMPORARY_SIZE])
{
    DWORD length = GetTempPathA(LEY_TEMPORARY_SIZE, path);
    snprintf(path + length, LEY_TEMPORARY_SIZE - length, "leyline-test-%lu-%lu",
             GetCurrentProcessId(), GetTickCount());
    assert_true(CreateDirectoryA(path, NULL));
}

bool ley_is_private(const char *path)
{
    PSID owner;
    PACL list = NULL;
    PSECURITY_DESCRIPTOR security = NULL;
    GetNamedSecurityInfoA(path, SE_FILE_OBJECT,
                          OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner, NULL,
                          &list, NULL, &security);
    int users = 0;
    ACCESS_ALLOWED_ACE *entry;
    for (DWORD i = 0; list && GetAce(list, i, (void **)&entry); i++)
        users += !IsWellKnownSid(&entry->SidStart, WinLocalSystemSid);
    LocalFree(security);
    return users == 1;
}

size_t ley_heap_size(void)
{
    size_t size = 0;
    for (_HEAPINFO block = {0}; _heapwalk(&block) == _HEAPOK;)
        size += block._useflag == _USEDENTRY ? block._size : 0;
    return size;
}

void ley_limit_files(UNUSED size_t bytes)
{
    skip();
}

int ley_run_in_copy(UNUSED int (*function)(void))
{
    skip();
    return 0;
}

int setenv(const char *name, const char *value, UNUSED int overwrite)
{
    return _putenv_s(name, value);
}

int unsetenv(const char *name)
{
    return _putenv_s(name, "");
}

char *strsep(char **rest, const char *marks)
{
    char *start = *rest, *mark = start ? strpbrk(start, marks) : NULL;
    if (mark)
        *mark++ = '\0';
    *rest = mark;
    return start;
}

void *memmem(const void *whole, size_t size, const void *part, size_t part_size)
{
    for (size_t at = 0; at + part_size <= size; at++)
        if (memcmp((const char *)whole + at, part, part_size) == 0)
            return (char *)whole + at;
    return NULL;
}
