#include <leyline/error.h>

#include <stdarg.h>

static FILE *log_file;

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
}

void ley_log(const char *format, ...)
{
    if (!log_file)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(log_file, "%s\n", line);
    fflush(log_file);
}
