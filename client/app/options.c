#include "options.h"

#include <leyline/demo_world.h>

#include <limits.h>
#include <string.h>

/* clang-format off */
static const struct {
    const char *name, *operands;
    int least, most;
    const char *help;
} verbs[] = {
    [LEY_VERB_PLAY]       = {"playing",    "",                    0, 0,       NULL},
    [LEY_VERB_REPLAY]     = {"replay",     "FILE",                1, 1,       "play back a recording or a packet capture"},
    [LEY_VERB_GATE]       = {"gate",       "[NAME...] --out DIR", 0, INT_MAX, "run the visual gates"},
    [LEY_VERB_EXPLORE]    = {"explore",    "[PLACE]",             0, 2,       "fly through the world with no server"},
    [LEY_VERB_BAKE]       = {"bake",       "DIR",                 1, 1,       "make a DAT folder's pak, to load faster"},
    [LEY_VERB_DUMP]       = {"dump",       "FILE",                1, 1,       "print a capture's messages as JSON lines"},
    [LEY_VERB_DEMO_WORLD] = {"demo-world", "DIR",                 1, 1,       "write the demo world's DAT files and SQL"},
    [LEY_VERB_CHECK]      = {"check",      "DIR",                 1, 1,       "verify a folder of DAT files"},
    [LEY_VERB_BENCH]      = {"bench",      "[PART...]",           0, INT_MAX, "measure speed and memory"},
};
/* clang-format on */

enum {
    PLAY = 1 << LEY_VERB_PLAY,
    REPLAY = 1 << LEY_VERB_REPLAY,
    GATE = 1 << LEY_VERB_GATE,
    WORLD = 1 << LEY_VERB_DEMO_WORLD,
    EXPLORE = 1 << LEY_VERB_EXPLORE,
    BENCH = 1 << LEY_VERB_BENCH,
    DRAWN = PLAY | REPLAY | GATE | EXPLORE,
    ANY = -1,
};

typedef enum {
    SWITCH,
    TEXT,
    OFFSCREEN,
    HEADLESS,
    SEED,
    SIZE,
    SETTING,
    PRESET,
    PERCENT,
    SECONDS,
    HOUR,
    BODIES,
    FAULTS,
    ON_OFF
} flag_kind;

typedef struct {
    const char *name, *value; /* `value` is NULL if it takes none */
    flag_kind kind;
    size_t member; /* where a SWITCH, TEXT or PERCENT goes, or which SETTING it is */
    int verbs;
    const char *help;
} flag;

#define AT(member) offsetof(ley_options, member)

