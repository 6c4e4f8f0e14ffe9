/* Picks the command, and turns its outcome into an exit status. */
#include <leyline/app.h>

#include "commands.h"
#include "dump.h"
#include "logbook.h"
#include "progress.h"

#include <leyline/demo_world.h>
#include <leyline/os.h>
#include <leyline/text.h>

#include <ctype.h>

static bool dump(const ley_options *options, ley_error *error)
{
    return ley_dump(options->operands[0], stdout, error);
}

static bool demo_world(const ley_options *options, ley_error *error)
{
    if (options->stress)
        return ley_demo_stress_write(options->operands[0], options->seed,
                                     (ley_demo_stress){LEY_WORLD_BLOCKS, ley_progress_show}, error);
    if (options->patched)
        return ley_demo_patched_write(options->operands[0], options->seed, error);
    return ley_demo_world_write(options->operands[0], options->seed, error);
}

static bool run(const ley_options *options, ley_error *error)
{
    static bool (*const commands[])(const ley_options *, ley_error *) = {
        [LEY_VERB_PLAY] = ley_play_command,       [LEY_VERB_REPLAY] = ley_replay_command,
        [LEY_VERB_GATE] = ley_gate_command,       [LEY_VERB_DUMP] = dump,
        [LEY_VERB_DEMO_WORLD] = demo_world,       [LEY_VERB_BAKE] = ley_bake_command,
        [LEY_VERB_EXPLORE] = ley_explore_command, [LEY_VERB_CHECK] = ley_check_command,
        [LEY_VERB_BENCH] = ley_bench_command,
    };
    return commands[options->verb](options, error);
}

/* The message can quote a server, whose text must not break the line or drive the terminal. */
static int complain(ley_error *error, int status, const char *log_path)
{
    for (char *c = error->message; *c; c++)
        if (iscntrl((unsigned char)*c))
            *c = ' ';
    ley_arena arena = {0};
    const char *line =
        log_path ? ley_format(&arena, "%s (log: %s)", error->message, log_path) : error->message;
    fprintf(stderr, "leyline: %s\n", line);
    ley_alert(line);
    ley_arena_free(&arena);
    return status;
}

static void help(ley_verb verb)
{
    ley_arena arena = {0};
    const char *log_path = ley_logbook_path(&arena);
    ley_options_print_help(verb, stdout);
    if (log_path)
        printf("\nWith a bug report, please send the log: %s\n", log_path);
    ley_arena_free(&arena);
}

int ley_main(int argc, char **argv)
{
    ley_options options;
    ley_error error = {""};
    if (!ley_options_parse(&options, argc, argv, &error))
        return complain(&error, 2, NULL);
    if (options.help) {
        help(options.verb);
        return 0;
    }
    if (options.version) {
        puts("leyline " LEY_VERSION);
        return 0;
    }
    ley_logbook logbook = ley_logbook_open(ley_verb_name(options.verb));
    bool done = run(&options, &error);
    ley_log_to(logbook.file); /* afresh, in case it has had its fill of lines */
    /* A run that has neither line crashed. */
    ley_log("%s%s", done ? "done" : "failed: ", done ? "" : error.message);
    /* What a check prints is a report in itself, to be sent on with no path of the user's in it. */
    const char *log_path = options.verb == LEY_VERB_CHECK ? NULL : logbook.path;
    int status = done ? 0 : complain(&error, 1, log_path);
    ley_logbook_close(&logbook);
    return status;
}
