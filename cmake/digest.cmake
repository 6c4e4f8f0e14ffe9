# Writes a digest of FILES into the C source OUTPUT as the string NAME. Run by ley_source_digest.
set(digest "")
foreach(path IN LISTS FILES)
  file(SHA1 ${path} one)
  string(SHA1 digest "${digest}${one}")
endforeach()
file(WRITE ${OUTPUT} "const char ${NAME}[] = \"${digest}\";\n")