/* clang-format off */
static const flag flags[] = {
    {"--demo",       NULL,        SWITCH,    AT(demo),               PLAY,                    "start the practice server and play on it"},
    {"-h",           "HOST:PORT", TEXT,      AT(server),             PLAY | GATE,             "the server; the port is 9000 unless given"},
    {"-a",           "ACCOUNT",   TEXT,      AT(login.account),      PLAY,                    "the account"},
    {"-v",           "PASSWORD",  TEXT,      AT(login.password),     PLAY,                    "its password"},
    {"-rodat",       "on|off",    ON_OFF,    0,                      PLAY,                    "from a launcher: stop at the character list. DAT files are never written"},
    {"--character",  "NAME",      TEXT,      AT(login.character),    PLAY,                    "who to play, or what to call an account's first character"},
    {"--dat",        "DIR",       TEXT,      AT(dat_folder),         DRAWN | BENCH,           "the folder that holds the world's DAT files"},
    {"--no-pak",     NULL,        SWITCH,    AT(no_pak),             DRAWN,                   "use the DAT files alone, even if they have a pak"},
    {"--seed",       "N",         SEED,      0,                      DRAWN | WORLD,           "which demo island"},
    {"--stress",     NULL,        SWITCH,    AT(stress),             WORLD,                   "write a world as large as retail's around the island"},
    {"--patched",    NULL,        SWITCH,    AT(patched),            WORLD,                   "write the later edition, for a server to send as patches"},
    {"--size",       "WxH",       SIZE,      0,                      DRAWN | BENCH,           "the picture's size in pixels"},
    {"--fullscreen", NULL,        SETTING,   LEY_SETTING_FULLSCREEN, DRAWN,                   "fill the screen (Alt-Enter)"},
    {"--quality",    "PRESET",    PRESET,    0,                      DRAWN,                   "low, auto or high: sets the range, samples and resolution"},
    {"--range",      "1..25",     SETTING,   LEY_SETTING_RANGE,      DRAWN,                   "how far to see, in landblocks of 192 m"},
    {"--samples",    "0..16",     SETTING,   LEY_SETTING_SAMPLES,    DRAWN,                   "multisampling; 0 turns it off"},
    {"--scale",      "75..300",   SETTING,   LEY_SETTING_SCALE,      DRAWN,                   "the interface's size, in percent"},
    {"--offscreen",  NULL,        OFFSCREEN, 0,                      DRAWN,                   "draw with no display"},
    {"--headless",   NULL,        HEADLESS,  0,                      PLAY | REPLAY,           "do not draw at all"},
    {"--volume",     "PERCENT",   SETTING,   LEY_SETTING_VOLUME,     PLAY | REPLAY | EXPLORE, "how loud; 0 opens no audio device"},
    {"--overlay",    NULL,        SWITCH,    AT(overlay),            DRAWN,                   "start with the debug overlay on (F3)"},
    {"--screenshot", "FILE.png",  TEXT,      AT(screenshot),         (DRAWN & ~GATE) | BENCH, "save one picture once the world has loaded, then leave"},
    {"--script",     "FILE.lua",  TEXT,      AT(script),             PLAY,                    "run a script, then log out"},
    {"--record",     "FILE",      TEXT,      AT(record),             PLAY,                    "record the game"},
    {"--fast",       NULL,        SWITCH,    AT(fast),               PLAY,                    "with --demo: run the clock as fast as it will go"},
    {"--loss",       "PERCENT",   PERCENT,   AT(faults.loss),        PLAY | GATE,             "drop this share of datagrams, each way"},
    {"--bad-link",   "FAULTS",    FAULTS,    0,                      PLAY | GATE,             "such as loss=20,duplicates=5,corruption=5,delay=30,jitter=300,blackout=30,at=60,seed=1"},
    {"--seek",       "SECONDS",   SECONDS,   0,                      REPLAY,                  "where a replay starts"},
    {"--hour",       "0..24",     HOUR,      0,                      EXPLORE,                 "the time of day to explore at; 10 unless given"},
    {"--out",        "DIR",       TEXT,      AT(out_folder),         PLAY | GATE,             "where gates and scripts write"},
    {"--accounts",   "FILE",      TEXT,      AT(accounts_file),      GATE,                    "the gates' two accounts on a named server"},
    {"--world",      "FILE",      TEXT,      AT(world_file),         GATE,                    "the gates' place and creatures, for another world"},
    {"--yes",        NULL,        SWITCH,    AT(yes),                GATE,                    "run gates on a server that is not local without asking"},
    {"--json",       NULL,        SWITCH,    AT(json),               BENCH,                   "print the benchmark's figures as JSON"},
    {"--repeatable", NULL,        SWITCH,    AT(repeatable),         BENCH,                   "no worker threads or sound: the crowd's counts never vary"},
    {"--bodies",     "0..5000",   BODIES,    0,                      BENCH,                   "how many are in its crowd; 500 unless given"},
    {"--effort",     "PERCENT",   PERCENT,   AT(effort),             BENCH,                   "do only this share of its rounds and frames"},
    {"--capture",    "FILE",      TEXT,      AT(capture),            BENCH,                   "the packet capture that it decodes, in place of its own"},
    {"--help",       NULL,        SWITCH,    AT(help),               ANY,                     "print this"},
    {"--version",    NULL,        SWITCH,    AT(version),            ANY,                     "print the version"},
};
/* clang-format on */

const char *ley_verb_name(ley_verb verb)
{
    return verbs[verb].name;
}

/* packaging/manual.cmake makes the man page from these rows, split at their run of spaces. */
static void print_row(FILE *out, int width, const char *term, const char *help)
{
    fprintf(out, "  %-*s  %s\n", width, term, help);
}

static const char *synopsis(ley_verb verb, ley_arena *arena)
{
    return ley_format(arena, "leyline %s %s", verbs[verb].name, verbs[verb].operands);
}

void ley_options_print_help(ley_verb verb, FILE *out)
{
    enum { COMMAND_WIDTH = 43, FLAG_WIDTH = 21 };
    ley_arena arena = {0};
    if (verb == LEY_VERB_PLAY) {
        fputs("Leyline, a client for Asheron's Call on ACE servers.\n\n", out);
        print_row(out, COMMAND_WIDTH, "leyline", "open the login screen");
        print_row(out, COMMAND_WIDTH, "leyline --demo", "play in the demo world");
        print_row(out, COMMAND_WIDTH, "leyline -h HOST:PORT -a ACCOUNT -v PASSWORD",
                  "play on a server");
        for (ley_verb other = LEY_VERB_PLAY + 1; other < LEY_COUNT(verbs); other++)
            print_row(out, COMMAND_WIDTH, synopsis(other, &arena), verbs[other].help);
        print_row(out, COMMAND_WIDTH, "leyline COMMAND --help", "list that command's flags");
        fputs("\nFlags for playing:\n", out);
    } else {
        fprintf(out, "%s: %s.\n\nFlags:\n", synopsis(verb, &arena), verbs[verb].help);
    }
    for (const flag *f = flags; f < flags + LEY_COUNT(flags); f++)
        if (f->verbs & 1 << verb)
            print_row(out, FLAG_WIDTH,
                      ley_format(&arena, "%s %s", f->name, f->value ? f->value : ""), f->help);
    ley_arena_free(&arena);
}

