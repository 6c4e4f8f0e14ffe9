#include "commands.h"
#include "progress.h"

#include <leyline/check.h>
#include <leyline/motion.h>

#include <SDL_cpuinfo.h>

bool ley_check_command(const ley_options *options, ley_error *error)
{
    puts("leyline " LEY_VERSION " check\n");
    bool passed = ley_check(&(ley_check_desc){.folder = options->operands[0],
                                              .threads = SDL_GetCPUCount(),
                                              .motion_command = ley_motion_expand,
                                              .progress = ley_progress_show},
                            stdout, error);
    fflush(stdout); /* so that a failure's line comes after the report */
    return passed;
}
