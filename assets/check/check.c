#include "dat_format.h"
#include "install.h"

#include <leyline/os.h>

#include <string.h>

enum {
    BATCH_SIZE = 1024,
    LEAST_RETAIL_PORTAL = 512 << 20, /* retail's last has 884 MiB */
};

/* The report is for pasting in public, and a path can hold its owner's name. */
static void add_without_path(ley_findings *findings, const char *message, const char *path,
                             const char *name)
{
    const char *at = strstr(message, path);
    if (at)
        ley_findings_add(findings, FINDING_FAILURE, "%.*s%s%s", (int)(at - message), message, name,
                         at + strlen(path));
    else /* it was too long for the message */
        ley_findings_add(findings, FINDING_FAILURE, "%s cannot be opened", name);
}

static void open_file(ley_install *install, ley_dat_kind kind, ley_findings *findings)
{
    install_file *file = &install->files[kind];
    ley_arena arena = {0};
    ley_error error;
    const char *name = ley_dat_file_name(kind);
    const char *path = ley_file_find(install->desc->folder, name, &arena);
    if (path)
        file->dat = ley_dat_open(path, kind, &error);

    if (!path && kind != LEY_DAT_HIGHRES)
        ley_findings_add(findings, FINDING_FAILURE, "%s is not in the folder", name);
    else if (path && !file->dat)
        add_without_path(findings, error.message, path, name);
    else if (path && !ley_dat_list(file->dat, 0, UINT32_MAX, &file->entries, &error))
        ley_findings_add(findings, FINDING_FAILURE, "%s: %s", name, error.message);
    ley_arena_free(&arena);
}

/* Iterations cannot tell, since the demo world claims retail's, and neither can size alone, since
 * it can be made as large. But patching left free blocks in retail's files, and it has none. */
static bool is_retail(const ley_dat *portal)
{
    return portal && ley_dat_header(portal)->file_size >= LEAST_RETAIL_PORTAL &&
           ley_dat_header(portal)->free_count;
}

static void open_install(ley_install *install, ley_findings *findings)
{
    for (ley_dat_kind kind = 0; kind < LEY_DAT_KINDS; kind++)
        open_file(install, kind, findings);
    const ley_dat *portal = install->files[LEY_DAT_PORTAL].dat;
    install->retail = is_retail(portal);
    install->assets = ley_assets_open(install->desc->folder, NULL);

    ley_dat_entry region = {0};
    if (portal && ley_dat_find(portal, LEY_ID_REGION, &region, NULL) != LEY_DAT_DAMAGED &&
        !region.size)
        ley_findings_add(findings, FINDING_FAILURE, "%s has no Region",
                         ley_dat_file_name(LEY_DAT_PORTAL));
}

static void close_install(ley_install *install)
{
    ley_assets_close(install->assets);
    for (install_file *file = install->files; file < install->files + LEY_DAT_KINDS; file++) {
        ley_dat_close(file->dat);
        free(file->entries.items);
        free(file->image_formats.items);
    }
}

typedef LEY_ARRAY(ley_check_batch) batch_list;

static batch_list cut_into_batches(const ley_install *install)
{
    batch_list batches = {0};
    for (ley_dat_kind kind = 0; kind < LEY_DAT_KINDS; kind++) {
        const ley_dat_entries *entries = &install->files[kind].entries;
        for (size_t first = 0; first < entries->count; first += BATCH_SIZE) {
            size_t left = entries->count - first;
            LEY_PUSH(&batches, (ley_check_batch){{.run = ley_check_batch_run},
                                                 install,
                                                 kind,
                                                 entries->items + first,
                                                 .count = left < BATCH_SIZE ? left : BATCH_SIZE});
        }
    }
    return batches;
}

/* Results are gathered in the files' order, so the report is the same however threads are timed. */
static record_tally read_records(ley_install *install, ley_findings *findings)
{
    batch_list batches = cut_into_batches(install);
    ley_workers *workers = ley_workers_create(install->desc->threads);
    LEY_EACH (batch, &batches)
        ley_workers_submit(workers, &batch->job);
    for (size_t done = 1; ley_workers_collect(workers, true); done++)
        install->desc->progress((double)done / (double)batches.count);
    ley_workers_destroy(workers);

    record_tally tally = {0};
    LEY_EACH (batch, &batches) {
        tally.decoded += batch->tally.decoded;
        tally.unused += batch->tally.unused;
        tally.empty += batch->tally.empty;
        ley_findings_append(findings, &batch->findings);
        LEY_EACH (format, &batch->image_formats)
            LEY_PUSH(&install->files[batch->file].image_formats, *format);
        free(batch->image_formats.items);
    }
    free(batches.items);
    return tally;
}

static void print_file(const ley_install *install, ley_dat_kind kind, FILE *out)
{
    const install_file *file = &install->files[kind];
    fprintf(out, "%-25s", ley_dat_file_name(kind));
    if (file->dat)
        fprintf(out, "%10u bytes %7zu records", ley_dat_header(file->dat)->file_size,
                file->entries.count);
    else
        fputs(kind == LEY_DAT_HIGHRES ? " not read (it is optional)" : " not read", out);
    if (file->dat && install->assets)
        fprintf(out, "  iteration %u", ley_assets_iteration(install->assets, kind)->total);
    fputc('\n', out);
}

bool ley_check(const ley_check_desc *desc, FILE *report, ley_error *error)
{
    ley_install install = {.desc = desc};
    ley_findings findings = {0};
    open_install(&install, &findings);
    record_tally tally = read_records(&install, &findings);
    bool compared = install.retail && install.assets;
    if (compared) {
        ley_check_census(&install, &findings);
        ley_check_known_values(&install, &findings);
    }

    for (ley_dat_kind kind = 0; kind < LEY_DAT_KINDS; kind++)
        print_file(&install, kind, report);
    fprintf(
        report,
        "\nDecoded to the last byte: %zu. Of types that Leyline does not use: %zu. Empty: %zu.\n",
        tally.decoded, tally.unused, tally.empty);
    if (install.assets)
        fputs(compared
                  ? "This looks like a retail install, so it was compared with retail's last.\n"
                  : "This is not a retail install, so it was not compared with one.\n",
              report);
    ley_findings_print(&findings, report);
    close_install(&install);
    return !findings.counts[FINDING_FAILURE] ||
           ley_fail(error, "the check failed: %s", findings.shown[FINDING_FAILURE][0]);
}