/* Reads a number in [0, most] that ends at `end`, and steps `text` past both. */
static bool number(const char **text, char end, double most, double *value)
{
    char *after;
    *value = strtod(*text, &after);
    bool good = after != *text && *after == end && *value >= 0 && *value <= most;
    *text = after + (end != '\0');
    return good;
}

static bool override(ley_options *options, ley_setting setting, const char *text)
{
    double value;
    if (!number(&text, '\0', ley_setting_table[setting].most, &value))
        return false;
    options->overrides[setting].is_given = true;
    options->overrides[setting].value = (int)value;
    return value >= ley_setting_table[setting].least;
}

/* A flag for one of its settings wins, wherever it stands. */
static bool choose_preset(ley_options *options, const char *name)
{
    for (const ley_preset *p = ley_preset_table; p < ley_preset_table + LEY_PRESETS; p++) {
        if (strcmp(p->name, name) != 0)
            continue;
        for (int i = 0; i < LEY_QUALITY_SETTINGS; i++) {
            if (!options->overrides[i].is_given)
                options->overrides[i].value = p->values[i];
            options->overrides[i].is_given = true;
        }
        return true;
    }
    return false;
}

static bool take(ley_options *options, const flag *f, const char *value)
{
    enum { LARGEST_SIDE = 8192, LARGEST_CROWD = 5000 };
    char *member = (char *)options + f->member;
    double a, b;
    switch (f->kind) {
    case SWITCH:
        *(bool *)member = true;
        return true;
    case TEXT:
        *(const char **)member = value;
        return *value;
    case OFFSCREEN:
    case HEADLESS:
        options->display = f->kind == HEADLESS ? LEY_DISPLAY_HEADLESS : LEY_DISPLAY_OFFSCREEN;
        return true;
    case SEED:
        if (!number(&value, '\0', UINT32_MAX, &a))
            return false;
        options->seed = (uint32_t)a;
        return options->seed == a;
    case SIZE:
        if (!number(&value, 'x', LARGEST_SIDE, &a) || !number(&value, '\0', LARGEST_SIDE, &b))
            return false;
        options->width = (int)a;
        options->height = (int)b;
        return options->width && options->height;
    case SETTING:
        return override(options, (ley_setting)f->member, f->value ? value : "1");
    case PRESET:
        return choose_preset(options, value);
    case PERCENT:
        if (!number(&value, '\0', 100, &a))
            return false;
        *(float *)member = (float)a / 100;
        return true;
    case SECONDS:
        return number(&value, '\0', 1e9, &options->seek);
    case HOUR:
        return number(&value, '\0', 24, &options->hour);
    case BODIES:
        if (!number(&value, '\0', LARGEST_CROWD, &a))
            return false;
        options->bodies = (int)a;
        return options->bodies == a;
    case FAULTS:
        return ley_faults_parse(value, &options->faults);
    case ON_OFF:
        options->is_launched = true;
        return strcmp(value, "on") == 0 || strcmp(value, "off") == 0;
    }
    return false;
}

static const flag *flag_named(const char *name)
{
    for (const flag *f = flags; f < flags + LEY_COUNT(flags); f++)
        if (strcmp(f->name, name) == 0)
            return f;
    return NULL;
}

/* Fails, and points to the command's own help. */
LEY_PRINTF(3) static bool misuse(const ley_options *o, ley_error *error, const char *format, ...)
{
    ley_arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    ley_fail(error, "%s; see leyline %s--help", ley_format_list(&arena, format, arguments),
             o->verb == LEY_VERB_PLAY ? "" : ley_format(&arena, "%s ", verbs[o->verb].name));
    va_end(arguments);
    ley_arena_free(&arena);
    return false;
}

/* Launchers give GDLE's port apart from its host, and gave some others a ticket. */
static bool is_for_another_emulator(const char *name)
{
    return strcmp(name, "-p") == 0 || strcmp(name, "-glsticketdirect") == 0;
}

