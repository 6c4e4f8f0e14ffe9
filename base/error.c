#include <leyline/error.h>

#include <ctype.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MOST_LINES = 10000 };

static FILE *log_file;
static atomic_size_t lines;

bool ley_fail(ley_error *error, const char *format, ...)
{
    ley_error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    if (error)
        *error = fresh;
    return false;
}

void ley_log_to(FILE *file)
{
    log_file = file;
    lines = 0;
}

void ley_log(const char *format, ...)
{
    size_t number = ++lines;
    if (!log_file || number > MOST_LINES)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *c = line; *c; c++) /* it can quote a server */
        *c = iscntrl((unsigned char)*c) ? ' ' : *c;
    fprintf(log_file, "[%d] %s\n", (int)getpid(), /* several copies may share the file */
            number < MOST_LINES ? line : "the log is full; no more is written");
    fflush(log_file);
}
