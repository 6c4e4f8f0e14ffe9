/* Where the words of a program with no console of its own go. */
#include <leyline/os.h>

#include <windows.h>

#include <fcntl.h>
#include <io.h>

static UINT their_code_page; /* 0 unless we have joined a console */
static bool is_unheard;      /* standard error goes nowhere */

static DWORD type_of(FILE *stream)
{
    if (fileno(stream) < 0)
        return FILE_TYPE_UNKNOWN;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the system's own way
    return GetFileType((HANDLE)_get_osfhandle(fileno(stream)));
}

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(their_code_page);
}

static void connect_stream(FILE *stream)
{
    if (type_of(stream) == FILE_TYPE_UNKNOWN && their_code_page)
        freopen("CONOUT$", "wb", stream);
    if (type_of(stream) != FILE_TYPE_UNKNOWN)
        _setmode(fileno(stream), _O_BINARY); /* the same bytes as on any other system */
}

void ley_terminal_join(void)
{
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        their_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    if (type_of(stdin) == FILE_TYPE_UNKNOWN && their_code_page)
        freopen("CONIN$", "r", stdin);
    connect_stream(stdout);
    connect_stream(stderr);
    setvbuf(stderr, NULL, _IONBF, 0);
    is_unheard = type_of(stderr) == FILE_TYPE_UNKNOWN;
}

/* Such as that of a batch file, which started us and ended. */
void ley_terminal_leave(void)
{
    if (!their_code_page || GetConsoleProcessList(&(DWORD){0}, 1) != 1)
        return;
    is_unheard = type_of(stderr) == FILE_TYPE_CHAR;
    FreeConsole();
}

void ley_alert(const char *message)
{
    ley_terminal_leave();
    if (is_unheard)
        MessageBoxA(NULL, message, "Leyline", MB_ICONERROR | MB_SETFOREGROUND);
}