/* Takes the flag at argv[*at], and its value. */
static bool take_flag(ley_options *options, int argc, char **argv, int *at, ley_error *error)
{
    const flag *f = flag_named(argv[*at]);
    if (!f && options->verb == LEY_VERB_PLAY && is_for_another_emulator(argv[*at]))
        return ley_fail(error,
                        "%s is how a launcher logs in to a server that is not ACE, such as GDLE, "
                        "and Leyline plays only on ACE. If this server is one, set its type to ACE "
                        "in the launcher, or give -h HOST:PORT -a ACCOUNT -v PASSWORD",
                        argv[*at]);
    if (!f && *at > 2 && argv[*at - 1] == options->login.password) /* it may be the other half */
        return misuse(options, error,
                      "what follows the password is no flag; put double quotes around one that has "
                      "a space in it");
    if (!f)
        return misuse(options, error, "there is no flag %s", argv[*at]);
    if (!(f->verbs & 1 << options->verb))
        return misuse(options, error, "%s is not for %s", f->name, verbs[options->verb].name);
    if (f->value && ++*at == argc)
        return ley_fail(error, "%s needs a value: %s %s", f->name, f->name, f->value);
    return take(options, f, argv[*at]) ||
           ley_fail(error, "\"%s\" will not do for %s %s", argv[*at], f->name, f->value);
}

static bool check_play(const ley_options *o, ley_error *error)
{
    if (!o->asks && o->demo == (o->server != NULL))
        return misuse(o, error, "give either --demo, or -h HOST:PORT -a ACCOUNT -v PASSWORD");
    bool script_logs_in = o->script && !o->login.account && !o->login.password;
    if (o->server && !script_logs_in && !(o->login.account && o->login.password))
        return ley_fail(error, "-h needs both -a ACCOUNT and -v PASSWORD");
    if (o->fast && !o->demo)
        return ley_fail(
            error, "--fast needs --demo: a real server logs off a client whose clock runs fast");
    if (o->script && o->screenshot)
        return ley_fail(error,
                        "--screenshot would end the script early; let the script take the picture");
    return true;
}

static bool check(const ley_options *o, ley_error *error)
{
    /* Launchers pass both as they were typed, so the stray word may be half of a password. */
    if (o->operand_count && o->verb == LEY_VERB_PLAY && o->login.account && !o->demo)
        return ley_fail(error, "a word belongs to no flag. Give both an account and a password, "
                               "and put double quotes around one that has a space in it");
    if (o->operand_count > verbs[o->verb].most)
        return misuse(o, error, "did not expect \"%s\"", o->operands[verbs[o->verb].most]);
    if (o->operand_count < verbs[o->verb].least || (o->verb == LEY_VERB_GATE && !o->out_folder))
        return ley_fail(error, "usage: leyline %s %s", verbs[o->verb].name,
                        verbs[o->verb].operands);
    if (o->screenshot && o->display == LEY_DISPLAY_HEADLESS)
        return ley_fail(error, "--headless draws nothing, so use --offscreen with --screenshot");
    if (o->stress && o->patched)
        return ley_fail(error, "give either --stress or --patched");
    if (1 << o->verb & (PLAY | GATE) && o->dat_folder && !o->server && !o->asks)
        return ley_fail(error, "--dat needs -h: the practice server has only the demo world");
    return o->verb != LEY_VERB_PLAY || check_play(o, error);
}

bool ley_options_parse(ley_options *options, int argc, char **argv, ley_error *error)
{
    *options = (ley_options){.seed = LEY_DEMO_SEED, .hour = 10, .effort = 1, .bodies = 500};
    int at = 1;
    for (size_t verb = LEY_VERB_PLAY + 1; argc > 1 && verb < LEY_COUNT(verbs); verb++) {
        if (strcmp(argv[1], verbs[verb].name) == 0) {
            options->verb = (ley_verb)verb;
            at = 2;
        }
    }
    options->operands = argv + at;
    for (; at < argc; at++) {
        if (argv[at][0] != '-')
            options->operands[options->operand_count++] = argv[at];
        else if (!take_flag(options, argc, argv, &at, error))
            return false;
    }
    options->asks = options->verb == LEY_VERB_PLAY && !options->demo && !options->server &&
                    !options->login.account && !options->login.password && !options->script &&
                    (options->display == LEY_DISPLAY_WINDOW || options->screenshot);
    if (options->demo && !options->login.account)
        options->login.account = LEY_DEMO_ACCOUNT;
    if (options->demo && !options->login.password)
        options->login.password = LEY_DEMO_PASSWORD;
    options->login.choose =
        options->is_launched && !options->login.character && ley_options_are_for_a_person(options);
    return options->help || options->version || check(options, error);
}

bool ley_options_are_for_a_person(const ley_options *options)
{
    return options->display == LEY_DISPLAY_WINDOW && !options->script && !options->screenshot &&
           !options->fast;
}
