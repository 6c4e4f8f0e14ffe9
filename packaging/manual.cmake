# Writes the man page, leyline.6, from what PROGRAM prints for --help, so the two cannot differ.

# Sets `out` to a command's help as roff. A row is a term, two or more spaces, and its meaning.
function(help_as_roff out)
  # The help names the log, whose folder must be nobody's in particular.
  set(state ${CMAKE_CURRENT_BINARY_DIR}/state)
  set(ENV{XDG_STATE_HOME} ${state})
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE ${state} "~/.local/state" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n  (( ?[^ \n])+)  +" "\n.TP\n.B \\1\n" text "${text}")
  string(REPLACE "\n\n" "\n.PP\n" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

help_as_roff(overview)
string(REGEX MATCH "[^\n]*\n$" about_the_log "${overview}")
string(REPLACE ".PP\n${about_the_log}" "" page "${overview}")

string(REGEX MATCHALL "\\.B leyline [a-z][a-z\\-]*" commands "${overview}")
foreach(command IN LISTS commands)
  string(REGEX REPLACE "^\\.B leyline |\\\\" "" command ${command})
  help_as_roff(text ${command})
  string(REPLACE ".PP\n${about_the_log}" "" text "${text}")
  string(APPEND page ".SS ${command}\n${text}")
endforeach()

file(WRITE leyline.6 ".TH LEYLINE 6 \"\" \"Leyline ${VERSION}\" Games
.SH NAME
leyline \\- a client for Asheron's Call on ACE servers
.SH DESCRIPTION
${page}.SH BUGS
${about_the_log}.SH SEE ALSO
The full manual is in share/doc/leyline, under the folder that Leyline is installed in.
")
