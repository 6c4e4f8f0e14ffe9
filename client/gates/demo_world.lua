-- What the gates need to know of the demo world. A file given with --world has the same form.
return {
  start = { cell = 0xA9B4001A, x = 84, y = 36, z = 94 },
  house = {
    { cell = 0xA9B4001C, x = 84, y = 76.5, z = 94 }, -- facing its door
    { cell = 0xA9B4001C, x = 84, y = 83.5, z = 94.1 },
    { cell = 0xA9B4001C, x = 80.4, y = 84.4, z = 94.1 },
    { cell = 0xA9B4001C, x = 80.4, y = 86.7, z = 94.1 },
    { cell = 0xA9B4001C, x = 87.6, y = 86.7, z = 97.3 }, -- the top of the stairs
    { cell = 0xA9B4001C, x = 87.6, y = 83, z = 97.3 },
  },
  dungeon = {
    { cell = 0xA9B40013, x = 58, y = 62, z = 94 }, -- facing its portal
    { cell = 0x01200100, x = 30, y = -63, z = 0 }, -- where that leads
    { cell = 0x01200104, x = 30, y = -33, z = -4 },
  },
  classes = {
    still = 90009, -- scarecrow
    small = 90010, -- puffcap
    medium = 90011, -- brigand
    large = 90012, -- boulderkin
    shooter = 90013, -- poacher
  },
}
