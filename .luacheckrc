std = "lua54"
max_line_length = 110
read_globals = { "ley" }
exclude_files = { "build/" }

-- The prelude makes the global that the others read.
files["client/script/*.lua"] = { new_read_globals = {} }
