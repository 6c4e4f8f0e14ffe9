/* How far some long work has got. */
#pragma once

/* Shows a share from 0 to 1 on standard error, if that is a terminal. 1 wipes it away. */
void ley_progress_show(double done);
