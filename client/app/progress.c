#include "progress.h"

#include <stdio.h>
#include <unistd.h>

void ley_progress_show(double done)
{
    if (!isatty(fileno(stderr)))
        return;
    if (done < 1)
        fprintf(stderr, "\r%3d%%", (int)(100 * done));
    else
        fputs("\r    \r", stderr);
}
