/* An INI file, kept line for line so that writing it back loses nothing: not a comment, and not a
 * key that only a newer version knows. Sections and keys match in any letter case. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

typedef struct {
    const char *text;    /* without its line ending */
    const char *section; /* that it opens or is under; "" before the first */
    const char *key;     /* NULL for a heading, a comment or a blank */
    const char *value;
    const char *comment; /* what follows the value; "" if nothing does */
    int number;          /* in the file as it was read; 0 for a line added since */
} ley_line;

typedef struct {
    ley_arena arena;
    const char *path;
    const char *line_ending;
    LEY_ARRAY(ley_line) lines;
    bool is_bare;    /* see ley_document_read_bare */
    bool is_newer;   /* than this version writes, so a value that we do not know is no fault */
    ley_error fault; /* the first thing that was not understood; empty if all was */
} ley_document;

/* A missing file, or a NULL folder, is an empty document. Reading goes on past a bad line. */
void ley_document_read(ley_document *document, const char *folder, const char *name);
/* A file that is only ever read, and must be there; it may be a pipe. It has no version, and in its
 * values quotes and # are ordinary characters. */
void ley_document_read_bare(ley_document *document, const char *path);
void ley_document_free(ley_document *document);

/* Valid until the document is changed. NULL if there is no such key. */
const ley_line *ley_document_find(const ley_document *document, const char *section,
                                  const char *key);
/* Empty if there is no such key. It lasts as long as the document. */
const char *ley_document_value(const ley_document *document, const char *section, const char *key);
/* A list is kept as sections of one `kind`, with which their names begin: [login 1], [login 2]. The
 * first says whether a line opens such a section, and the second gives a name that none has. */
bool ley_document_opens(const ley_document *document, const ley_line *line, const char *kind);
const char *ley_document_new_section(ley_document *document, const char *kind);
/* A NULL value removes the key. */
void ley_document_set(ley_document *document, const char *section, const char *key,
                      const char *value);
void ley_document_remove_section(ley_document *document, const char *section);
/* Records a fault in a line. `why` must not quote the line, which may hold a password. */
void ley_document_fault(ley_document *document, int line, const char *why);
/* False, with the first fault, if it has any. */
bool ley_document_is_understood(const ley_document *document, ley_error *error);

/* Writes it whole or not at all, and refuses if it has a fault. */
bool ley_document_write(const ley_document *document, bool is_private, ley_error *error);
