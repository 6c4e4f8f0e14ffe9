/* Runs the whole program inside a test, where the linker can come between its rooms. Strings that
 * these functions return last as long as the test program. */
#pragma once

#include "support.h"

typedef struct {
    int status;
    const char *out, *err;
} ley_run;

/* `arguments` follow the program's name, and end with NULL. */
ley_run ley_run_program(const char *const *arguments);
#define LEY_RUN(...) ley_run_program((const char *[]){__VA_ARGS__, NULL})

/* Writes a file in the scratch folder, and returns its path. */
const char *ley_scratch_file(const char *name, const char *text);
const char *ley_read_text(const char *path);
/* The fenced example in a page of docs/ that begins with `opening`. */
const char *ley_doc_example(const char *page, const char *opening);
