/* The command line. */
#pragma once

#include <leyline/faults.h>
#include <leyline/game.h>
#include <leyline/settings.h>
#include <leyline/socket.h>

#define LEY_DEMO_ACCOUNT "wanderer"
#define LEY_DEMO_PASSWORD "practice"

typedef enum {
    LEY_VERB_PLAY,
    LEY_VERB_REPLAY,
    LEY_VERB_GATE,
    LEY_VERB_EXPLORE,
    LEY_VERB_BAKE,
    LEY_VERB_DUMP,
    LEY_VERB_DEMO_WORLD,
    LEY_VERB_CHECK,
    LEY_VERB_BENCH,
} ley_verb;

typedef enum { LEY_DISPLAY_WINDOW, LEY_DISPLAY_OFFSCREEN, LEY_DISPLAY_HEADLESS } ley_display;

/* Strings point into argv; one that was not given is NULL. */
typedef struct {
    ley_verb verb;
    char **operands; /* what follows the verb that is no flag */
    int operand_count;
    bool help, version;

    bool demo, stress, patched;
    bool asks;        /* the login screen is to ask for a server, or for a launcher's DAT files */
    bool is_launched; /* with -rodat, which only launchers pass */
    uint32_t seed;
    const char *server;  /* HOST:PORT; NULL: the practice server */
    ley_address address; /* the server's, if that has been looked up already */
    ley_login login;
    const char *dat_folder;
    bool no_pak;
    bool fast;
    double hour; /* of 24, at which exploring starts */
    double seek; /* seconds into a replay */
    ley_faults faults;

    bool overlay;
    ley_display display;
    /* The benchmark's own: it draws offscreen as if someone watched, and may replace the driver. */
    bool is_live;
    void *(*find_function)(const char *name);
    int width, height; /* 0: the command's default */
    struct {
        bool is_given;
        int value;
    } overrides[LEY_SETTING_COUNT];
    const char *screenshot, *script, *record;

    const char *out_folder, *accounts_file, *world_file;
    bool yes;

    bool json, repeatable;
    const char *capture; /* that the benchmark decodes */
    float effort;        /* the share of its usual work that the benchmark does */
    int bodies;          /* in its crowd */
} ley_options;

const char *ley_verb_name(ley_verb verb);

/* False for wrong usage. Reorders argv. */
bool ley_options_parse(ley_options *options, int argc, char **argv, ley_error *error);
/* One command and its flags. Playing's is the program's, and lists the other commands too. */
void ley_options_print_help(ley_verb verb, FILE *out);
/* False for a script, a gate, a screenshot and anything else that nobody sits and plays. */
bool ley_options_are_for_a_person(const ley_options *options);
