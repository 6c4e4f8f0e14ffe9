/* leyline.com, which runs leyline.exe and waits for it. A Windows shell waits only for console
 * programs, and given the choice it takes the .com: so `leyline check DIR` typed in a terminal
 * prints, pipes and sets its exit status like any other command. */
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

/* Ctrl-C reaches the game too, which logs out and then ends. */
static BOOL WINAPI keep_waiting(DWORD event)
{
    (void)event;
    return TRUE;
}

int main(void)
{
    static const wchar_t extension[] = L"exe";
    wchar_t path[MAX_PATH];
    DWORD length = GetModuleFileNameW(NULL, path, MAX_PATH);
    if (length >= wcslen(extension))
        wmemcpy(path + length - wcslen(extension), extension, wcslen(extension));

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fputs("leyline: cannot start leyline.exe, which belongs beside leyline.com\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
