/* Picks the command, and turns its outcome into an exit status. */
#include <leyline/app.h>

#include "commands.h"
#include "dump.h"
#include "progress.h"

#include <leyline/demo_world.h>
#include <leyline/os.h>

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

/* A game is worth playing without its log, so failing to open it is no error. */
static FILE *open_log(void)
{
    ley_arena arena = {0};
    const char *folder = ley_folder_for(LEY_FOLDER_LOGS, &arena, NULL);
    FILE *file = folder ? fopen(ley_format(&arena, "%s/leyline.log", folder), "w") : NULL;
    ley_arena_free(&arena);
    return file;
}

/* The message can quote a server, whose text must not break the line or drive the terminal. */
static int complain(ley_error *error, int status)
{
    for (char *c = error->message; *c; c++)
        if (iscntrl((unsigned char)*c))
            *c = ' ';
    ley_log("%s", error->message);
    fprintf(stderr, "leyline: %s\n", error->message);
    return status;
}

int ley_main(int argc, char **argv)
{
    ley_options options;
    ley_error error = {""};
    if (!ley_options_parse(&options, argc, argv, &error))
        return complain(&error, 2);
    if (options.help) {
        ley_options_print_help(stdout);
        return 0;
    }
    if (options.version) {
        puts("leyline " LEY_VERSION);
        return 0;
    }
    FILE *log = open_log();
    ley_log_to(log);
    int status = run(&options, &error) ? 0 : complain(&error, 1);
    ley_log_to(NULL);
    if (log)
        fclose(log);
    return status;
}
