# Writes FILES into the C source OUTPUT as the table NAME. Run by ley_embed.
set(arrays "")
set(rows "")
foreach(path IN LISTS FILES)
  get_filename_component(file ${path} NAME)
  string(MAKE_C_IDENTIFIER file_${file} symbol)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND arrays "static const uint8_t ${symbol}[] = \"${escaped}\";\n")
  string(APPEND rows "    {\"${file}\", {${symbol}, sizeof ${symbol} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <leyline/embedded.h>\n${arrays}"
  "const ley_embedded_file ${NAME}[] = {\n${rows}    {0},\n};\n")
