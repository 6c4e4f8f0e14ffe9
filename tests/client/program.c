#include "program.h"

#include <leyline/app.h>
#include <leyline/os.h>
#include <leyline/text.h>

#include <string.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32 };

static ley_arena strings;

const char *ley_scratch_file(const char *name, const char *text)
{
    const char *path = ley_scratch_path(name);
    assert_true(ley_file_save(path, (ley_bytes){(const uint8_t *)text, strlen(text)}, NULL));
    return path;
}

const char *ley_read_text(const char *path)
{
    ley_bytes file;
    ley_error error;
    if (!ley_file_map(path, &file, &error))
        fail_msg("%s", error.message);
    const char *text =
        file.size ? ley_format(&strings, "%.*s", (int)file.size, (const char *)file.data) : "";
    ley_file_unmap(file);
    return text;
}

const char *ley_doc_example(const char *page, const char *opening)
{
    const char *text = ley_read_text(ley_format(&strings, "%s/docs/%s", LEY_SOURCE, page));
    const char *start = strstr(text, ley_format(&strings, "\n%s", opening));
    assert_non_null(start);
    const char *end = strstr(++start, "```");
    assert_non_null(end);
    return ley_format(&strings, "%.*s", (int)(end - start), start);
}

/* Sends a stream to a scratch file. Returns where it went before. */
static int divert(FILE *stream, const char *name)
{
    fflush(stream);
    int before = dup(fileno(stream));
    FILE *file = fopen(ley_scratch_path(name), "wb");
    assert_non_null(file);
    dup2(fileno(file), fileno(stream));
    fclose(file);
    return before;
}

static const char *restore(FILE *stream, const char *name, int before)
{
    fflush(stream);
    dup2(before, fileno(stream));
    close(before);
    return ley_read_text(ley_scratch_path(name));
}

ley_run ley_run_program(const char *const *arguments)
{
    char *argv[MOST_ARGUMENTS] = {"leyline"};
    int argc = 1;
    for (; *arguments; arguments++)
        argv[argc++] = ley_format(&strings, "%s", *arguments);

    /* Every test shares one demo world, and none touches the user's own folders. */
    setenv("XDG_CACHE_HOME", LEY_TEST_CACHE, true);
    setenv("XDG_DATA_HOME", ley_scratch_path("data"), true);
    setenv("XDG_STATE_HOME", ley_scratch_path("state"), true);
    setenv("XDG_CONFIG_HOME", ley_scratch_path("config"), true);
    int out = divert(stdout, "stdout"), err = divert(stderr, "stderr");
    ley_run run = {.status = ley_main(argc, argv)};
    run.out = restore(stdout, "stdout", out);
    run.err = restore(stderr, "stderr", err);
    return run;
}
