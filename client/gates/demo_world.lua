-- What the gates need to know of the demo world. A file given with --world has the same form.
return {
  start = { cell = 0xA9B4001A, x = 84, y = 36, z = 94 },
  classes = {},
}
