/* Running the visual gates. */
#include "commands.h"

#include "screen.h"
#include "stage.h"

#include <leyline/gates.h>

#include <ctype.h>

/* Enough to judge a picture by, and quick without a graphics card. */
enum { GATE_WIDTH = 320, GATE_HEIGHT = 180 };

static bool choose_accounts(const ley_options *options, ley_gate_accounts *accounts,
                            ley_error *error)
{
    if (options->accounts_file)
        return ley_gate_accounts_read(options->accounts_file, accounts, error);
    if (options->server)
        return ley_fail(error, "gates on %s need two accounts: add --accounts FILE",
                        options->server);
    *accounts = (ley_gate_accounts){{"actor", "practice"}, {"observer", "practice"}};
    return true;
}

static bool has_consent(const ley_options *options, const ley_party *party, ley_error *error)
{
    if (options->yes || ley_party_is_local(party))
        return true;
    fprintf(stderr,
            "%s is not on this machine. The gates will make a character on each account,\n"
            "teleport them, and create and delete creatures there. Go on? [y/N] ",
            options->server);
    return tolower(getchar()) == 'y' ||
           ley_fail(error, "not run on %s; answer y, or add --yes", options->server);
}

static bool press(void *screen, const char *action, bool down)
{
    return ley_screen_press(screen, action, down);
}

static bool run(ley_stage *stage, const ley_gates_desc *desc, ley_error *error)
{
    ley_gates *gates = ley_gates_open(desc, error);
    if (!gates)
        return false;
    ley_script_state state;
    do {
        if (!ley_stage_frame(stage))
            ley_gates_interrupt(gates);
        state = ley_gates_step(gates, stage->now, error);
    } while (state == LEY_SCRIPT_RUNNING);
    ley_gates_close(gates);
    return state == LEY_SCRIPT_DONE;
}

bool ley_gate_command(const ley_options *options, ley_error *error)
{
    ley_gates_desc desc = {
        .names = options->operands,
        .name_count = (size_t)options->operand_count,
        .world_file = options->world_file,
        .server = options->server ? options->server : "the practice server",
        .folder = options->out_folder,
        .output = stdout,
    };
    if (!choose_accounts(options, &desc.accounts, error))
        return false;

    ley_options staging = *options;
    staging.display = LEY_DISPLAY_OFFSCREEN;
    staging.fast = !options->server;
    if (!staging.width) {
        staging.width = GATE_WIDTH;
        staging.height = GATE_HEIGHT;
    }
    ley_stage stage;
    if (!ley_stage_open(&stage, &staging, error))
        return false;
    desc.assets = stage.assets;
    desc.party = stage.party;
    desc.view = stage.screen->view;
    desc.renderer = stage.screen->renderer;
    desc.press = press;
    desc.context = stage.screen;
    stage.screen->bare = true; /* windows would cover much of a small picture */
    bool passed = has_consent(options, stage.party, error) && run(&stage, &desc, error);
    ley_stage_close(&stage, NULL);
    return passed;
}
