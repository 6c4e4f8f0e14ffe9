-- What the gates need to know of the demo world. A file given with --world has the same form.
return {
  start = { cell = 0xA9B4001A, x = 84, y = 36, z = 94 },
  classes = {
    still = 90009, -- scarecrow
    small = 90010, -- puffcap
    medium = 90011, -- brigand
    large = 90012, -- boulderkin
    shooter = 90013, -- poacher
  },
}
