/* Visual gates: scripted scenes in which every drawn frame is checked. See docs/gates.md. */
#pragma once

#include <leyline/script.h>

enum { LEY_ACCOUNT_TEXT = 128 }; /* bytes, with the terminator */

typedef struct {
    char name[LEY_ACCOUNT_TEXT], password[LEY_ACCOUNT_TEXT];
} ley_account;

typedef struct {
    ley_account actor, observer;
} ley_gate_accounts;

/* Reads an accounts file. An error names the file, and the line if one is at fault. */
bool ley_gate_accounts_read(const char *path, ley_gate_accounts *accounts, ley_error *error);

/* Everything is borrowed until the gates are closed. */
typedef struct {
    char *const *names; /* built-in gates, or paths that end in .lua; none: every built-in one */
    size_t name_count;
    const char *world_file; /* NULL: the demo world */
    ley_gate_accounts accounts;
    const char *server; /* what the report calls it */
    const char *folder; /* for the report and its pictures */
    FILE *output;       /* gets a line for each gate */

    ley_assets *assets;
    ley_party *party; /* empty */
    ley_view *view;
    ley_renderer *renderer;
    /* Presses or releases the key of one of the interface's actions. False if there is none. */
    bool (*press)(void *context, const char *action, bool down);
    void *context;
} ley_gates_desc;

typedef struct ley_gates ley_gates;

ley_gates *ley_gates_open(const ley_gates_desc *desc, ley_error *error);
/* The characters stay in the party, for the caller to log out. */
void ley_gates_close(ley_gates *gates);

/* As ley_script_step. It ends as failed if any gate did, once all have run and been reported. */
ley_script_state ley_gates_step(ley_gates *gates, double now, ley_error *error);
/* Fails the running gate and starts no other. Keep stepping, so that its spawns are removed. */
void ley_gates_interrupt(ley_gates *gates);
