/* Files that are cut off while being written, never end, or lie somewhere awkward. */
#include "cases.h"

#include "program.h"
#include "recording.h"

#include <leyline/logins.h>
#include <leyline/os.h>
#include <leyline/pak.h>
#include <leyline/patches.h>
#include <leyline/replay.h>
#include <leyline/settings.h>

#include <linux/capability.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static ley_arena strings;
static const char *folder;

static const char *path_of(const char *name)
{
    return ley_format(&strings, "%s/%s", folder, name);
}

void a_recording_that_never_reaches_a_frame_is_cut(UNUSED void **state)
{
    static char line[500000];
    memset(line, 'x', sizeof line - 1);
    const char *path = ley_scratch_path("endless.ley");
    ley_recorder *recorder =
        ley_recorder_open(path,
                          (ley_recording_header){ley_game_version, ley_recording_dats(assets),
                                                 .login.account = "ann"},
                          NULL);
    for (uint32_t block = 0; block < 1000; block++)
        ley_recorder_add(recorder,
                         (ley_recording_entry){.input = {LEY_INPUT_GROUND, .block = block << 16}},
                         NULL);
    for (int i = 0; i < 20; i++)
        ley_recorder_add(
            recorder,
            (ley_recording_entry){
                .input = {LEY_INPUT_COMMAND, .command = {LEY_COMMAND_SAY, .text = line}}},
            NULL);
    assert_true(ley_recorder_close(recorder, NULL));

    ley_replay *replay = ley_replay_open(path, assets, NULL);
    assert_false(ley_replay_step(replay));
    assert_true(ley_replay_status_of(replay).exact && ley_replay_status_of(replay).cut);
    ley_replay_close(replay);
}

/* ---- Kills and full disks ---- */

static bool write_settings(ley_error *error)
{
    ley_settings *settings = ley_settings_open(folder);
    ley_settings_set(settings, LEY_SETTING_VOLUME, 50);
    return ley_settings_save(settings, error);
}

static bool write_login(ley_error *error)
{
    return ley_logins_remember(folder, (ley_saved_login){"home", "ann", "secret", ""}, error);
}

static bool write_patch(ley_error *error)
{
    static const uint8_t content[64];
    return ley_patches_open(assets, folder, error) &&
           ley_patches_add(assets, (ley_patch_name){LEY_DAT_PORTAL, 0x04000001, 9000},
                           (ley_bytes){content, sizeof content}, false, error);
}

static bool write_pak(ley_error *error)
{
    ley_bake_tally tally;
    return ley_pak_bake(assets, &(ley_bake_desc){path_of("world.pak"), .progress = ley_bake_on},
                        &tally, error);
}

/* The system ends a process that writes past its limit, or else tells it that there is no room. */
static void cut_off(bool (*write)(ley_error *), rlim_t bytes, bool kill)
{
    pid_t child = fork();
    if (child == 0) {
        ley_error error = {""};
        signal(SIGXFSZ, kill ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        _exit(write(&error) || !strstr(error.message, "cannot write"));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, kill ? SIGXFSZ : 0);
}

void a_kill_or_a_full_disk_leaves_each_file_as_it_was(UNUSED void **state)
{
    static const struct {
        bool (*write)(ley_error *);
        const char *name, *old;
    } files[] = {
        {write_settings, "settings.ini", "[sound]\nvolume = 80\n"},
        {write_login, "accounts.ini", "version = 1\n"},
        {write_patch, "0-04000001-8000", "an earlier patch"},
        {write_pak, "world.pak", "an earlier pak"},
    };
    for (size_t i = 0; i < LEY_COUNT(files); i++) {
        const char *place = ley_format(&strings, "disk %zu", i);
        assert_true(ley_folder_make(folder = ley_scratch_path(place), NULL));
        const char *path =
            ley_scratch_file(ley_format(&strings, "%s/%s", place, files[i].name), files[i].old);
        cut_off(files[i].write, 0, true);
        cut_off(files[i].write, 15, true);
        assert_string_equal(ley_read_text(path), files[i].old);
        cut_off(files[i].write, 15, false); /* which also clears away the killed ones' drafts */
        assert_string_equal(ley_read_text(path), files[i].old);
        assert_null(ley_folder_files(folder, &strings)[1]);
    }
}

/* ---- The DAT folder ---- */

/* Lets go of the superuser's power to ignore a file's permissions, or takes it back. */
static void heed_permissions(bool heed)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct powers[_LINUX_CAPABILITY_U32S_3] = {0};
    assert_int_equal(syscall(SYS_capget, &header, powers), 0);
    powers->effective = powers->permitted & ~(heed ? CAP_TO_MASK(CAP_DAC_OVERRIDE) : 0);
    assert_int_equal(syscall(SYS_capset, &header, powers), 0);
}

void dats_may_be_read_only_and_called_anything(UNUSED void **state)
{
    static const char *const names[] = {"CLIENT_PORTAL.DAT", "Client_Cell_1.Dat",
                                        "client_local_english.dat"};
    folder = ley_scratch_path("Zoë’s Games/Asheron's Call (100%s é)");
    assert_true(ley_folder_make(folder, NULL));
    for (size_t i = 0; i < LEY_COUNT(names); i++) {
        ley_bytes file;
        assert_true(
            ley_file_map(ley_file_find(ley_table_world(), names[i], &strings), &file, NULL));
        assert_true(ley_file_save(path_of(names[i]), file, NULL));
        ley_file_unmap(file);
        chmod(path_of(names[i]), 0444);
    }
    chmod(folder, 0555);
    heed_permissions(true);
    assert_null(fopen(path_of(names[0]), "r+b"));
    assert_null(fopen(path_of("another"), "wb"));
    ley_run run = LEY_RUN("explore", "--dat", folder, "--offscreen", "--size", "16x9",
                          "--screenshot", ley_scratch_path("shot.png"));
    heed_permissions(false);
    chmod(folder, 0755);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
}
